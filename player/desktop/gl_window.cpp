#include "player/desktop/gl_window.h"

#include "player/desktop/qt_geometry.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace topple {

QSurfaceFormat gameSurfaceFormat() {
    QSurfaceFormat format;
    if (QOpenGLContext::openGLModuleType() == QOpenGLContext::LibGLES) {
        format.setVersion(3, 0);
    } else {
        format.setRenderableType(QSurfaceFormat::OpenGL);
        format.setVersion(3, 3);
        format.setProfile(QSurfaceFormat::CoreProfile);
    }
    return format;
}

std::unique_ptr<GlWindow> GlWindow::tryToCreate(ImageStore& images, std::function<void()> redraw) {
    // The offscreen platform offers OpenGL, and then crashes on it.
    if (QGuiApplication::platformName() == u"offscreen")
        return nullptr;
    std::unique_ptr<GlWindow> window(new GlWindow(images, std::move(redraw)));
    return window->setUp() ? std::move(window) : nullptr;
}

GlWindow::GlWindow(ImageStore& images, std::function<void()> redraw)
    : pictures_(images),
      redraw_(std::move(redraw)),
      context_(std::make_unique<QOpenGLContext>()),
      spareSurface_(std::make_unique<QOffscreenSurface>()) {
    setSurfaceType(OpenGLSurface);
    setFlags(flags() | Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
}

GlWindow::~GlWindow() {
    if (renderer_)
        context_->makeCurrent(spareSurface_.get());
    renderer_.reset();
}

bool GlWindow::setUp() {
    context_->setFormat(gameSurfaceFormat());
    if (!context_->create())
        return false;
    setFormat(context_->format());
    spareSurface_->setFormat(context_->format());
    spareSurface_->create();
    if (!context_->makeCurrent(spareSurface_.get()))
        return false;
    renderer_ = GlRenderer::create([this](const char* name) { return context_->getProcAddress(name); }, pictures_);
    return renderer_ != nullptr;
}

bool GlWindow::draw(const DrawList& list, Color bars) {
    if (!isExposed())
        return true;
    if (!context_->makeCurrent(this))
        return false;
    const double ratio = devicePixelRatio();
    QElapsedTimer timer;
    timer.start();
    renderer_->draw(list, letterboxOf(list.viewport, qt::vec(size() * ratio)), bars, ratio);
    lastDrawingTime_ = std::chrono::nanoseconds(timer.nsecsElapsed());
    context_->swapBuffers(this);
    return true;
}

bool GlWindow::event(QEvent* event) {
    // A window that shrinks is not exposed, and a driver may learn of a new size only with the next frame.
    if (event->type() == QEvent::Resize)
        requestUpdate();
    if (isExposed() &&
        (event->type() == QEvent::Expose || event->type() == QEvent::Resize || event->type() == QEvent::UpdateRequest))
        redraw_();
    return QWindow::event(event);
}

} // namespace topple
