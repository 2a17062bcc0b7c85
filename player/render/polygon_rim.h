#pragma once

#include "base/polygon.h"

#include <cstdint>

namespace topple {

// Convex pieces, joined again into one shape: only its rim may be smoothed, or seams would show between the pieces.
struct JoinedPolygon {
    struct Corner {
        Vec2 point;
        // Its neighbours along the rim, clockwise. Itself where it is not on the rim.
        std::uint32_t previous = 0;
        std::uint32_t next = 0;
    };

    std::vector<Corner> corners;
    std::vector<std::uint32_t> triangles; // Three corners each.
};

// The points must be finite.
JoinedPolygon joinPieces(const std::vector<Polygon>& pieces);

// The way from a corner of the rim to where its two edges would meet, were both moved outwards by 1.
Vec2 outwardAt(Vec2 previous, Vec2 corner, Vec2 next);

} // namespace topple
