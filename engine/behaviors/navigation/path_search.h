#pragma once

#include "engine/behaviors/navigation/obstacle_map.h"

namespace topple {

struct PathRequest {
    Vec2 from;
    Vec2 to;
    bool hasDiagonals = true;
    bool isSmooth = true; // Only with diagonals.
};

struct FoundPath {
    Polygon nodes;       // Without the start. None if there is no way.
    bool gaveUp = false; // There was too much to search.
    size_t work = 0;     // The cells that were visited, however much of the map was known already.
};

// A place that is blocked, or outside the layout, stands for the middle of the nearest free cell.
FoundPath findPath(Runtime& runtime, ObstacleMap& map, const PathRequest& request);

} // namespace topple
