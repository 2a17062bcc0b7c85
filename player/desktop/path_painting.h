#pragma once

#include "player/render/visible_path.h"

class QPainter;

namespace topple {

// In viewport pixels, under the painter's transform and at its opacity. Each pixel is blended once.
// `scale` is device pixels to a viewport pixel.
void paintPath(QPainter& painter, const VisiblePath& path, Color areaColor, double scale);

} // namespace topple
