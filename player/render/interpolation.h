#pragma once

#include "engine/draw_list.h"

namespace topple {

// Whatever moves further than this in one frame has jumped there. The fastest body moves 100 px.
inline constexpr double kLongestSlide = 128;

// The picture at `fraction` of the way from one frame to the next: `latest`, with whatever is in both set back
// towards where it was. What is new, or has jumped, stays where it is. So does everything in another layout.
DrawList interpolated(const DrawList& previous, const DrawList& latest, double fraction);

} // namespace topple
