#pragma once

#include <QWidget>

namespace topple {

class FullscreenWindow;
class GameViewport;

// The middle of the preview: the game, in a frame that lights up while it has the keyboard, or else how to play.
class PreviewStage : public QWidget {
    Q_OBJECT

public:
    PreviewStage();

    GameViewport& viewport() { return *viewport_; }
    void showGame(bool isShown);
    void setLit(bool isLit);
    void setFullscreen(bool isFullscreen);

signals:
    void playRequested();
    void fullscreenChanged(bool isFullscreen);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* makeInvitation();
    void colorBars();

    GameViewport* viewport_;
    QWidget* invitation_;
    FullscreenWindow* fullscreen_ = nullptr;
    bool isLit_ = false;
};

} // namespace topple
