#include "engine/devices/device_kinds.h"
#include "engine/events/causes.h"
#include "engine/events/declare.h"
#include "engine/objects/kinds.h"

namespace topple {

KindDescriptor keyboardKind() {
    KindBuilder keyboard({.id = "Keyboard",
                          .name = TR("Keyboard", "Keyboard"),
                          .help = TR("Keyboard", "Keys that the player presses."),
                          .icon = "keyboard",
                          .role = KindRole::AlwaysThere});
    const auto isThatKey = [](Runtime& runtime, Key key) { return runtime.input.lastButton == Button(key); };
    keyboard.trigger(cause::kPressed,
                     {"on-key-pressed", TR("Keyboard", "On key pressed"), TR("Keyboard", "On {key} pressed"),
                      TR("Keyboard", "Runs once when the key goes down: for a jump or a shot.")},
                     Parameters(parameter::key()), isThatKey);
    keyboard.trigger(cause::kReleased,
                     {"on-key-released", TR("Keyboard", "On key released"), TR("Keyboard", "On {key} released"),
                      TR("Keyboard", "Runs once when the key comes back up.")},
                     Parameters(parameter::key()), isThatKey);
    keyboard.trigger(cause::kPressed,
                     {"on-any-key-pressed", TR("Keyboard", "On any key pressed"), TR("Keyboard", "On any key pressed"),
                      TR("Keyboard", "Runs once for each key that goes down.")},
                     Parameters(),
                     [](Runtime& runtime) { return std::holds_alternative<Key>(runtime.input.lastButton); });
    keyboard.condition({"is-key-down", TR("Keyboard", "Key is down"), TR("Keyboard", "{key} is down"),
                        TR("Keyboard", "True for as long as the key is held: for walking or steering.")},
                       Parameters(parameter::key()),
                       [](Runtime& runtime, Key key) { return runtime.input.held.contains(key); });
    return keyboard.finish();
}

} // namespace topple
