#pragma once

#include "player/desktop/held_buttons.h"

#include <QPointF>
#include <functional>

class QEvent;
class QKeyEvent;
class QMouseEvent;

namespace topple {

// Turns a widget's key and mouse events into a game's input.
class GameInput {
public:
    using ToViewport = std::function<Vec2(QPointF widgetPoint)>;
    using Send = std::function<void(const InputEvent&)>;

    GameInput(ToViewport toViewport, Send send) : toViewport_(std::move(toViewport)), send_(std::move(send)) {}

    // True if the event was the game's. It claims keys from shortcuts too, except F4 to F8 and those with Ctrl.
    bool take(const QEvent& event);
    void movePointer(QPointF widgetPoint);
    void releaseAll();

private:
    bool takeKey(const QKeyEvent& event);
    bool takeMouseButton(const QMouseEvent& event);
    void change(HeldButtons::SwitchId id, Button button, bool isDown);

    ToViewport toViewport_;
    Send send_;
    HeldButtons held_;
};

} // namespace topple
