#include "player/render/gl_renderer.h"

#include "player/render/batcher.h"
#include "player/render/gl_mask.h"
#include "player/render/gl_program.h"
#include "player/render/texture_cache.h"

namespace topple {
namespace {

void clearTo(const GlFunctions& gl, Color color) {
    const auto share = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    gl.clearColor(share(color.red), share(color.green), share(color.blue), 1);
    gl.clear(GL_COLOR_BUFFER_BIT);
}

// For premultiplied colors.
void useBlend(const GlFunctions& gl, Blend blend) {
    switch (blend) {
    case Blend::Add:
        return gl.blendFunc(GL_ONE, GL_ONE);
    case Blend::Multiply:
        return gl.blendFunc(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA);
    case Blend::Screen:
        return gl.blendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
    case Blend::Normal:
        break;
    }
    gl.blendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

template <class Element>
void sendBuffer(const GlFunctions& gl, GLenum target, GLuint buffer, const Buffer<Element>& elements) {
    gl.bindBuffer(target, buffer);
    gl.bufferData(target, static_cast<GLsizeiptr>(elements.size() * sizeof(Element)), elements.data(), GL_STREAM_DRAW);
}

} // namespace

class GlTextureDevice final : public TextureDevice {
public:
    explicit GlTextureDevice(const GlFunctions& gl) : gl_(gl) {}

    TextureId upload(const Bitmap& bitmap) override {
        GLuint texture = 0;
        gl_.genTextures(1, &texture);
        gl_.bindTexture(GL_TEXTURE_2D, texture);
        // No mipmaps: the picture source gives each image at about the size that it is shown at.
        gl_.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        gl_.texImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, bitmap.width, bitmap.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                       bitmap.pixels.empty() ? nullptr : bitmap.pixels.data());
        return texture;
    }

    void write(TextureId texture, int left, int top, const Bitmap& bitmap) override {
        gl_.bindTexture(GL_TEXTURE_2D, texture);
        gl_.texSubImage2D(GL_TEXTURE_2D, 0, left, top, bitmap.width, bitmap.height, GL_RGBA, GL_UNSIGNED_BYTE,
                          bitmap.pixels.data());
    }

    void release(TextureId texture) override { gl_.deleteTextures(1, &texture); }

private:
    const GlFunctions& gl_;
};

struct GlRenderer::Parts {
    Parts(GlLookUp lookUp, PictureSource& pictures) : gl(std::move(lookUp)), textures(pictures, device) {}

    GlFunctions gl;
    GlTextureDevice device{gl};
    TextureCache textures;
    GlMask mask{gl};
    Mesh mesh;
    GLuint program = 0;
    GLint viewportUniform = 0;
    GLuint vertexArray = 0;
    GLuint vertexBuffer = 0;
    GLuint indexBuffer = 0;
};

std::unique_ptr<GlRenderer> GlRenderer::create(GlLookUp lookUp, PictureSource& pictures) {
    auto parts = std::make_unique<Parts>(std::move(lookUp), pictures);
    const GlFunctions& gl = parts->gl;
    if (!gl.isComplete())
        return nullptr;
    GLint longestSide = 0;
    gl.getIntegerv(GL_MAX_TEXTURE_SIZE, &longestSide);
    parts->program = longestSide >= TextureDevice::kLongestSide ? linkMeshProgram(gl) : 0;
    if (parts->program == 0)
        return nullptr;
    parts->viewportUniform = gl.getUniformLocation(parts->program, "uViewport");
    gl.genVertexArrays(1, &parts->vertexArray);
    gl.genBuffers(1, &parts->vertexBuffer);
    gl.genBuffers(1, &parts->indexBuffer);
    gl.bindVertexArray(parts->vertexArray);
    gl.bindBuffer(GL_ARRAY_BUFFER, parts->vertexBuffer);
    describeVertices(gl);
    return std::unique_ptr<GlRenderer>(new GlRenderer(std::move(parts)));
}

GlRenderer::GlRenderer(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

GlRenderer::~GlRenderer() {
    const GlFunctions& gl = parts_->gl;
    gl.deleteBuffers(1, &parts_->indexBuffer);
    gl.deleteBuffers(1, &parts_->vertexBuffer);
    gl.deleteVertexArrays(1, &parts_->vertexArray);
    gl.deleteProgram(parts_->program);
}

void GlRenderer::draw(const DrawList& list, const Letterbox& box, Color bars, double pixelRatio) {
    const GlFunctions& gl = parts_->gl;
    gl.disable(GL_SCISSOR_TEST);
    clearTo(gl, bars);
    if (box.size.x < 1 || box.size.y < 1)
        return;

    const auto left = static_cast<GLint>(box.corner.x);
    const auto bottom = static_cast<GLint>(box.surface.y - box.corner.y - box.size.y);
    const auto width = static_cast<GLsizei>(box.size.x);
    const auto height = static_cast<GLsizei>(box.size.y);
    gl.viewport(left, bottom, width, height);
    GLint target = 0;
    gl.getIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    const auto aimAtTarget = [&] {
        gl.bindFramebuffer(GL_DRAW_FRAMEBUFFER, static_cast<GLuint>(target));
        gl.scissor(left, bottom, width, height);
        gl.blendEquation(GL_FUNC_ADD);
    };
    aimAtTarget();
    gl.enable(GL_SCISSOR_TEST);
    clearTo(gl, list.background);

    Mesh& mesh = parts_->mesh;
    parts_->textures.takeSnapshotsOf(list);
    buildMesh(list, {box.scale, pixelRatio}, parts_->textures, mesh);
    gl.enable(GL_BLEND);
    gl.useProgram(parts_->program);
    gl.uniform2f(parts_->viewportUniform, static_cast<float>(box.size.x / box.scale),
                 static_cast<float>(box.size.y / box.scale));
    gl.bindVertexArray(parts_->vertexArray);
    sendBuffer(gl, GL_ARRAY_BUFFER, parts_->vertexBuffer, mesh.vertices);
    sendBuffer(gl, GL_ELEMENT_ARRAY_BUFFER, parts_->indexBuffer, mesh.indices);
    auto mask = mesh.masks.begin();
    for (size_t index = 0; index < mesh.batches.size(); ++index) {
        if (mask != mesh.masks.end() && mask->batch == index) {
            parts_->mask.draw(*mask++, box);
            aimAtTarget();
        }
        const MeshBatch& batch = mesh.batches[index];
        gl.bindTexture(GL_TEXTURE_2D, batch.texture == kMaskTexture ? parts_->mask.texture() : batch.texture);
        useBlend(gl, batch.blend);
        drawTriangles(gl, batch);
    }
    parts_->textures.endFrame();
}

} // namespace topple
