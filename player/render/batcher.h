#pragma once

#include "player/render/mesh.h"

namespace topple {

struct Magnification {
    double scale = 1;      // Device pixels to a viewport pixel.
    double pixelRatio = 1; // Device pixels to a pixel of the window system: 2 on a HiDPI screen.
};

// Replaces the mesh's contents, and keeps its memory. What is outside the viewport is left out. A new batch starts
// only where the texture or the blend changes: plain shapes go with any texture.
void buildMesh(const DrawList& list, Magnification magnification, Textures& textures, Mesh& mesh);

} // namespace topple
