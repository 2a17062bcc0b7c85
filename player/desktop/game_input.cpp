#include "player/desktop/game_input.h"

#include "player/desktop/key_mapping.h"

#include <QKeyEvent>

namespace topple {
namespace {

enum class SwitchKind : std::uint64_t { ScanCode, NamedKey, Mouse };

template <class Number>
HeldButtons::SwitchId switchId(SwitchKind kind, Number number) {
    return static_cast<std::uint64_t>(kind) << 32U | static_cast<std::uint64_t>(number);
}

bool mayBeShortcut(const QKeyEvent& event) {
    return event.modifiers().testFlag(Qt::ControlModifier) || (event.key() >= Qt::Key_F4 && event.key() <= Qt::Key_F8);
}

std::optional<MouseButton> mouseButtonOf(Qt::MouseButton button) {
    switch (button) {
    case Qt::LeftButton:
        return MouseButton::Left;
    case Qt::MiddleButton:
        return MouseButton::Middle;
    case Qt::RightButton:
        return MouseButton::Right;
    default:
        return std::nullopt;
    }
}

} // namespace

bool GameInput::take(const QEvent& event) {
    switch (event.type()) {
    case QEvent::ShortcutOverride:
        return !mayBeShortcut(static_cast<const QKeyEvent&>(event));
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return takeKey(static_cast<const QKeyEvent&>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
        return takeMouseButton(static_cast<const QMouseEvent&>(event));
    case QEvent::MouseMove:
        movePointer(static_cast<const QMouseEvent&>(event).position());
        return true;
    case QEvent::Wheel:
        if (const int turn = static_cast<const QWheelEvent&>(event).angleDelta().y(); turn != 0)
            send_(WheelTurn{turn / double{QWheelEvent::DefaultDeltasPerStep}});
        return true;
    case QEvent::ContextMenu:
        return true;
    default:
        return false;
    }
}

void GameInput::movePointer(QPointF widgetPoint) {
    send_(PointerMove{toViewport_(widgetPoint)});
}

void GameInput::releaseAll() {
    for (const ButtonChange& change : held_.releaseAll())
        send_(change);
}

bool GameInput::takeKey(const QKeyEvent& event) {
    const bool isDown = event.type() == QEvent::KeyPress;
    const std::optional<Key> key = physicalKeyOf(event);
    // Tab widgets switch on Ctrl+Tab when the key reaches them, and not through a shortcut.
    if (!key || (isDown && key == keyNamed("Tab") && mayBeShortcut(event)))
        return false;
    if (!event.isAutoRepeat())
        change(event.nativeScanCode() != 0 ? switchId(SwitchKind::ScanCode, event.nativeScanCode())
                                           : switchId(SwitchKind::NamedKey, *key),
               *key, isDown);
    return true;
}

bool GameInput::takeMouseButton(const QMouseEvent& event) {
    const std::optional<MouseButton> button = mouseButtonOf(event.button());
    if (!button)
        return false;
    movePointer(event.position());
    change(switchId(SwitchKind::Mouse, *button), *button, event.type() != QEvent::MouseButtonRelease);
    return true;
}

void GameInput::change(HeldButtons::SwitchId id, Button button, bool isDown) {
    if (const auto change = isDown ? held_.press(id, button) : held_.release(id))
        send_(*change);
}

} // namespace topple
