#pragma once

#include "engine/behaviors/navigation/path_search.h"

namespace topple {

// The fewest corners that it finds for a way through these cells, from beside the first to within the last.
// A short cut leaves as much room as the cells do: for a box the size of one.
Polygon nodesAlong(ObstacleMap& map, const std::vector<MapCell>& cells, const PathRequest& request);

} // namespace topple
