#pragma once

#include "engine/draw_list.h"

#include <optional>

// What a debugger finds in a picture of a game, and draws over it.
namespace topple {

// The UID of the instance that is drawn in front at this point of the viewport. One that covers nearly all of that,
// such as a sky or a veil, counts only where there is nothing else.
std::optional<std::uint64_t> instanceDrawnAt(const DrawList& list, Vec2 point);

// Adds layers to a picture, in front of all its own, which move and turn as those do.
class PictureMarker {
public:
    explicit PictureMarker(DrawList picture) : list_(std::move(picture)), ownLayers_(list_.layers.size()) {}

    // Each shows on any background. A layer that the picture lacks gets nothing.
    void addLine(size_t layer, Polygon points, Color color, LineStyle style = LineStyle::Solid);
    void addOutline(size_t layer, const Placement& placement, Color color);
    void addOutlineOf(std::uint64_t uid, Color color);
    // A faint copy of an instance as another picture of the same layout shows it, if it is a shape or an image.
    void addGhostOf(std::uint64_t uid, const DrawList& other);

    DrawList finish();

private:
    struct Lines {
        size_t layer = 0;
        Color color;
        LineStyle style = LineStyle::Solid;
        PathShape shape;
    };

    DrawLayer& addLayerLike(size_t layer);

    DrawList list_;
    size_t ownLayers_;
    std::vector<Lines> lines_;
    std::vector<std::pair<size_t, DrawItem>> ghosts_;
};

} // namespace topple
