#pragma once

#include "editor/layout/grid.h"
#include "editor/layout/tools/canvas_tool.h"

#include <vector>

namespace topple {

// Where an anchor goes for this pointer: to the origin, the middle, a corner or the middle of a side of one of the
// instances if that is near, and otherwise to the grid or a whole pixel. Alt leaves only the whole pixel.
Vec2 snappedAnchor(const Pointer& pointer, const std::vector<Placement>& instances, const Grid& grid, double zoom);

} // namespace topple
