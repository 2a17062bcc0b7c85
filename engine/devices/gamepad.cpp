#include "engine/devices/device_kinds.h"
#include "engine/devices/pads.h"
#include "engine/events/declare.h"
#include "model/pad_names.h"

namespace topple {
namespace {

constexpr double kLongestRumble = 60;

Pads& padsOf(Runtime& runtime) {
    return runtime.service<Pads>();
}

// A computed one is a pad's number, or "any".
Parameter<size_t> padParameter() {
    static_assert(kMaxGamepads == 4);
    return parameter::choice("pad", TR("Gamepad", "Gamepad"),
                             {{"any", TR("Gamepad", "any gamepad")},
                              {"0", TR("Gamepad", "the first gamepad")},
                              {"1", TR("Gamepad", "the second gamepad")},
                              {"2", TR("Gamepad", "the third gamepad")},
                              {"3", TR("Gamepad", "the fourth gamepad")}});
}

WhichPad chosenPad(size_t choice) {
    return choice == 0 ? WhichPad() : WhichPad{choice - 1};
}

WhichPad numberedPad(double number) {
    return {number >= 0 && number < kMaxGamepads ? static_cast<size_t>(number) : kMaxGamepads};
}

Parameter<PadButton> padButtonParameter() {
    return {parameter::choice("button", TR("Gamepad", "Button"), padButtonChoices()).descriptor};
}

void declareForPad(KindBuilder& gamepad, const Cause& cause, const About& about) {
    gamepad.trigger(cause, about, Parameters(padParameter()),
                    [](Runtime& runtime, size_t pad) { return chosenPad(pad).includes(padsOf(runtime).lastPad()); });
}

void declarePadButtons(KindBuilder& gamepad) {
    gamepad.category(TR("Gamepad", "Buttons"));
    const auto isThatButton = [](Runtime& runtime, PadButton button, size_t pad) {
        return padsOf(runtime).lastButton() == button && chosenPad(pad).includes(padsOf(runtime).lastPad());
    };
    gamepad.trigger(
        kPadButtonPressed,
        {"on-button-pressed", TR("Gamepad", "On button pressed"), TR("Gamepad", "On {button} pressed on {pad}"),
         TR("Gamepad",
            "Runs once when the button goes down. Buttons are named as on an Xbox pad: A is the lowest of the four.")},
        Parameters(padButtonParameter(), padParameter()), isThatButton);
    gamepad.trigger(kPadButtonReleased,
                    {"on-button-released", TR("Gamepad", "On button released"),
                     TR("Gamepad", "On {button} released on {pad}"),
                     TR("Gamepad", "Runs once when the button comes back up.")},
                    Parameters(padButtonParameter(), padParameter()), isThatButton);
    declareForPad(gamepad, kPadButtonPressed,
                  {"on-any-button-pressed", TR("Gamepad", "On any button pressed"),
                   TR("Gamepad", "On any button pressed on {pad}"),
                   TR("Gamepad", "Runs once for each button that goes down.")});
    declareForPad(gamepad, kPadButtonReleased,
                  {"on-any-button-released", TR("Gamepad", "On any button released"),
                   TR("Gamepad", "On any button released on {pad}"),
                   TR("Gamepad", "Runs once for each button that comes back up.")});
    gamepad.condition(
        {"is-button-down", TR("Gamepad", "Button is down"), TR("Gamepad", "{button} is down on {pad}"),
         TR("Gamepad", "True for as long as the button is held.")},
        Parameters(padButtonParameter(), padParameter()),
        [](Runtime& runtime, PadButton button, size_t pad) { return padsOf(runtime).isDown(chosenPad(pad), button); });
    gamepad.expression(
        "LastButton",
        TR("Gamepad", "The name of the button that was last pressed or released, such as \"A\" or \"LeftShoulder\"."),
        [](Runtime& runtime) {
            const std::optional<PadButton> button = padsOf(runtime).lastButton();
            return button ? padButtonChoices().at(static_cast<size_t>(*button)).id : std::string();
        });
}

void declareAxis(KindBuilder& gamepad, PadAxis axis, Phrase help) {
    const char* name = padAxisChoices().at(static_cast<size_t>(axis)).id.c_str();
    gamepad.expression(name, help, [axis](Runtime& runtime) { return padsOf(runtime).axis({}, axis); });
    gamepad.expression(
        name, TR("Gamepad", "The same, for the gamepad with this number. The first is 0."),
        [axis](Runtime& runtime, double pad) { return padsOf(runtime).axis(numberedPad(pad), axis); },
        TR("Gamepad", "gamepad"));
}

CompiledInstruction compileAxisComparison(const InstructionBinding& binding) {
    const auto read = [](Runtime& runtime, double axis, double pad) {
        return padsOf(runtime).axis(chosenPad(fromNumber<size_t>(pad)), fromNumber<PadAxis>(axis));
    };
    const Operand value = functionNode(read, {binding.arguments[0].value, binding.arguments[3].value});
    return testStep(compared(value, binding.number(1), binding.arguments[2].value), binding.isInverted);
}

void declareSticks(KindBuilder& gamepad) {
    gamepad.category(TR("Gamepad", "Sticks and triggers"));
    Parameter<void> comparison = parameter::comparison();
    comparison.descriptor.fallback = ">";
    gamepad.custom(
        InstructionRole::Test,
        {"compare-axis", TR("Gamepad", "Compare stick or trigger"), TR("Gamepad", "{axis} {op} {value} on {pad}"),
         TR("Gamepad",
            "Compares how far a stick is pushed, from -100 (left or up) to 100, or a trigger, from 0 to 100. Of several gamepads, the one that is pushed furthest counts.")},
        Parameters(parameter::choice("axis", TR("Gamepad", "Stick or trigger"), padAxisChoices()),
                   std::move(comparison), parameter::number("value", TR("Parameters", "Value"), "30"), padParameter()),
        compileAxisComparison);
    gamepad.action(
        {"set-dead-zone", TR("Gamepad", "Set dead zone"), TR("Gamepad", "Set the dead zone to {percent}%"),
         TR("Gamepad",
            "Sets how far a stick or trigger must be pushed before it counts, so that a worn one does not drift. At first it is 20%.")},
        Parameters(parameter::number("percent", TR("Gamepad", "Dead zone (%)"), "20")),
        [](Runtime& runtime, double percent) { padsOf(runtime).setDeadZone(percent); });
    declareAxis(gamepad, PadAxis::LeftX,
                TR("Gamepad", "The left stick of any gamepad, from -100 (left) to 100 (right)."));
    declareAxis(gamepad, PadAxis::LeftY, TR("Gamepad", "The left stick of any gamepad, from -100 (up) to 100 (down)."));
    declareAxis(gamepad, PadAxis::RightX,
                TR("Gamepad", "The right stick of any gamepad, from -100 (left) to 100 (right)."));
    declareAxis(gamepad, PadAxis::RightY,
                TR("Gamepad", "The right stick of any gamepad, from -100 (up) to 100 (down)."));
    declareAxis(gamepad, PadAxis::LeftTrigger,
                TR("Gamepad", "How far the left trigger of any gamepad is pulled, from 0 to 100."));
    declareAxis(gamepad, PadAxis::RightTrigger,
                TR("Gamepad", "How far the right trigger of any gamepad is pulled, from 0 to 100."));
    gamepad.expression(
        "Axis",
        TR("Gamepad",
           "A stick or trigger by numbers: 0 and 1 are the left stick's X and Y, 2 and 3 the right one's, and 4 and 5 the triggers."),
        [](Runtime& runtime, double pad, double axis) {
            const bool exists = axis >= 0 && axis < static_cast<double>(padAxisChoices().size());
            return exists ? padsOf(runtime).axis(numberedPad(pad), fromNumber<PadAxis>(axis)) : 0;
        },
        TR("Gamepad", "gamepad"), TR("Gamepad", "axis"));
}

void rumble(Runtime& runtime, WhichPad which, double percent, double seconds) {
    runtime.spend(20);
    for (size_t pad = 0; pad < kMaxGamepads; ++pad)
        if (which.includes(pad) && padsOf(runtime).connectedCount({pad}) > 0)
            runtime.host.request(RumbleRequest{pad, percent > 0 ? std::min(percent / 100, 1.0) : 0,
                                               seconds > 0 ? std::min(seconds, kLongestRumble) : 0});
}

void declareConnection(KindBuilder& gamepad) {
    gamepad.category(TR("Gamepad", "Connection and rumble"));
    gamepad.condition({"is-connected", TR("Gamepad", "Is connected"), TR("Gamepad", "Has {pad}"),
                       TR("Gamepad", "True while the gamepad is plugged in.")},
                      Parameters(padParameter()),
                      [](Runtime& runtime, size_t pad) { return padsOf(runtime).connectedCount(chosenPad(pad)) > 0; });
    declareForPad(
        gamepad, kPadConnected,
        {"on-connected", TR("Gamepad", "On connected"), TR("Gamepad", "On {pad} connected"),
         TR("Gamepad",
            "Runs when a gamepad is plugged in, and just after the game starts for those that already are.")});
    declareForPad(
        gamepad, kPadDisconnected,
        {"on-disconnected", TR("Gamepad", "On disconnected"), TR("Gamepad", "On {pad} disconnected"),
         TR("Gamepad", "Runs when a gamepad is unplugged: a good time to pause. The others keep their numbers.")});
    gamepad.action(
        {"rumble", TR("Gamepad", "Rumble"), TR("Gamepad", "Rumble {pad} at {strength}% for {seconds} seconds"),
         TR("Gamepad", "Shakes the gamepad, if it can. “Any gamepad” shakes them all, and a strength of 0 stops it.")},
        Parameters(padParameter(), parameter::number("strength", TR("Gamepad", "Strength (%)"), "100"),
                   parameter::number("seconds", TR("Gamepad", "Seconds"), "0.2")),
        [](Runtime& runtime, size_t pad, double percent, double seconds) {
            rumble(runtime, chosenPad(pad), percent, seconds);
        });
    gamepad.expression("Count", TR("Gamepad", "How many gamepads are plugged in, up to 4."),
                       [](Runtime& runtime) { return padsOf(runtime).connectedCount(); });
    gamepad.expression("Index", TR("Gamepad", "The number of the gamepad that a trigger is about. The first is 0."),
                       [](Runtime& runtime) { return padsOf(runtime).lastPad(); });
    gamepad.expression(
        "Name", TR("Gamepad", "What the gamepad with this number calls itself. Empty if there is none."),
        [](Runtime& runtime, double pad) { return padsOf(runtime).nameOf(numberedPad(pad)); },
        TR("Gamepad", "gamepad"));
}

} // namespace

KindDescriptor gamepadKind() {
    KindBuilder gamepad({.id = "Gamepad",
                         .name = TR("Gamepad", "Gamepad"),
                         .help = TR("Gamepad", "The buttons and sticks of up to four game controllers."),
                         .icon = "controller",
                         .role = KindRole::AlwaysThere});
    gamepad.service<Pads>("gamepad");
    declarePadButtons(gamepad);
    declareSticks(gamepad);
    declareConnection(gamepad);
    return gamepad.finish();
}

} // namespace topple
