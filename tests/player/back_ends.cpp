#include "tests/player/back_ends.h"

#include "player/desktop/gl_window.h"
#include "player/desktop/painter_backend.h"
#include "player/desktop/qt_geometry.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace topple {
namespace {

QImage renderWithGl(BackEnd backEnd, const DrawList& list, ImageStore& images, double scale) {
    QSurfaceFormat format = gameSurfaceFormat();
    if (backEnd == BackEnd::OpenGlEs) {
        format.setRenderableType(QSurfaceFormat::OpenGLES);
        format.setVersion(3, 0);
    }
    QOpenGLContext context;
    context.setFormat(format);
    QOffscreenSurface surface;
    surface.create();
    if (!context.create() || !context.makeCurrent(&surface))
        throw std::runtime_error("There is no OpenGL here");

    QImage image(qt::size(list.viewport * scale).toSize(), QImage::Format_RGBA8888_Premultiplied);
    QOpenGLFunctions& gl = *context.functions();
    GLuint framebuffer = 0;
    GLuint pixels = 0;
    gl.glGenRenderbuffers(1, &pixels);
    gl.glBindRenderbuffer(GL_RENDERBUFFER, pixels);
    gl.glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, image.width(), image.height());
    gl.glGenFramebuffers(1, &framebuffer);
    gl.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl.glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);

    QtPictureSource pictures(images);
    const auto renderer = GlRenderer::create([&](const char* name) { return context.getProcAddress(name); }, pictures);
    if (!renderer)
        throw std::runtime_error("The renderer refused this OpenGL");
    renderer->draw(list, letterboxOf(list.viewport, list.viewport * scale), {});
    gl.glReadPixels(0, 0, image.width(), image.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
    EXPECT_EQ(gl.glGetError(), GLenum{GL_NO_ERROR});
    return image.transformed(QTransform::fromScale(1, -1));
}

} // namespace

INSTANTIATE_TEST_SUITE_P(Drawing, EveryBackEnd, testing::Values(BackEnd::Painter, BackEnd::OpenGl),
                         [](const auto& each) { return each.param == BackEnd::Painter ? "Painter" : "OpenGl"; });

QImage renderWith(BackEnd backEnd, const DrawList& list, double scale, const ProjectFiles& files) {
    ImageStore images(files);
    return backEnd == BackEnd::Painter ? renderDrawList(list, images, scale)
                                       : renderWithGl(backEnd, list, images, scale);
}

int unlikePixels(const QImage& a, const QImage& b) {
    int unlike = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x)
            unlike += colorDistance(a.pixelColor(x, y), b.pixelColor(x, y)) > 64 ? 1 : 0;
    return unlike;
}

QRect inkOf(const QImage& image) {
    QRect ink;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (colorDistance(image.pixelColor(x, y), Qt::white) > 64)
                ink |= QRect(x, y, 1, 1);
    return ink;
}

DrawList textList(TextBlock block, Vec2 size) {
    DrawList list = listOf({itemAt(Figure::Text, {100, 50}, size)});
    list.texts = {std::move(block)};
    return list;
}

} // namespace topple
