#include "engine/devices/device_kinds.h"
#include "engine/events/causes.h"
#include "engine/events/compile_expression.h"
#include "engine/events/declare.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

// In the order of MouseButton.
Parameter<MouseButton> buttonParameter() {
    return {parameter::choice(
                "button", TR("Mouse", "Button"),
                {{"left", TR("Mouse", "left")}, {"middle", TR("Mouse", "middle")}, {"right", TR("Mouse", "right")}})
                .descriptor};
}

Vec2 pointerOn(const Runtime& runtime, size_t layer) {
    return runtime.world.view().toLayer(layer, runtime.input.pointer);
}

bool isUnderPointer(Runtime& runtime, Instance instance) {
    return runtime.world.layers()[instance.layer()].takesPointer() &&
           containsPoint(instance, pointerOn(runtime, instance.layer()));
}

bool pickUnderPointer(Runtime& runtime, Pickable type) {
    runtime.spend(runtime.picks.of(type).count);
    return runtime.picks.narrow(
        type, [&](size_t /*position*/, Row row) { return isUnderPointer(runtime, runtime.world.instance(type, row)); });
}

CompiledInstruction compileIsOver(const InstructionBinding& binding) {
    return stepFrom([type = binding.arguments[0].object, isInverted = binding.isInverted](Runtime& runtime) {
        const Picks::Mark before = runtime.picks.mark();
        const bool isOver = pickUnderPointer(runtime, type);
        if (isInverted)
            runtime.picks.restore(before);
        return isOver != isInverted;
    });
}

void declareCoordinate(KindBuilder& mouse, const char* name, double Vec2::* axis, Phrase help, Phrase helpForLayer) {
    mouse.expression(name, help,
                     [axis](Runtime& runtime) { return runtime.world.view().toLayout(runtime.input.pointer).*axis; });
    mouse.customExpression({name, helpForLayer, {}, ValueType::Number, {{TR("Parameters", "layer"), ValueType::Text}}},
                           [axis](const ExpressionBinding& binding) {
                               return functionNode(
                                   [axis](Runtime& runtime, double layer) {
                                       return pointerOn(runtime, fromNumber<OptionalIndex>(layer).value_or(
                                                                     runtime.world.view().mainLayer())).*
                                              axis;
                                   },
                                   {{layerIndex(binding.arguments[0])}});
                           });
}

} // namespace

KindDescriptor mouseKind() {
    KindBuilder mouse({.id = "Mouse",
                       .name = TR("Mouse", "Mouse"),
                       .help = TR("Mouse", "Where the player points and clicks."),
                       .icon = "mouse2",
                       .role = KindRole::AlwaysThere});
    const auto isThatButton = [](Runtime& runtime, MouseButton button) {
        return runtime.input.lastButton == Button(button);
    };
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
        Parameters(parameter::object(), buttonParameter()),
        [isThatButton](Runtime& runtime, Pickable type, MouseButton button) {
            return isThatButton(runtime, button) && pickUnderPointer(runtime, type);
        });
    mouse.trigger(cause::kWheelTurned,
                  {"on-wheel", TR("Mouse", "On wheel turned"), TR("Mouse", "On wheel turned {direction}"),
                   TR("Mouse", "Runs each time the wheel turns that way.")},
                  Parameters(parameter::choice("direction", TR("Mouse", "Direction"),
                                               {{"up", TR("Mouse", "up")}, {"down", TR("Mouse", "down")}})),
                  [](Runtime& runtime, size_t direction) {
                      return direction == 0 ? runtime.input.lastWheelTurn > 0 : runtime.input.lastWheelTurn < 0;
                  });
    mouse.condition({"is-button-down", TR("Mouse", "Button is down"), TR("Mouse", "The {button} button is down"),
                     TR("Mouse", "True for as long as the button is held.")},
                    Parameters(buttonParameter()),
                    [](Runtime& runtime, MouseButton button) { return runtime.input.held.contains(button); });
    mouse.custom(InstructionRole::Test,
                 {"is-over-object", TR("Mouse", "Is over object"), TR("Mouse", "Is over {object}"),
                  TR("Mouse", "True while the pointer is on the object, and picks the instances under it.")},
                 Parameters(parameter::object()), compileIsOver);
    declareCoordinate(mouse, "X", &Vec2::x, TR("Mouse", "The pointer's X in the layout."),
                      TR("Mouse", "The pointer's X on a layer that scrolls in its own way."));
    declareCoordinate(mouse, "Y", &Vec2::y, TR("Mouse", "The pointer's Y in the layout."),
                      TR("Mouse", "The pointer's Y on a layer that scrolls in its own way."));
    return mouse.finish();
}

} // namespace topple
