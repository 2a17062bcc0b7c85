#pragma once

#include "player/desktop/held_buttons.h"

#include <QPointF>
#include <functional>

class QEvent;
class QKeyEvent;
class QMouseEvent;
class QTouchEvent;

namespace topple {

// Turns a widget's key, mouse and touch events into a game's input.
class GameInput {
public:
    using ToViewport = std::function<Vec2(QPointF widgetPoint)>;
    using Send = std::function<void(const InputEvent&)>;

    GameInput(ToViewport toViewport, Send send) : toViewport_(std::move(toViewport)), send_(std::move(send)) {}

    // True if the event was the game's. It claims keys from shortcuts too, except F4 to F8 and those with Ctrl
    // that do not paste.
    bool take(const QEvent& event);
    void movePointer(QPointF widgetPoint);
    void releaseAll();

private:
    bool takeKey(const QKeyEvent& event);
    bool takeMouseButton(const QMouseEvent& event);
    bool takeTouch(const QTouchEvent& event);
    bool takeText(const QEvent& event);
    void liftFingers();
    void change(HeldButtons::SwitchId id, Button button, bool isDown);

    ToViewport toViewport_;
    Send send_;
    HeldButtons held_;
    std::map<int, Vec2> fingers_; // Where those that are down were last.
};

} // namespace topple
