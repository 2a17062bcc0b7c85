#include "editor/joints/joints_feature.h"
#include "editor/layout/canvas_feature.h"
#include "editor/motion/motion_feature.h"
#include "editor/terrain/terrain_feature.h"
#include "editor/tilemap/tilemap_feature.h"

namespace topple {

CanvasFeatures makeCanvasFeatures(QWidget& page, LayoutCanvas& canvas) {
    CanvasFeatures features;
    features.push_back(std::make_unique<TerrainFeature>(page, canvas));
    features.push_back(std::make_unique<TilemapFeature>(page, canvas));
    features.push_back(std::make_unique<JointsFeature>(page, canvas));
    features.push_back(std::make_unique<MotionFeature>(page, canvas));
    return features;
}

} // namespace topple
