#include "engine/objects/pictures/wording.h"

#include "base/text.h"

namespace topple {
namespace {

constexpr Cause kTypingFinished;
constexpr size_t kMostDrawnCharacters = 10'000;
constexpr double kTypingSlack = 1e-9; // Seconds. A sum of frames may fall a hair short.

void finishTyping(Runtime& runtime, Instance self, const WordingFields& fields) {
    self[fields.typingDuration] = 0;
    runtime.fire(kTypingFinished, self);
}

void declareWordActions(KindBuilder& kind, const WordingFields& fields) {
    kind.fieldExpression("Text", TR("Text", "What it says now."), fields.text);
    kind.comparison({"compare-text", TR("Text", "Compare text"), TR("Text", "Text is {op} {value}"),
                     TR("Text", "Keeps the instances whose text passes the test. Capitals count.")},
                    "Text");
    kind.action({"set-text", TR("Text", "Set text"), TR("Text", "Set text to {text}"),
                 TR("Text", "Changes what it says. Join words and values with &, as in \"Score: \" & Score.")},
                Parameters(parameter::text("text", TR("Text", "Text"))),
                [fields](Instance self, const std::string& text) {
                    self[fields.text] = text;
                    self[fields.typingDuration] = 0;
                });
    kind.action({"append-text", TR("Text", "Append text"), TR("Text", "Append {text}"),
                 TR("Text", "Adds to the end of what it says.")},
                Parameters(parameter::text("text", TR("Text", "Text"))),
                [fields](Runtime& runtime, Instance self, const std::string& text) {
                    runtime.spendOnText(self[fields.text].size() + text.size());
                    self[fields.text] += text;
                });
}

void declareTypewriter(KindBuilder& kind, const WordingFields& fields) {
    kind.category(TR("Text", "Typewriter"));
    kind.action({"type-text", TR("Text", "Type text"), TR("Text", "Type {text} over {seconds} seconds"),
                 TR("Text", "Changes what it says, and shows one letter after another, as a typewriter does.")},
                Parameters(parameter::text("text", TR("Text", "Text")),
                           parameter::number("seconds", TR("Text", "Seconds"), "2")),
                [fields](Runtime& runtime, Instance self, const std::string& text, double seconds) {
                    self[fields.text] = text;
                    self[fields.typingDuration] = std::max(seconds, kTypingSlack);
                    self[fields.typingTime] = 0;
                    self[fields.typingTicket] = runtime.beginErrand(self);
                });
    kind.action({"finish-typing", TR("Text", "Finish typing"), TR("Text", "Finish typing"),
                 TR("Text", "Shows the rest of the text at once, for a player who does not want to wait.")},
                Parameters(), [fields](Runtime& runtime, Instance self) {
                    if (self[fields.typingDuration] > 0)
                        finishTyping(runtime, self, fields);
                });
    kind.condition({"is-typing", TR("Text", "Is typing"), TR("Text", "Is typing"),
                    TR("Text", "Keeps the instances whose text is still being typed out.")},
                   Parameters(), [fields](Instance self) { return self[fields.typingDuration] > 0; });
    kind.trigger(
        kTypingFinished,
        {"on-typing-finished", TR("Text", "On typing finished"), TR("Text", "On typing finished"),
         TR("Text", "Runs when the last letter has been typed. Setting another text stops the typing without it.")});
    kind.expression("TypedCount", TR("Text", "How many characters are shown so far."), [fields](InstanceInGame self) {
        self.runtime.spend(self[fields.text].size());
        return std::min(fields.blockOf(self).shownCharacters, characterCount(self[fields.text]));
    });
    kind.during(Phase::Animate, [fields](Runtime& runtime, Instance self) {
        if (!(self[fields.typingDuration] > 0))
            return;
        self[fields.typingTime] += runtime.dtOf(self);
        if (self[fields.typingTime] + kTypingSlack >= self[fields.typingDuration])
            finishTyping(runtime, self, fields);
    });
    kind.code().isOnErrand = [fields](Instance self, double ticket) {
        return self[fields.typingDuration] > 0 && self[fields.typingTicket] == ticket;
    };
}

// The choices follow the order of Alignment and of TextBlock::Wrap.
WordingFields declareArrangement(KindBuilder& kind, TextField text) {
    return {
        text,
        kind.setting({.id = "align",
                      .label = TR("Text", "Align"),
                      .help = TR("Text", "Where the lines sit between its left and right edges."),
                      .kind = PropertyKind::Choice,
                      .fallback = "left",
                      .choices = {{"left", TR("Text", "Left")},
                                  {"center", TR("Text", "Center")},
                                  {"right", TR("Text", "Right")}}},
                     {TR("Text", "Set alignment"), TR("Text", "Set alignment to {value}")}),
        kind.setting({.id = "verticalAlign",
                      .label = TR("Text", "Vertical align"),
                      .help = TR("Text", "Where the lines sit between its top and bottom edges."),
                      .kind = PropertyKind::Choice,
                      .fallback = "top",
                      .choices = {{"top", TR("Text", "Top")},
                                  {"center", TR("Text", "Center")},
                                  {"bottom", TR("Text", "Bottom")}}},
                     {TR("Text", "Set vertical alignment"), TR("Text", "Set vertical alignment to {value}")}),
        kind.setting({.id = "wrapping",
                      .label = TR("Text", "Wrapping"),
                      .help = TR("Text", "Where a line that is wider than the object is broken."),
                      .kind = PropertyKind::Choice,
                      .fallback = "word",
                      .choices = {{"word", TR("Text", "Between words")},
                                  {"character", TR("Text", "Anywhere")},
                                  {"none", TR("Text", "Never")}}},
                     {TR("Text", "Set wrapping"), TR("Text", "Set wrapping to {value}")}),
        kind.setting({.id = "lineSpacing",
                      .label = TR("Text", "Line spacing"),
                      .help = TR("Text", "Extra pixels between lines. Below 0, they move closer."),
                      .fallback = 0,
                      .minimum = -1000,
                      .maximum = 1000},
                     {TR("Text", "Set line spacing"), TR("Text", "Set line spacing to {value}"), "LineSpacing"}),
        kind.numberField("typingDuration"),
        kind.numberField("typingTime"),
        kind.numberField("typingTicket"),
    };
}

} // namespace

TextBlock WordingFields::blockOf(Instance self) const {
    const std::string& words = self[text];
    TextBlock block{.text = words.substr(0, byteOfCharacter(words, kMostDrawnCharacters)),
                    .horizontal = fromNumber<Alignment>(self[horizontal]),
                    .vertical = fromNumber<Alignment>(self[vertical]),
                    .wrap = fromNumber<TextBlock::Wrap>(self[wrap]),
                    .lineSpacing = self[lineSpacing]};
    if (self[typingDuration] > 0) {
        const double share = std::clamp((self[typingTime] + kTypingSlack) / self[typingDuration], 0.0, 1.0);
        block.shownCharacters = static_cast<size_t>(share * static_cast<double>(characterCount(block.text)));
    }
    return block;
}

TextField declareWords(KindBuilder& kind) {
    kind.category(TR("Text", "Text"));
    return kind.textProperty({.id = "text",
                              .label = TR("Text", "Text"),
                              .help = TR("Text", "What it says at the start."),
                              .kind = PropertyKind::LongText,
                              .fallback = "Text"});
}

WordingFields declareWording(KindBuilder& kind, TextField text) {
    kind.category(TR("Text", "Lines"));
    const WordingFields fields = declareArrangement(kind, text);
    kind.category(TR("Text", "Text"));
    declareWordActions(kind, fields);
    declareTypewriter(kind, fields);
    return fields;
}

void declareTextSize(KindBuilder& kind, const std::function<Vec2(Runtime& runtime, Instance self)>& measure) {
    const auto along = [measure](double Vec2::* axis) {
        return [measure, axis](InstanceInGame self) { return measure(self.runtime, self).*axis; };
    };
    kind.category(TR("Text", "Lines"));
    kind.expression("TextWidth", TR("Text", "The width of its longest line, in pixels."), along(&Vec2::x));
    kind.expression("TextHeight", TR("Text", "The height of all its lines, in pixels."), along(&Vec2::y));
}

Vec2 measuredText(Runtime& runtime, Instance self, const TextBlock& block) {
    // Setting real glyphs is slow.
    runtime.spend(3000 + 100 * block.text.size());
    return runtime.options.measureText(block, std::abs(self[Column::Width]));
}

void drawAsText(TextBlock block, DrawItem& item, DrawList& list) {
    item.figure = Figure::Text;
    item.resource = static_cast<std::uint32_t>(list.texts.size());
    list.texts.push_back(std::move(block));
}

} // namespace topple
