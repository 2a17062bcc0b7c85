#pragma once

#include "player/desktop/game_input.h"
#include "player/desktop/image_store.h"
#include "player/render/letterbox.h"
#include "player/runner/game_progress.h"

#include <QWidget>

namespace topple {

class GlWindow;

// Shows a game, letterboxed, and gathers its input. It draws with OpenGL where that works, and with QPainter where it
// does not or where TOPPLE_RENDERER is "painter". No other widget can be shown on top of it.
class GameViewport : public QWidget {
    Q_OBJECT

public:
    explicit GameViewport(QWidget* parent = nullptr);
    ~GameViewport() override;

    // For a new game: a blank picture of that size, with input off and no button down.
    void reset(Vec2 viewport, Shared<ProjectFiles> files);
    void setFiles(Shared<ProjectFiles> files) { images_.setFiles(std::move(files)); }
    // Draws only if the picture has changed.
    void present(const GameProgress& progress);
    // While it does not, keys go to shortcuts as from any other widget.
    void setTakesInput(bool takesInput);
    // Lets dead keys and input methods put characters together.
    void setComposesText(bool composesText);
    // It goes back to an arrow when input is turned off.
    void setCursorShape(CursorRequest::Shape shape);
    void setBarColor(const QColor& color);
    void setScaling(Scaling scaling) { scaling_ = scaling; }

    // Sets up OpenGL, which takes a moment. Otherwise that is done when it is first shown.
    void prepare();
    // Settled by then.
    bool usesOpenGl() const { return glWindow_ != nullptr; }
    // Where a point of the game's viewport is shown.
    QPointF toWidget(Vec2 viewportPoint) const;

signals:
    void input(const topple::InputEvent& event);
    void focusChanged();
    // Without the wait for the display.
    void drew(double seconds);

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Letterbox letterbox() const;
    // In between two frames, it is made afresh.
    std::shared_ptr<const DrawList> picture() const;
    void redraw();
    void dropOpenGl();

    ImageStore images_;
    GameInput input_;
    bool takesInput_ = false;
    Color bars_;
    Scaling scaling_ = Scaling::Letterbox;
    std::shared_ptr<const DrawList> previous_;
    std::shared_ptr<const DrawList> latest_ = std::make_shared<DrawList>();
    double fraction_ = 1;
    bool hasTriedOpenGl_ = false;
    GlWindow* glWindow_ = nullptr; // Owned by its container.
    std::unique_ptr<QWidget> glContainer_;
};

} // namespace topple
