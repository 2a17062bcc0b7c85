#include "engine/objects/controls/control.h"

#include "engine/objects/controls/control_input.h"
#include "engine/objects/kinds.h"

namespace topple::controls {
namespace {

using SharedControl = std::shared_ptr<const Control>;

void declareControlInput(KindBuilder& kind) {
    kind.category(TR("Controls", "Pointer and focus"));
    kind.trigger(
        kClicked,
        {"on-clicked", TR("Controls", "On clicked"), TR("Controls", "On clicked"),
         TR("Controls",
            "Runs when it is clicked or tapped. A button that has the focus is also clicked by Enter and Space.")});
    kind.trigger(kDoubleClicked,
                 {"on-double-clicked", TR("Controls", "On double-clicked"), TR("Controls", "On double-clicked"),
                  TR("Controls", "Runs after the second of two quick clicks or taps.")});
    kind.trigger(kFocusGained, {"on-focused", TR("Controls", "On focused"), TR("Controls", "On focused"),
                                TR("Controls", "Runs when it starts to take the keyboard.")});
    kind.trigger(kFocusLost, {"on-unfocused", TR("Controls", "On focus lost"), TR("Controls", "On focus lost"),
                              TR("Controls", "Runs when it stops taking the keyboard.")});
    kind.condition({"is-focused", TR("Controls", "Has the focus"), TR("Controls", "Has the focus"),
                    TR("Controls", "Keeps the instance that takes the keyboard. Keyboard events still run meanwhile.")},
                   Parameters(),
                   [](Runtime& runtime, Instance self) { return runtime.service<ControlInput>().hasFocus(self); });
    kind.condition({"is-hovered", TR("Controls", "Is under the mouse"), TR("Controls", "Is under the mouse"),
                    TR("Controls", "Keeps the instance that a click would reach.")},
                   Parameters(),
                   [](Runtime& runtime, Instance self) { return runtime.service<ControlInput>().isHovered(self); });
    kind.condition(
        {"is-pressed", TR("Controls", "Is held down"), TR("Controls", "Is held down"),
         TR("Controls", "Keeps the instances that were pressed with the mouse or a finger, until they are let go.")},
        Parameters(), [](Runtime& runtime, Instance self) { return runtime.service<ControlInput>().isHeld(self); });
    kind.action(
        {"set-focused", TR("Controls", "Set focused"), TR("Controls", "Set focused to {focused}"),
         TR("Controls", "Gives it the keyboard, or takes that away. One that is hidden or disabled cannot have it.")},
        Parameters(parameter::flag("focused", TR("Controls", "Focused"))),
        [](Runtime& runtime, Instance self, bool isFocused) {
            auto& input = runtime.service<ControlInput>();
            if (isFocused)
                input.focus(runtime, self);
            else if (input.hasFocus(self))
                input.dropFocus(runtime);
        });
}

} // namespace

const Control* Control::of(const Blueprint& blueprint) {
    const auto* control = std::any_cast<SharedControl>(&blueprint.kind.prepared);
    return control != nullptr ? control->get() : nullptr;
}

std::string firstCharacters(Runtime& runtime, std::string_view text, size_t most) {
    const size_t end = byteOfCharacter(text, most);
    runtime.spendOnText(end);
    if (end < text.size())
        runtime.warn(TR("Controls", "A text was cut off after {0} characters, which is all that fits in there."),
                     std::to_string(most));
    return std::string(text.substr(0, end));
}

NumberField declareFlag(KindBuilder& kind, const char* id, Phrase label, Phrase help, bool fallback) {
    return kind.numberProperty(
        {.id = id, .label = label, .help = help, .kind = PropertyKind::Flag, .fallback = fallback});
}

KindDescriptor finishControl(KindBuilder& kind, const std::shared_ptr<Control>& control, ShowsText showsText) {
    kind.service<ControlInput>("controls");
    declareControlInput(kind);
    control->enabled =
        kind.enabledSwitch(TR("Controls", "Whether the player can use it. Otherwise it is drawn faintly."));
    control->tabStop = declareFlag(
        kind, "tabStop", TR("Controls", "Reached by Tab"),
        TR("Controls", "Whether the Tab key gives it the focus. Switch this off if your game has its own use for Tab."),
        true);
    control->style = declareStyle(kind, showsText);
    declareCommon(kind);

    KindCode& code = kind.code();
    code.prepare = [control](Blueprint& /*blueprint*/, const Fields& /*properties*/) {
        return std::any(SharedControl(control));
    };
    code.draw = [control](Instance self, DrawItem& item, DrawList& list, World& /*world*/) {
        if (self[control->enabled] == 0)
            item.opacity *= 0.45F;
        Painter painter(self, item, list);
        control->draw(self, painter);
        // The caller adds the last part.
        item = list.layers[self.layer()].items.back();
        list.layers[self.layer()].items.pop_back();
    };
    code.drawOver = [control](Instance self, const DrawItem& item, DrawList& list) {
        Painter painter(self, item, list);
        if (control->popup(self))
            control->drawPopup(self, painter);
    };
    return kind.finish();
}

} // namespace topple::controls
