#include "engine/objects/controls/style.h"

#include "base/number_text.h"
#include "engine/objects/colored.h"

namespace topple::controls {
namespace {

constexpr double kLargestControlFont = 400;
constexpr double kGlowWidth = 3;

NumberField declareExtraColor(KindBuilder& kind, const char* id, Phrase label, const char* fallback,
                              const About& setter) {
    const NumberField field = kind.numberProperty(
        {.id = id, .label = label, .help = setter.help, .kind = PropertyKind::Color, .fallback = fallback});
    kind.action(setter, Parameters(parameter::color(fallback)),
                [field](Instance self, double color) { self[field] = color; });
    return field;
}

void declareControlFont(KindBuilder& kind, StyleFields& fields) {
    fields.font = kind.textProperty(
        {.id = "font",
         .label = TR("Controls", "Font"),
         .help = TR("Controls", "A font file of the project. Without one, the standard font is used."),
         .kind = PropertyKind::Font,
         .fallback = ""});
    const Phrase sizeHelp = TR("Text", "The height of the letters, in pixels.");
    fields.fontSize = kind.numberProperty({.id = "fontSize",
                                           .label = TR("Text", "Font size"),
                                           .help = sizeHelp,
                                           .fallback = 18,
                                           .minimum = 1,
                                           .maximum = kLargestControlFont});
    fields.bold = kind.numberProperty({.id = "bold",
                                       .label = TR("Text", "Bold"),
                                       .help = TR("Text", "Makes the letters thicker."),
                                       .kind = PropertyKind::Flag,
                                       .fallback = false});
    kind.action({"set-font-size", TR("Text", "Set font size"), TR("Text", "Set font size to {value}"), sizeHelp},
                Parameters(parameter::number("value", TR("Text", "Font size"), "18")),
                [field = fields.fontSize](Instance self, double size) {
                    self[field] = std::clamp(size, 1.0, kLargestControlFont);
                });
}

// False if the name or the value is not one that it knows.
bool setStyleByName(Instance self, const StyleFields& fields, std::string_view name, std::string_view value) {
    const auto color = parseColor(value);
    const auto number = parseLeadingNumber(value);
    const bool hasNumber = number && isUsableMeasure(number->value);
    if (color && (name == "background" || name == "background-color"))
        self[fields.fill] = colorNumber(*color);
    else if (color && (name == "color" || name == "accent-color"))
        self[name == "color" ? fields.ink : fields.accent] = colorNumber(*color);
    else if (hasNumber && name == "font-size")
        self[fields.fontSize] = std::clamp(number->value, 1.0, kLargestControlFont);
    else if (hasNumber && name == "border-radius")
        self[fields.radius] = std::max(0.0, number->value);
    else if (name == "font-weight" && (value == "bold" || value == "normal"))
        self[fields.bold] = value == "bold" ? 1 : 0;
    else
        return false;
    return true;
}

void declareStyleByName(KindBuilder& kind, const StyleFields& fields) {
    kind.action(
        {"set-style", TR("Controls", "Set style by name"), TR("Controls", "Set style {style} to {value}"),
         TR("Controls",
            "For those who know CSS: color, background-color or accent-color to a color such as \"#ff8800\", font-size or border-radius to pixels, and font-weight to bold or normal.")},
        Parameters(parameter::text("style", TR("Controls", "Style"), "\"font-size\""),
                   parameter::text("value", TR("Parameters", "Value"), "\"24px\"")),
        [fields](Runtime& runtime, Instance self, const std::string& name, const std::string& value) {
            constexpr size_t kLongest = 40;
            const auto plain = [](const std::string& text) {
                return lowerCase(trimmed(std::string_view(text).substr(0, kLongest)));
            };
            runtime.spend(50);
            if (!setStyleByName(self, fields, plain(name), plain(value)))
                runtime.warn(TR("Controls", "The style “{0}” cannot be set to “{1}”."), plain(name), plain(value));
        });
}

} // namespace

TextBlock Style::block(std::string text) const {
    TextBlock made = font;
    made.text = std::move(text);
    return made;
}

void Style::panel(Painter& painter, const Bounds& area, Color inside) const {
    if (isFocused)
        painter.box(0, inset(area, -kGlowWidth), faded(accent, 0.3), radius + kGlowWidth);
    painter.box(1, area, edge(), radius);
    painter.box(2, inset(area, 1), inside, radius - 1);
}

Style StyleFields::of(Instance self) const {
    Style style{colorFromNumber(self[fill]), colorFromNumber(self[ink]), colorFromNumber(self[accent]), self[radius]};
    style.font.font = self[font];
    style.font.fontSize = self[fontSize] >= 1 ? std::min(self[fontSize], kLargestControlFont) : 1;
    style.font.isBold = self[bold] != 0;
    style.font.vertical = Alignment::Centre;
    style.font.wrap = TextBlock::Wrap::None;
    style.font.isClipped = true;
    style.isHovered = self[isHovered] != 0;
    style.isPressed = self[isPressed] != 0;
    style.isFocused = self[isFocused] != 0;
    return style;
}

StyleFields declareStyle(KindBuilder& kind, ShowsText showsText) {
    StyleFields fields;
    fields.fill = declareColor(kind, "#ffffff", TR("Controls", "The color of its background."));
    fields.ink = declareExtraColor(
        kind, "textColor", showsText == ShowsText::Yes ? TR("Controls", "Text color") : TR("Controls", "Edge color"),
        "#1d2129",
        {"set-text-color", TR("Controls", "Set text and edge color"),
         TR("Controls", "Set text and edge color to {color}"),
         TR("Controls", "The color of any text. Its edges are a mix of this and the background.")});
    fields.accent = declareExtraColor(
        kind, "accentColor", TR("Controls", "Accent color"), "#3574f0",
        {"set-accent-color", TR("Controls", "Set accent color"), TR("Controls", "Set accent color to {color}"),
         TR("Controls", "The color of what is checked, selected or filled, and of the glow of the focus.")});
    fields.radius = kind.numberProperty({.id = "cornerRadius",
                                         .label = TR("Controls", "Corner radius"),
                                         .help = TR("Controls", "How round its corners are, in pixels."),
                                         .fallback = showsText == ShowsText::Yes ? 6 : 16,
                                         .minimum = 0});
    if (showsText == ShowsText::Yes) {
        declareControlFont(kind, fields);
    } else {
        fields.font = kind.textField("font");
        fields.fontSize = kind.numberField("fontSize");
        fields.bold = kind.numberField("bold");
    }
    fields.isHovered = kind.numberField("isHovered");
    fields.isPressed = kind.numberField("isPressed");
    fields.isFocused = kind.numberField("isFocused");
    declareStyleByName(kind, fields);
    return fields;
}

} // namespace topple::controls
