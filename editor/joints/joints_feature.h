#pragma once

#include "editor/layout/canvas_feature.h"

namespace topple {

// Joints on the layout canvas.
class JointsFeature final : public CanvasFeature {
public:
    JointsFeature(QWidget& /*page*/, LayoutCanvas& /*canvas*/) {}
};

} // namespace topple
