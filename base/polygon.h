#pragma once

#include "base/geometry.h"

#include <span>
#include <vector>

namespace topple {

using Polygon = std::vector<Vec2>;

// Positive when the points run clockwise on the screen.
double signedArea(std::span<const Vec2> polygon);

// Clockwise, with no repeated or collinear points.
Polygon convexHull(Polygon points);

// True when it has an area and no edge crosses another.
bool isSimple(const Polygon& polygon);

// Clockwise convex pieces of at most `maxPoints` that cover the polygon. One that is not simple stands for its hull.
std::vector<Polygon> convexPieces(const Polygon& polygon, size_t maxPoints);

// These take convex polygons wound either way, and count touching as overlapping.
bool convexOverlap(std::span<const Vec2> a, std::span<const Vec2> b);
bool convexOverlapsCircle(std::span<const Vec2> polygon, Vec2 centre, double radius);

} // namespace topple
