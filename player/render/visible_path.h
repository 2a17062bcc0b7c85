#pragma once

#include "player/render/item_frame.h"

namespace topple {

// What is in sight of a Figure::Path, in viewport pixels.
struct VisiblePath {
    std::vector<Polygon> area;    // Where there is one, the strokes show only within it.
    std::vector<Polygon> strokes; // Each dash or dot is one, of two points or more. A dot's are the same.
    double strokeWidth = 0;
    Color strokeColor;
    Bounds bounds; // On whole device pixels, with room for smooth edges.
};

// Nothing when none of it shows. `frame` is that of its item.
std::optional<VisiblePath> visiblePathOf(const DrawnPath& drawn, const ItemFrame& frame, const Sight& sight);

} // namespace topple
