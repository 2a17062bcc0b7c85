#pragma once

#include "base/polygon.h"

namespace topple {

// A line through points that someone drew.
struct Curve {
    Polygon points;
    bool isClosed = false;
    bool isSmooth = true;

    bool operator==(const Curve&) const = default;
};

// In px: how far the straight lines that stand for a bend may stray from it.
inline constexpr double kBendTolerance = 0.1;

// The way from each point to the next, both included, as short straight lines. A closed curve that is smooth bulges
// as a circle does. An open one never passes its points, so peaks stay where they were put and flats stay flat.
std::vector<Polygon> stretchesOf(const Curve& curve);

// All the stretches, joined, without repeated points. A closed one does not end on its first point again.
Polygon traced(const Curve& curve);

// From x, y, x, y and so on.
Polygon pointsIn(const std::vector<double>& coordinates);

// Zero for a direction too short to have one.
Vec2 unitOf(Vec2 direction);

} // namespace topple
