#pragma once

#include "engine/draw_list.h"

// Where an item lands, and how much of it shows. Both back ends ask here, so they agree.
namespace topple {

// Beyond this many pixels from (0, 0), nothing is drawn.
inline constexpr double kFarthestDrawn = 1e12;

// What is being drawn into.
struct Sight {
    Bounds area;      // In viewport pixels.
    double scale = 1; // Device pixels to a viewport pixel.
};

// An item's own axes, in viewport pixels. Local points run from (0, 0) to `size`, however it is turned or mirrored.
struct ItemFrame {
    Vec2 corner;
    Vec2 across{1, 0};
    Vec2 down{0, 1};
    Vec2 size;

    Vec2 at(Vec2 local) const { return corner + across * local.x + down * local.y; }
    // The local rectangle that holds all that is in sight.
    Bounds localArea(const Sight& sight) const;
    // Nothing when `content`, a local rectangle, is empty or out of sight. One that is far larger than any screen is
    // cut down to about what shows, since rasterisers count in floats or in fixed point.
    std::optional<Bounds> visiblePart(Bounds content, const Sight& sight) const;
};

bool isWithinReach(Vec2 point);
// Its size is negative where they do not meet.
Bounds overlapOf(const Bounds& a, const Bounds& b);
// Outwards to whole device pixels.
Bounds snappedOut(const Bounds& area, double scale);

// Nothing for an item that cannot be drawn: it is clear, its numbers make no sense, or the list lacks its resource.
std::optional<ItemFrame> frameOf(const DrawItem& item, const DrawLayer& layer, const DrawList& list);

// The local rectangle that any figure but a text covers.
Bounds contentOf(const DrawItem& item, const ItemFrame& frame, const DrawList& list);

struct Tiling {
    Vec2 tileSize;
    Vec2 start; // The local corner of the tile in which the visible part begins.
};
Tiling tilingOf(const DrawItem& item, Vec2 naturalSize, const Bounds& visiblePart);

} // namespace topple
