#include "engine/objects/controls/control.h"
#include "engine/objects/controls/control_kinds.h"
#include "engine/objects/kinds.h"

namespace topple::controls {
namespace {

class ButtonControl final : public Control {
public:
    TextField text;
    NumberField isCheckbox;
    NumberField checked;

    void draw(Instance self, Painter& painter) const override {
        const Style look = style.of(self);
        if (self[isCheckbox] != 0)
            drawCheckbox(self, painter, look);
        else
            drawPushButton(self, painter, look);
    }

    // Or else Space would click it again when the player means to jump.
    bool isFocusedByPress() const override { return false; }

    bool release(Runtime& runtime, Instance self, Vec2 point) const override {
        const bool isClick = Control::release(runtime, self, point);
        if (isClick)
            toggle(self);
        return isClick;
    }

    bool pressKey(Runtime& runtime, Instance self, const KeyStroke& stroke) const override {
        if (!stroke.confirms())
            return false;
        toggle(self);
        runtime.fire(kClicked, self);
        return true;
    }

    void toggle(Instance self) const {
        if (self[isCheckbox] != 0)
            self[checked] = self[checked] != 0 ? 0 : 1;
    }

private:
    static Color shaded(Color color, const Style& look) {
        return mixed(color, legibleOn(color), look.isPressed ? 0.16 : (look.isHovered ? 0.07 : 0));
    }

    void drawPushButton(Instance self, Painter& painter, const Style& look) const {
        const Bounds frame = frameOf(self);
        if (!look.isPressed)
            painter.box(Style::kFirstFreePart, moved(frame, {0, 1.5}), faded({0, 0, 0, look.fill.alpha}, 0.14),
                        look.radius);
        look.panel(painter, frame, shaded(look.fill, look));
        TextBlock label = look.block(self[text]);
        label.horizontal = Alignment::Centre;
        label.wrap = frame.size().y >= 2.8 * label.fontSize ? TextBlock::Wrap::Word : TextBlock::Wrap::None;
        painter.text(Style::kFirstFreePart + 1, moved(inset(frame, 4, 1), {0, look.isPressed ? 1.0 : 0.0}), look.ink,
                     std::move(label));
    }

    void drawCheckbox(Instance self, Painter& painter, Style look) const {
        const Bounds frame = frameOf(self);
        const double side = std::min({std::round(look.font.fontSize * 1.25), frame.max.x, frame.max.y});
        const Bounds box = moved({{}, {side, side}}, {0, std::round((frame.max.y - side) / 2)});
        look.radius = std::min(look.radius, side / 4);
        look.panel(painter, box, shaded(look.fill, look));
        if (self[checked] != 0) {
            painter.box(Style::kFirstFreePart, box, shaded(look.accent, look), look.radius);
            const auto at = [&](double x, double y) { return box.min + Vec2{x, y} * side; };
            painter.line(Style::kFirstFreePart + 2, {at(0.26, 0.53), at(0.43, 0.7), at(0.75, 0.32)},
                         legibleOn(look.accent), side / 9);
        }
        const Bounds beside{{std::min(side + look.padding(), frame.max.x), 0}, frame.max};
        painter.text(Style::kFirstFreePart + 1, beside, look.ink, look.block(self[text]));
    }
};

void declareButtonInstructions(KindBuilder& kind, const std::shared_ptr<ButtonControl>& button) {
    const Phrase textHelp = TR("Button", "The words on it, or beside a checkbox.");
    kind.fieldExpression("Text", textHelp, button->text);
    kind.fieldExpression("Checked", TR("Button", "1 while it is checked, and otherwise 0."), button->checked);
    kind.comparison({"compare-text", TR("Text", "Compare text"), TR("Text", "Text is {op} {value}"),
                     TR("Text", "Keeps the instances whose text passes the test. Capitals count.")},
                    "Text");
    kind.condition(
        {"is-checked", TR("Button", "Is checked"), TR("Button", "Is checked"),
         TR("Button", "Keeps the checkboxes that are checked. In On clicked, the click has already changed that.")},
        Parameters(), [button](Instance self) { return self[button->checked] != 0; });
    kind.action({"set-text", TR("Text", "Set text"), TR("Text", "Set text to {text}"), textHelp},
                Parameters(parameter::text("text", TR("Text", "Text"))),
                [button](Runtime& runtime, Instance self, const std::string& text) {
                    self[button->text] = firstCharacters(runtime, text, kMaxLabelCharacters);
                });
    const Phrase checkHelp = TR("Button", "Changes a checkbox, without running On clicked.");
    kind.action({"set-checked", TR("Button", "Set checked"), TR("Button", "Set checked to {value}"), checkHelp},
                Parameters(parameter::flag("value", TR("Button", "Checked"))),
                [button](Instance self, bool isChecked) { self[button->checked] = isChecked ? 1 : 0; });
    kind.action({"toggle-checked", TR("Button", "Toggle checked"), TR("Button", "Toggle checked"), checkHelp},
                Parameters(), [button](Instance self) { button->toggle(self); });
}

} // namespace

KindDescriptor buttonKind() {
    KindBuilder kind({.id = "Button",
                      .name = TR("Button", "Button"),
                      .help = TR("Button", "Something to click, or a checkbox to switch on and off."),
                      .icon = "check2-square",
                      .category = category::kControls,
                      .suggestedSize = {160, 44}});
    const auto button = std::make_shared<ButtonControl>();
    button->text = kind.textProperty({.id = "text",
                                      .label = TR("Text", "Text"),
                                      .help = TR("Button", "The words on it, or beside a checkbox."),
                                      .kind = PropertyKind::Text,
                                      .fallback = "OK"});
    button->isCheckbox = kind.numberProperty(
        {.id = "type",
         .label = TR("Controls", "Type"),
         .help = TR("Button", "A checkbox switches between checked and not at each click."),
         .kind = PropertyKind::Choice,
         .fallback = "button",
         .choices = {{"button", TR("Button", "Push button")}, {"checkbox", TR("Button", "Checkbox")}}});
    button->checked = declareFlag(kind, "checked", TR("Button", "Checked"),
                                  TR("Button", "Whether a checkbox is checked at the start."));
    declareButtonInstructions(kind, button);
    return finishControl(kind, button);
}

} // namespace topple::controls
