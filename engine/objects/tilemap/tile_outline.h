#pragma once

#include "base/polygon.h"

#include <cstdint>

namespace topple {

// Joins clockwise polygons that do not overlap into the loops around them all, with no seams where they meet.
// It is exact: points are in cells, on the grid of kStepsPerTile, and two polygons meet only along upright or level
// edges.
class TileOutline {
public:
    void add(const Polygon& polygon);
    // Clockwise around a solid, and anticlockwise around a hole. Solids that meet only at a point stay apart.
    std::vector<Polygon> takeLoops();

private:
    // Where an upright or level edge starts or ends.
    struct EdgeEnd {
        std::int32_t line = 0;
        std::int32_t along = 0;
        std::int32_t change = 0; // In how many more edges run forward than back, from here on.
    };
    struct Link {
        Vec2 from;
        Vec2 to;
    };

    void linkUncancelled(std::vector<EdgeEnd>& ends, bool isUpright);
    size_t linkAfter(const Link& link, const std::vector<bool>& isUsed, size_t first) const;

    std::vector<EdgeEnd> uprightEnds_;
    std::vector<EdgeEnd> levelEnds_;
    std::vector<Link> links_;
};

} // namespace topple
