#pragma once

#include "player/render/mesh.h"
#include "player/render/visible_path.h"

namespace topple {

// Adds the path's mask, for the next batch to read. `scale` is device pixels to a viewport pixel.
void addMask(Mesh& mesh, const VisiblePath& path, double scale);

} // namespace topple
