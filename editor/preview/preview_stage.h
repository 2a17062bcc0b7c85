#pragma once

#include <QWidget>

namespace topple {

class GameViewport;

// The middle of the preview: the game, in a frame that lights up while it has the keyboard, or else how to play.
class PreviewStage : public QWidget {
    Q_OBJECT

public:
    PreviewStage();

    GameViewport& viewport() { return *viewport_; }
    void showGame(bool isShown);
    void setLit(bool isLit);

signals:
    void playRequested();

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* makeInvitation();

    GameViewport* viewport_;
    QWidget* invitation_;
    bool isLit_ = false;
};

} // namespace topple
