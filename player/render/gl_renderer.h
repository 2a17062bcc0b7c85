#pragma once

#include "player/render/letterbox.h"
#include "player/render/picture_source.h"

#include <functional>
#include <memory>

namespace topple {

using GlFunction = void (*)();
// Finds an OpenGL function by its name.
using GlLookUp = std::function<GlFunction(const char* name)>;

// Draws with OpenGL 3.3 or OpenGL ES 3. Its context must be current whenever it is made, used or destroyed.
class GlRenderer {
public:
    // Null when the context is not up to it. `pictures` must outlive the renderer.
    static std::unique_ptr<GlRenderer> create(GlLookUp lookUp, PictureSource& pictures);
    ~GlRenderer();

    // Fills the whole framebuffer that is bound: the list within the box, and `bars` around it.
    void draw(const DrawList& list, const Letterbox& box, Color bars, double pixelRatio = 1);

private:
    struct Parts;
    explicit GlRenderer(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

} // namespace topple
