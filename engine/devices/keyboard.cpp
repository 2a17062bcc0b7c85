#include "base/key_codes.h"
#include "engine/devices/device_kinds.h"
#include "engine/events/causes.h"
#include "engine/events/declare.h"

namespace topple {
namespace {

constexpr Cause kTextTyped;

class KeyHistory final : public Service {
public:
    std::string lastKey;
    std::string lastTyped;

    void take(Runtime& runtime, const InputEvent& event) override {
        if (const auto* change = std::get_if<ButtonChange>(&event)) {
            if (const Key* key = std::get_if<Key>(&change->button))
                lastKey = nameOf(*key);
        } else if (const auto* typed = std::get_if<TypedText>(&event); typed != nullptr && !typed->text.empty()) {
            lastTyped = typed->text;
            runtime.fire(kTextTyped);
        }
    }

    // For the hash alone: loading a save does not undo what the player's hands have done.
    Data saved() const override {
        return lastKey.empty() && lastTyped.empty() ? Data() : Data(Data::List{lastKey, lastTyped});
    }
    std::unique_ptr<Service> carriedOver() const override { return std::make_unique<KeyHistory>(*this); }
};

void declareKeys(KindBuilder& keyboard) {
    const auto isThatKey = [](Runtime& runtime, Key key) { return runtime.input.lastButton == Button(key); };
    const auto isAnyKey = [](Runtime& runtime) { return std::holds_alternative<Key>(runtime.input.lastButton); };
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
                     Parameters(), isAnyKey);
    keyboard.trigger(cause::kReleased,
                     {"on-any-key-released", TR("Keyboard", "On any key released"),
                      TR("Keyboard", "On any key released"),
                      TR("Keyboard", "Runs once for each key that comes back up.")},
                     Parameters(), isAnyKey);
    keyboard.condition({"is-key-down", TR("Keyboard", "Key is down"), TR("Keyboard", "{key} is down"),
                        TR("Keyboard", "True for as long as the key is held: for walking or steering.")},
                       Parameters(parameter::key()),
                       [](Runtime& runtime, Key key) { return runtime.input.held.contains(key); });
    keyboard.expression(
        "LastKey",
        TR("Keyboard",
           "The name of the key that was last pressed or released, such as \"Space\". Keep it in a variable to let players choose their keys."),
        [](Runtime& runtime) { return runtime.service<KeyHistory>().lastKey; });
    keyboard.expression(
        "LastKeyCode",
        TR("Keyboard",
           "The number of the key that was last pressed or released, as a web browser gives it: 32 for Space, 65 for A."),
        [](Runtime& runtime) { return codeOfKey(runtime.service<KeyHistory>().lastKey); });
    keyboard.expression(
        "KeyName", TR("Keyboard", "The name of the key with this number. Empty if there is none."),
        [](Runtime& runtime, double code) {
            runtime.spend(500);
            return keyWithCode(code);
        },
        TR("Keyboard", "code"));
}

void declareTyping(KindBuilder& keyboard) {
    keyboard.trigger(
        kTextTyped,
        {"on-text-typed", TR("Keyboard", "On text typed"), TR("Keyboard", "On text typed"),
         TR("Keyboard",
            "Runs for each character that the player types, and for what they paste. Keyboard.TypedText holds it.")});
    keyboard.expression(
        "TypedText",
        TR("Keyboard", "What was last typed or pasted, with the capitals and accents of the player's own keyboard."),
        [](Runtime& runtime) {
            const std::string& typed = runtime.service<KeyHistory>().lastTyped;
            runtime.spendOnText(typed.size());
            return typed;
        });
}

} // namespace

KindDescriptor keyboardKind() {
    KindBuilder keyboard({.id = "Keyboard",
                          .name = TR("Keyboard", "Keyboard"),
                          .help = TR("Keyboard", "Keys that the player presses."),
                          .icon = "keyboard",
                          .role = KindRole::AlwaysThere});
    keyboard.service<KeyHistory>("keyboard");
    declareKeys(keyboard);
    declareTyping(keyboard);
    return keyboard.finish();
}

} // namespace topple
