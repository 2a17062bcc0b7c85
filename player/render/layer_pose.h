#pragma once

#include "engine/draw_list.h"

#include <optional>

namespace topple {

// How a layer lies in the viewport.
struct LayerPose {
    Vec2 scroll;
    Vec2 middle;     // Of the viewport.
    Vec2 turn{1, 0}; // The unit vector of its angle.
    double zoom = 1;

    Vec2 toViewport(Vec2 onLayer) const { return middle + rotated((onLayer - scroll - middle) * zoom, turn); }
};

// Nothing for a layer whose numbers make no sense.
std::optional<LayerPose> poseOf(const DrawLayer& layer, const DrawList& list);

} // namespace topple
