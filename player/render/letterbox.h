#pragma once

#include "base/geometry.h"
#include "base/scaling.h"

namespace topple {

// A viewport, in the middle of a surface. In the surface's device pixels.
struct Letterbox {
    Vec2 surface;
    Vec2 corner; // Whole pixels.
    Vec2 size;   // Whole pixels.
    double scale = 1;

    // In viewport pixels. A point on the bars lies outside the viewport.
    Vec2 toViewport(Vec2 point) const { return (point - corner) / scale; }
};

// An empty viewport or surface gives a box of no size.
Letterbox letterboxOf(Vec2 viewport, Vec2 surface, Scaling scaling = Scaling::Letterbox);

} // namespace topple
