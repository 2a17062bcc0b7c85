#pragma once

#include "player/render/item_frame.h"

// The physics overlay, as lines that any back end can draw.
namespace topple {

// On the screen, at any zoom, before HiDPI scaling.
inline constexpr double kBodyLineWidth = 2;

struct BodyLine {
    Vec2 from;
    Vec2 to;
};

Color colorOf(BodyState state);

// In viewport pixels, cut to what is in sight. A circle has a spoke, to show it turning.
// The lines overlap where they meet, so they are drawn with flat ends.
std::vector<BodyLine> linesOf(const BodyOutline& body, Vec2 scroll, const Sight& sight, double lineWidth);

} // namespace topple
