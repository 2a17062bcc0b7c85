#include "engine/devices/device_kinds.h"
#include "engine/devices/mouse_state.h"
#include "engine/devices/pointing.h"
#include "engine/events/causes.h"

namespace topple {
namespace {

// In the order of MouseButton.
Parameter<MouseButton> buttonParameter() {
    return {parameter::choice(
                "button", TR("Mouse", "Button"),
                {{"left", TR("Mouse", "left")}, {"middle", TR("Mouse", "middle")}, {"right", TR("Mouse", "right")}})
                .descriptor};
}

// In the order of CursorRequest::Shape.
Parameter<CursorRequest::Shape> cursorParameter() {
    return {parameter::choice("cursor", TR("Mouse", "Cursor"),
                              {{"arrow", TR("Mouse", "arrow")},
                               {"hand", TR("Mouse", "pointing hand")},
                               {"text", TR("Mouse", "text bar")},
                               {"crosshair", TR("Mouse", "crosshair")},
                               {"move", TR("Mouse", "move arrows")},
                               {"wait", TR("Mouse", "busy")},
                               {"hidden", TR("Mouse", "hidden")}})
                .descriptor};
}

bool isAboutButton(const Runtime& runtime, MouseButton button) {
    return runtime.input.lastButton == Button(button);
}

bool isDoubleClickWith(Runtime& runtime, MouseButton button) {
    return isAboutButton(runtime, button) && runtime.service<MouseState>().isDoubleClick();
}

bool pickUnderPointer(Runtime& runtime, Pickable type) {
    return pickUnder(runtime, type, {&runtime.input.pointer, 1});
}

void declareClicks(KindBuilder& mouse) {
    const auto isThatButton = [](Runtime& runtime, MouseButton button) { return isAboutButton(runtime, button); };
    mouse.trigger(cause::kPressed,
                  {"on-button-pressed", TR("Mouse", "On click"), TR("Mouse", "On {button} button pressed"),
                   TR("Mouse", "Runs once when the button goes down, anywhere.")},
                  Parameters(buttonParameter()), isThatButton);
    mouse.trigger(cause::kReleased,
                  {"on-button-released", TR("Mouse", "On button released"), TR("Mouse", "On {button} button released"),
                   TR("Mouse", "Runs once when the button comes back up.")},
                  Parameters(buttonParameter()), isThatButton);
    mouse.trigger(
        cause::kPressed,
        {"on-object-clicked", TR("Mouse", "On object clicked"),
         TR("Mouse", "On {object} clicked with the {button} button"),
         TR("Mouse", "Runs once when the button goes down on the object, and picks the instances under the pointer.")},
        Parameters(parameter::object(), buttonParameter()), [](Runtime& runtime, Pickable type, MouseButton button) {
            return isAboutButton(runtime, button) && pickUnderPointer(runtime, type);
        });
    mouse.trigger(cause::kPressed,
                  {"on-any-button-pressed", TR("Mouse", "On any click"), TR("Mouse", "On any click"),
                   TR("Mouse", "Runs once when any of the buttons goes down, anywhere.")},
                  Parameters(),
                  [](Runtime& runtime) { return std::holds_alternative<MouseButton>(runtime.input.lastButton); });
    mouse.trigger(
        cause::kPressed,
        {"on-double-click", TR("Mouse", "On double click"), TR("Mouse", "On double click with the {button} button"),
         TR("Mouse",
            "Runs when the button goes down a second time in the same place within 0.4 seconds. Both presses count as clicks too.")},
        Parameters(buttonParameter()),
        [](Runtime& runtime, MouseButton button) { return isDoubleClickWith(runtime, button); });
    mouse.trigger(cause::kPressed,
                  {"on-object-double-clicked", TR("Mouse", "On object double-clicked"),
                   TR("Mouse", "On {object} double-clicked with the {button} button"),
                   TR("Mouse", "Runs on a double click on the object, and picks the instances under the pointer.")},
                  Parameters(parameter::object(), buttonParameter()),
                  [](Runtime& runtime, Pickable type, MouseButton button) {
                      return isDoubleClickWith(runtime, button) && pickUnderPointer(runtime, type);
                  });
    mouse.condition({"is-button-down", TR("Mouse", "Button is down"), TR("Mouse", "The {button} button is down"),
                     TR("Mouse", "True for as long as the button is held.")},
                    Parameters(buttonParameter()),
                    [](Runtime& runtime, MouseButton button) { return runtime.input.held.contains(button); });
}

void declareWheel(KindBuilder& mouse) {
    mouse.trigger(cause::kWheelTurned,
                  {"on-wheel", TR("Mouse", "On wheel turned"), TR("Mouse", "On wheel turned {direction}"),
                   TR("Mouse", "Runs each time the wheel turns that way.")},
                  Parameters(parameter::choice(
                      "direction", TR("Mouse", "Direction"),
                      {{"up", TR("Mouse", "up")}, {"down", TR("Mouse", "down")}, {"any", TR("Mouse", "either way")}})),
                  [](Runtime& runtime, size_t direction) {
                      const double turn = runtime.input.lastWheelTurn;
                      return (turn > 0 && direction != 1) || (turn < 0 && direction != 0);
                  });
    mouse.expression(
        "Wheel",
        TR("Mouse",
           "How many notches the wheel has turned in this frame: above 0 for up, and below 0 for down. A touchpad gives fractions."),
        [](Runtime& runtime) { return runtime.service<MouseState>().wheelNotches(); });
}

void declarePointer(KindBuilder& mouse) {
    mouse.custom(InstructionRole::Test,
                 {"is-over-object", TR("Mouse", "Is over object"), TR("Mouse", "Is over {object}"),
                  TR("Mouse", "True while the pointer is on the object, and picks the instances under it.")},
                 Parameters(parameter::object()),
                 pointingTest([](Runtime& runtime) { return std::vector{runtime.input.pointer}; }));
    mouse.trigger(kMouseMoved, {"on-moved", TR("Mouse", "On moved"), TR("Mouse", "On mouse moved"),
                                TR("Mouse", "Runs each time the pointer moves.")});
    declarePoint(mouse,
                 {.x = {"X", TR("Mouse", "The pointer's X in the layout."),
                        TR("Mouse", "The pointer's X on a layer that scrolls in its own way.")},
                  .y = {"Y", TR("Mouse", "The pointer's Y in the layout."),
                        TR("Mouse", "The pointer's Y on a layer that scrolls in its own way.")},
                  .point = [](Runtime& runtime, double /*index*/) { return std::optional(runtime.input.pointer); }});
    mouse.expression(
        "ViewportX",
        TR("Mouse", "How far the pointer is from the left edge of the view, however that is scrolled or zoomed."),
        [](Runtime& runtime) { return runtime.input.pointer.x; });
    mouse.expression(
        "ViewportY",
        TR("Mouse", "How far the pointer is from the top edge of the view, however that is scrolled or zoomed."),
        [](Runtime& runtime) { return runtime.input.pointer.y; });
    mouse.expression("MovementX",
                     TR("Mouse", "How many pixels of the view the pointer has moved to the right in this frame."),
                     [](Runtime& runtime) { return runtime.service<MouseState>().movement().x; });
    mouse.expression("MovementY", TR("Mouse", "How many pixels of the view the pointer has moved down in this frame."),
                     [](Runtime& runtime) { return runtime.service<MouseState>().movement().y; });
}

void declareCursor(KindBuilder& mouse) {
    mouse.action({"set-cursor", TR("Mouse", "Set cursor"), TR("Mouse", "Set the cursor to {cursor}"),
                  TR("Mouse", "Changes what the pointer looks like while it is over the game, or hides it.")},
                 Parameters(cursorParameter()),
                 [](Runtime& runtime, CursorRequest::Shape shape) { runtime.service<MouseState>().setCursor(shape); });
    mouse.action(
        {"set-cursor-object", TR("Mouse", "Use object as cursor"), TR("Mouse", "Use {object} as the cursor"),
         TR("Mouse",
            "Hides the cursor, and keeps the first picked instance at the pointer instead, until that is gone or another cursor is set.")},
        Parameters(parameter::object()), [](Runtime& runtime, Pickable type) {
            if (const std::optional<Instance> instance = runtime.instanceAtCursor(type))
                runtime.service<MouseState>().setCursor(*instance);
        });
}

} // namespace

KindDescriptor mouseKind() {
    KindBuilder mouse({.id = "Mouse",
                       .name = TR("Mouse", "Mouse"),
                       .help = TR("Mouse", "Where the player points and clicks."),
                       .icon = "mouse2",
                       .role = KindRole::AlwaysThere});
    mouse.service<MouseState>("mouse");
    declareClicks(mouse);
    declareWheel(mouse);
    declarePointer(mouse);
    declareCursor(mouse);
    return mouse.finish();
}

} // namespace topple
