#pragma once

#include "base/polygon.h"

#include <cstdint>

namespace topple {

// Joins clockwise polygons that do not overlap into the loops around them all, with no seams where they meet.
// Points are in cells, on the grid of kStepsPerTile, so that edges which lie on one line do so exactly.
class TileOutline {
public:
    void add(const Polygon& polygon);
    // Clockwise around a solid, and anticlockwise around a hole. Solids that meet only at their corners stay apart.
    std::vector<Polygon> takeLoops();

private:
    // Where an edge starts or ends, in steps of the grid.
    struct EdgeEnd {
        std::int64_t direction = 0; // With `offset`, the same for all the edges on one line.
        std::int64_t offset = 0;
        std::int32_t y = 0;
        std::int32_t x = 0;
        std::int32_t change = 0; // In how many more edges run forward than back, from here on.

        bool isAt(const EdgeEnd& other) const {
            return direction == other.direction && offset == other.offset && y == other.y && x == other.x;
        }
    };
    struct Link {
        Vec2 from;
        Vec2 to;
    };

    void linkUncancelled();
    size_t linkAfter(const Link& link, const std::vector<bool>& isUsed, size_t first) const;
    Polygon withBluntNotches(const Polygon& loop) const;

    std::vector<EdgeEnd> ends_;
    std::vector<Link> links_;
    std::vector<Vec2> seams_; // Where a straight surface goes on from one polygon to the next.
};

} // namespace topple
