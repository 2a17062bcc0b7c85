#include "engine/objects/colored.h"
#include "engine/objects/kinds.h"
#include "engine/objects/pictures/picture_kinds.h"

namespace topple {
namespace {

constexpr double kLargestFont = 1000;

struct TextFields {
    TextField text;
    NumberField fontSize;
    NumberField bold;
    NumberField horizontal;
    NumberField vertical;
};

// The choices follow the order of Alignment.
TextFields declareTextProperties(KindBuilder& kind) {
    return {
        kind.textProperty({.id = "text",
                           .label = TR("Text", "Text"),
                           .help = TR("Text", "What it says at the start."),
                           .kind = PropertyKind::Text,
                           .fallback = "Text"}),
        kind.numberProperty({.id = "fontSize",
                             .label = TR("Text", "Font size"),
                             .help = TR("Text", "The height of the letters, in pixels."),
                             .fallback = 24,
                             .minimum = 1,
                             .maximum = kLargestFont}),
        kind.numberProperty({.id = "bold",
                             .label = TR("Text", "Bold"),
                             .help = TR("Text", "Makes the letters thicker."),
                             .kind = PropertyKind::Flag,
                             .fallback = false}),
        kind.numberProperty({.id = "align",
                             .label = TR("Text", "Align"),
                             .help = TR("Text", "Where the lines sit between its left and right edges."),
                             .kind = PropertyKind::Choice,
                             .fallback = "left",
                             .choices = {{"left", TR("Text", "Left")},
                                         {"center", TR("Text", "Center")},
                                         {"right", TR("Text", "Right")}}}),
        kind.numberProperty({.id = "verticalAlign",
                             .label = TR("Text", "Vertical align"),
                             .help = TR("Text", "Where the lines sit between its top and bottom edges."),
                             .kind = PropertyKind::Choice,
                             .fallback = "top",
                             .choices = {{"top", TR("Text", "Top")},
                                         {"center", TR("Text", "Center")},
                                         {"bottom", TR("Text", "Bottom")}}}),
    };
}

void declareTextInstructions(KindBuilder& kind, const TextFields& fields) {
    kind.category(TR("Text", "Text"));
    kind.fieldExpression("Text", TR("Text", "What it says now."), fields.text);
    kind.fieldExpression("FontSize", TR("Text", "The height of the letters, in pixels."), fields.fontSize);
    kind.comparison({"compare-text", TR("Text", "Compare text"), TR("Text", "Text is {op} {value}"),
                     TR("Text", "Keeps the instances whose text passes the test. Capitals count.")},
                    "Text");
    kind.action({"set-text", TR("Text", "Set text"), TR("Text", "Set text to {text}"),
                 TR("Text", "Changes what it says. Join words and values with &, as in \"Score: \" & Score.")},
                Parameters(parameter::text("text", TR("Text", "Text"))),
                [fields](Instance self, const std::string& text) { self[fields.text] = text; });
    kind.action({"append-text", TR("Text", "Append text"), TR("Text", "Append {text}"),
                 TR("Text", "Adds to the end of what it says.")},
                Parameters(parameter::text("text", TR("Text", "Text"))),
                [fields](Runtime& runtime, Instance self, const std::string& text) {
                    runtime.spendOnText(self[fields.text].size() + text.size());
                    self[fields.text] += text;
                });
    kind.action({"set-font-size", TR("Text", "Set font size"), TR("Text", "Set font size to {size}"),
                 TR("Text", "The height of the letters, in pixels.")},
                Parameters(parameter::number("size", TR("Text", "Font size"), "24")),
                [fields](Instance self, double size) { self[fields.fontSize] = std::clamp(size, 1.0, kLargestFont); });
}

} // namespace

KindDescriptor textKind() {
    KindBuilder kind({.id = "Text",
                      .name = TR("Text", "Text"),
                      .help = TR("Text", "Words and numbers: a score, a title, a hint."),
                      .icon = "fonts",
                      .suggestedSize = {200, 40}});
    const TextFields fields = declareTextProperties(kind);
    declareTextInstructions(kind, fields);
    const NumberField color = declareColor(kind, "#1d2129", TR("Text", "The color of the letters."));
    declareCommon(kind);
    kind.code().look = [](const Blueprint& /*blueprint*/, DrawList& /*list*/) { return DrawItem{Figure::Text}; };
    kind.code().draw = [fields, color](Instance self, DrawItem& item, DrawList& list, World& /*world*/) {
        item.color = colorFromNumber(self[color]);
        item.resource = static_cast<std::uint32_t>(list.texts.size());
        list.texts.push_back({self[fields.text], self[fields.fontSize], self[fields.bold] != 0,
                              fromNumber<Alignment>(self[fields.horizontal]),
                              fromNumber<Alignment>(self[fields.vertical])});
    };
    return kind.finish();
}

} // namespace topple
