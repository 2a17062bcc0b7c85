#include "player/desktop/gl_window.h"

#include "player/desktop/qt_geometry.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QLibrary>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace topple {
namespace {

// Qt ends the program if it is asked for a context where X11 has no OpenGL driver.
bool lacksX11Driver() {
#if QT_CONFIG(xcb)
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    const auto configsOf =
        reinterpret_cast<void* (*)(Display*, int, int*)>(QLibrary::resolve("GLX", 0, "glXGetFBConfigs"));
    const auto release = reinterpret_cast<int (*)(void*)>(QLibrary::resolve("X11", 6, "XFree"));
    if (x11 != nullptr && configsOf != nullptr && release != nullptr) {
        int count = 0;
        if (void* configs = configsOf(x11->display(), 0, &count))
            release(configs);
        return count == 0;
    }
#endif
    return false;
}

} // namespace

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
    if (QGuiApplication::platformName() == u"offscreen" || lacksX11Driver())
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

bool GlWindow::draw(const DrawList& list, Color bars, Scaling scaling) {
    if (!isExposed())
        return true;
    if (!context_->makeCurrent(this))
        return false;
    const double ratio = devicePixelRatio();
    QElapsedTimer timer;
    timer.start();
    renderer_->draw(list, letterboxOf(list.viewport, qt::vec(size() * ratio), scaling), bars, ratio);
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
