#pragma once

#include "player/render/item_frame.h"

// The physics overlay, as lines that any back end can draw.
namespace topple {

// In viewport pixels. Lines overlap where they meet, so they are drawn with flat ends.
struct OverlayLine {
    Vec2 from;
    Vec2 to;
    double width = 0;
    Color color;
};

Color colorOf(BodyState state);
Color colorOf(PhysicsMark::Kind kind);

// The bodies of every layer and then the marks, cut to what is in sight. Widths, dashes and signs keep their size at
// any zoom: `screenPixel` is the length of one pixel of the screen, before HiDPI scaling.
std::vector<OverlayLine> overlayOf(const DrawList& list, const Sight& sight, double screenPixel);

} // namespace topple
