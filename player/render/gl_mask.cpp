#include "player/render/gl_mask.h"

namespace topple {

void drawTriangles(const GlFunctions& gl, const MeshBatch& batch) {
    gl.drawElements(GL_TRIANGLES, static_cast<GLsizei>(batch.indexCount), GL_UNSIGNED_INT,
                    bufferOffset(batch.firstIndex * sizeof(std::uint32_t)));
}

GlMask::~GlMask() {
    if (framebuffer_ == 0)
        return;
    gl_.deleteFramebuffers(1, &framebuffer_);
    gl_.deleteTextures(1, &texture_);
}

void GlMask::draw(const Mask& mask, const Letterbox& box) {
    bindAtSize(box.surface);
    // A texture cannot be read while it is drawn into.
    gl_.bindTexture(GL_TEXTURE_2D, 0);
    const Vec2 corner = box.corner + Vec2{mask.area.min.x, mask.area.max.y} * box.scale;
    const Vec2 size = mask.area.size() * box.scale;
    gl_.scissor(static_cast<GLint>(corner.x) - 1, static_cast<GLint>(box.surface.y - corner.y) - 1,
                static_cast<GLsizei>(size.x) + 3, static_cast<GLsizei>(size.y) + 3);
    gl_.clearColor(0, 0, 0, 0);
    gl_.clear(GL_COLOR_BUFFER_BIT);
    gl_.blendFunc(GL_ONE_MINUS_DST_COLOR, GL_ONE_MINUS_SRC_COLOR);
    drawTriangles(gl_, mask.flips);
    gl_.blendEquation(GL_MAX);
    drawTriangles(gl_, mask.capsules);
}

void GlMask::bindAtSize(Vec2 size) {
    if (framebuffer_ == 0) {
        gl_.genFramebuffers(1, &framebuffer_);
        gl_.genTextures(1, &texture_);
    }
    gl_.bindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_);
    if (size == size_)
        return;
    size_ = size;
    gl_.bindTexture(GL_TEXTURE_2D, texture_);
    gl_.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl_.texImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, static_cast<GLsizei>(std::ceil(size.x)),
                   static_cast<GLsizei>(std::ceil(size.y)), 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    gl_.framebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
}

} // namespace topple
