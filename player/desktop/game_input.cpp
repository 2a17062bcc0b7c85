#include "player/desktop/game_input.h"

#include "player/desktop/key_mapping.h"
#include "player/desktop/typed_text.h"

#include <QKeyEvent>
#include <utility>

namespace topple {
namespace {

enum class SwitchKind : std::uint64_t { ScanCode, NamedKey, Mouse };

template <class Number>
HeldButtons::SwitchId switchId(SwitchKind kind, Number number) {
    return static_cast<std::uint64_t>(kind) << 32U | static_cast<std::uint64_t>(number);
}

bool mayBeShortcut(const QKeyEvent& event) {
    if (event.matches(QKeySequence::Paste))
        return false;
    return event.modifiers().testFlag(Qt::ControlModifier) || (event.key() >= Qt::Key_F4 && event.key() <= Qt::Key_F8);
}

bool isFromTouchScreen(const QPointerEvent& event) {
    return event.deviceType() == QInputDevice::DeviceType::TouchScreen;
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
    case QEvent::KeyRelease: {
        const bool isKey = takeKey(static_cast<const QKeyEvent&>(event));
        return takeText(event) || isKey;
    }
    case QEvent::InputMethod:
        return takeText(event);
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        return takeTouch(static_cast<const QTouchEvent&>(event));
    case QEvent::TouchCancel:
        liftFingers();
        return true;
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
    liftFingers();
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
    // Some systems make up a click for each touch, which the game would then hear of twice.
    if (isFromTouchScreen(event))
        return true;
    movePointer(event.position());
    change(switchId(SwitchKind::Mouse, *button), *button, event.type() != QEvent::MouseButtonRelease);
    return true;
}

bool GameInput::takeTouch(const QTouchEvent& event) {
    using Stage = TouchChange::Stage;
    if (!isFromTouchScreen(event))
        return false;
    for (const QEventPoint& point : event.points()) {
        const Vec2 position = toViewport_(point.position());
        if (point.state() == QEventPoint::Pressed) {
            fingers_[point.id()] = position;
            send_(TouchChange{Stage::Start, point.id(), position});
        } else if (point.state() == QEventPoint::Updated && fingers_.contains(point.id())) {
            fingers_[point.id()] = position;
            send_(TouchChange{Stage::Move, point.id(), position});
        } else if (point.state() == QEventPoint::Released && fingers_.erase(point.id()) > 0) {
            send_(TouchChange{Stage::End, point.id(), position});
        }
    }
    return true;
}

bool GameInput::takeText(const QEvent& event) {
    const std::string text = textTypedBy(event);
    if (!text.empty())
        send_(TypedText{text});
    return !text.empty();
}

void GameInput::liftFingers() {
    for (const auto& [finger, position] : std::exchange(fingers_, {}))
        send_(TouchChange{TouchChange::Stage::End, finger, position});
}

void GameInput::change(HeldButtons::SwitchId id, Button button, bool isDown) {
    if (const auto change = isDown ? held_.press(id, button) : held_.release(id))
        send_(*change);
}

} // namespace topple
