#include "player/render/layer_pose.h"

namespace topple {

std::optional<LayerPose> poseOf(const DrawLayer& layer, const DrawList& list) {
    constexpr double kMostZoom = 1e6;
    if (!(layer.zoom >= 1 / kMostZoom && layer.zoom <= kMostZoom) || !std::isfinite(layer.angle))
        return std::nullopt;
    return LayerPose{layer.scroll, list.viewport / 2, unitVector(layer.angle), layer.zoom};
}

} // namespace topple
