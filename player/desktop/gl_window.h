#pragma once

#include "player/desktop/qt_picture_source.h"
#include "player/render/gl_renderer.h"

#include <QWindow>

class QOffscreenSurface;
class QOpenGLContext;

namespace topple {

// A native window that OpenGL draws into, and that all input passes through. It is not a QOpenGLWidget, because the
// first of those makes Qt recreate the window around it, which flickers and loses the focus.
class GlWindow final : public QWindow {
public:
    // Null where OpenGL does not work. `redraw` is called when the picture is lost, and must call `draw`.
    static std::unique_ptr<GlWindow> tryToCreate(ImageStore& images, std::function<void()> redraw);
    ~GlWindow() override;

    // False once OpenGL has stopped working.
    bool draw(const DrawList& list, Color bars, Scaling scaling = Scaling::Letterbox);
    // Without the wait for the display.
    std::chrono::duration<double> lastDrawingTime() const { return lastDrawingTime_; }

protected:
    bool event(QEvent* event) override;

private:
    GlWindow(ImageStore& images, std::function<void()> redraw);
    bool setUp();

    QtPictureSource pictures_;
    std::function<void()> redraw_;
    std::unique_ptr<QOpenGLContext> context_;
    std::unique_ptr<QOffscreenSurface> spareSurface_; // For the context while the window is not on the screen.
    std::unique_ptr<GlRenderer> renderer_;
    std::chrono::duration<double> lastDrawingTime_{};
};

// Asks for OpenGL 3.3, or for OpenGL ES 3 where Qt uses that.
QSurfaceFormat gameSurfaceFormat();

} // namespace topple
