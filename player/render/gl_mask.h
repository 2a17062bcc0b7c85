#pragma once

#include "player/render/gl_functions.h"
#include "player/render/mesh.h"

namespace topple {

// From the mesh whose buffers are bound, with whatever texture is bound.
void drawTriangles(const GlFunctions& gl, const MeshBatch& batch);

// The texture that masks are drawn into, pixel for pixel over the surface. It takes memory only once one is drawn.
class GlMask {
public:
    explicit GlMask(const GlFunctions& gl) : gl_(gl) {}
    GlMask(const GlMask&) = delete;
    GlMask& operator=(const GlMask&) = delete;
    ~GlMask();

    // Leaves its own framebuffer bound, and the scissor and the blending changed.
    void draw(const Mask& mask, const Letterbox& box);
    GLuint texture() const { return texture_; }

private:
    void bindAtSize(Vec2 size);

    const GlFunctions& gl_;
    GLuint framebuffer_ = 0;
    GLuint texture_ = 0;
    Vec2 size_;
};

} // namespace topple
