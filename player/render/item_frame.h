#pragma once

#include "player/render/layer_pose.h"

// Where an item lands, and how much of it shows. Both back ends ask here, so they agree.
namespace topple {

// Beyond this many pixels from (0, 0), nothing is drawn.
inline constexpr double kFarthestDrawn = 1e12;

// What is being drawn into.
struct Sight {
    Bounds area;      // In viewport pixels.
    double scale = 1; // Device pixels to a viewport pixel.
};

// An item's own axes. Local points run from (0, 0) to `size`, however it is turned, mirrored or zoomed.
struct ItemFrame {
    Vec2 corner; // In viewport pixels.
    Vec2 across{1, 0};
    Vec2 down{0, 1};
    Vec2 size;
    double zoom = 1; // Viewport pixels to a local pixel.

    Vec2 direction(Vec2 local) const { return across * local.x + down * local.y; }
    Vec2 at(Vec2 local) const { return corner + direction(local) * zoom; }
    // Device pixels to a local pixel.
    double scaleIn(const Sight& sight) const { return sight.scale * zoom; }
    // The local rectangle that holds all that is in sight.
    Bounds localArea(const Sight& sight) const;
    // Nothing when `content`, a local rectangle, is empty or out of sight. One that is far larger than any screen is
    // cut down to about what shows, since rasterisers count in floats or in fixed point.
    std::optional<Bounds> visiblePart(Bounds content, const Sight& sight) const;
};

bool isWithinReach(Vec2 point);
// Its size is negative where they do not meet.
Bounds overlapOf(const Bounds& a, const Bounds& b);
bool hasArea(const Bounds& area);
// Outwards to whole device pixels.
Bounds snappedOut(const Bounds& area, double scale);

// To the nearest whole pixel, so that two shapes that share an edge agree on it.
Vec2 nearestPixel(Vec2 devicePoint);

// Nothing for an item that cannot be drawn: its numbers make no sense, or the list lacks its resource. A path and a set
// of patches have no size, and their corner is the item's position.
std::optional<ItemFrame> frameOf(const DrawItem& item, const LayerPose& pose, const DrawList& list);

// That of a box, in local pixels: no more than fits.
double cornerRadiusOf(const DrawItem& item, const ItemFrame& frame);

// The local rectangle that a figure covers, if it is not a text, a path or a set of patches.
Bounds contentOf(const DrawItem& item, const ItemFrame& frame, const DrawList& list);

struct Tiling {
    Vec2 tileSize;
    Vec2 start; // The local corner of the tile in which the visible part begins.
};
Tiling tilingOf(const DrawItem& item, Vec2 naturalSize, const Bounds& visiblePart);

} // namespace topple
