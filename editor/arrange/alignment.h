#pragma once

#include "editor/layout/hit_test.h"

namespace topple {

using Axis = double Vec2::*;

// Lines up the same side of each with that of `frame`: 0 is the left or top, 0.5 the middle and 1 the far side.
PlacementChanges alignedTo(const Bounds& frame, const std::vector<PicturedInstance>& instances, Axis axis, double side);
// With equal gaps. The first and the last stay where they are.
PlacementChanges evenlySpaced(std::vector<PicturedInstance> instances, Axis axis);

} // namespace topple
