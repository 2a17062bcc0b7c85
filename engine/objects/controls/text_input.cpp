#include "base/number_text.h"
#include "engine/objects/controls/control_kinds.h"
#include "engine/objects/controls/text_input_control.h"
#include "engine/objects/kinds.h"

namespace topple::controls {
namespace {

using SharedInput = std::shared_ptr<const TextInputControl>;

constexpr Phrase kPlaceholderHelp = TR("TextInput", "A faint hint that it shows while it is empty.");
constexpr Phrase kReadOnlyHelp = TR("TextInput", "Whether the player can only read it, and not change it.");
constexpr Phrase kMaxLengthHelp =
    TR("TextInput", "How many letters the player can type. With 0, as many as they like.");

void declareInputFields(KindBuilder& kind, TextInputControl& input) {
    input.text = kind.textProperty({.id = "text",
                                    .label = TR("Text", "Text"),
                                    .help = TR("Text", "What it says at the start."),
                                    .kind = PropertyKind::LongText,
                                    .fallback = ""});
    input.placeholder = kind.textProperty({.id = "placeholder",
                                           .label = TR("TextInput", "Placeholder"),
                                           .help = kPlaceholderHelp,
                                           .kind = PropertyKind::Text,
                                           .fallback = ""});
    input.inputType =
        kind.numberProperty({.id = "type",
                             .label = TR("Controls", "Type"),
                             .help = TR("TextInput", "What can be typed into it. A password is shown as dots."),
                             .kind = PropertyKind::Choice,
                             .fallback = "text",
                             .choices = {{"text", TR("TextInput", "One line")},
                                         {"multiline", TR("TextInput", "Several lines")},
                                         {"password", TR("TextInput", "Password")},
                                         {"number", TR("TextInput", "Number")}}});
    input.readOnly = declareFlag(kind, "readOnly", TR("TextInput", "Read-only"), kReadOnlyHelp);
    input.maxLength = kind.numberProperty({.id = "maxLength",
                                           .label = TR("TextInput", "Max length"),
                                           .help = kMaxLengthHelp,
                                           .fallback = 0,
                                           .minimum = 0,
                                           .maximum = TextInputControl::kMaxCharacters,
                                           .whenZero = TR("TextInput", "No limit")});
    input.anchor = kind.numberField("selectionAnchor");
    input.caret = kind.numberField("caret");
    input.view = kind.stateField<TextView>("view");
}

void declareInputReadings(KindBuilder& kind, const SharedInput& input) {
    kind.fieldExpression("Text", TR("Text", "What it says now."), input->text);
    kind.expression("Value", TR("TextInput", "The number that it holds, or 0 if its text is not one."),
                    [input](Instance self) { return parseNumber(self[input->text]).value_or(0); });
    kind.fieldExpression("MaxLength", kMaxLengthHelp, input->maxLength);
    kind.trigger(kTextChanged,
                 {"on-text-changed", TR("TextInput", "On text changed"), TR("TextInput", "On text changed"),
                  TR("TextInput", "Runs each time the player types, pastes or deletes something.")});
    kind.trigger(kSubmitted, {"on-submitted", TR("TextInput", "On Enter pressed"), TR("TextInput", "On Enter pressed"),
                              TR("TextInput", "Runs when the player presses Enter in a text input of one line.")});
    kind.comparison({"compare-text", TR("Text", "Compare text"), TR("Text", "Text is {op} {value}"),
                     TR("Text", "Keeps the instances whose text passes the test. Capitals count.")},
                    "Text");
    kind.condition({"has-text", TR("TextInput", "Says, in any capitals"),
                    TR("TextInput", "Says {text}, in any capitals"),
                    TR("TextInput", "Checks an answer, whatever its capitals and the spaces around it.")},
                   Parameters(parameter::text("text", TR("Text", "Text"))),
                   [input](Runtime& runtime, Instance self, const std::string& text) {
                       runtime.spend(4 * (text.size() + self[input->text].size()));
                       return sameName(trimmed(self[input->text]), trimmed(text));
                   });
}

void declareInputActions(KindBuilder& kind, const SharedInput& input) {
    const auto text = parameter::text("text", TR("Text", "Text"));
    kind.action({"set-text", TR("Text", "Set text"), TR("Text", "Set text to {text}"),
                 TR("TextInput", "Changes what it says, without running On text changed.")},
                Parameters(text), [input](Runtime& runtime, Instance self, const std::string& words) {
                    input->setText(runtime, self, words);
                });
    kind.action({"append-text", TR("Text", "Append text"), TR("Text", "Append {text}"),
                 TR("Text", "Adds to the end of what it says.")},
                Parameters(text), [input](Runtime& runtime, Instance self, const std::string& words) {
                    runtime.spendOnText(words.size());
                    input->setText(runtime, self, self[input->text] + words);
                });
    kind.action({"set-placeholder", TR("TextInput", "Set placeholder"), TR("TextInput", "Set placeholder to {text}"),
                 kPlaceholderHelp},
                Parameters(text), [input](Runtime& runtime, Instance self, const std::string& words) {
                    self[input->placeholder] = firstCharacters(runtime, words, kMaxLabelCharacters);
                });
    kind.action(
        {"set-read-only", TR("TextInput", "Set read-only"), TR("TextInput", "Set read-only to {value}"), kReadOnlyHelp},
        Parameters(parameter::flag("value", TR("TextInput", "Read-only"))),
        [input](Instance self, bool isReadOnly) { self[input->readOnly] = isReadOnly ? 1 : 0; });
    kind.action({"set-max-length", TR("TextInput", "Set max length"), TR("TextInput", "Set max length to {value}"),
                 kMaxLengthHelp},
                Parameters(parameter::number("value", TR("TextInput", "Max length"), "12")),
                [input](Instance self, double length) { self[input->maxLength] = std::max(0.0, std::floor(length)); });
    kind.action({"select-all", TR("TextInput", "Select all"), TR("TextInput", "Select all of its text"),
                 TR("TextInput", "What the player types next replaces it. Give it the focus first.")},
                Parameters(), [input](Instance self) { input->selectAll(self); });
    kind.action({"scroll-to-bottom", TR("TextInput", "Scroll to bottom"), TR("TextInput", "Scroll to the bottom"),
                 TR("TextInput", "Shows the last of several lines, as in a log.")},
                Parameters(), [input](Instance self) { self[input->view].goal = TextView::Goal::Bottom; });
}

} // namespace

KindDescriptor textInputKind() {
    KindBuilder kind({.id = "TextInput",
                      .name = TR("TextInput", "Text input"),
                      .help = TR("TextInput", "A box for the player to type in: a name, an answer, a password."),
                      .icon = "input-cursor-text",
                      .category = category::kControls,
                      .suggestedSize = {240, 40}});
    const auto input = std::make_shared<TextInputControl>();
    declareInputFields(kind, *input);
    declareInputReadings(kind, input);
    declareInputActions(kind, input);
    kind.code().initialize = [input](Instance self) {
        const std::string_view written = self[input->text];
        self[input->text] =
            input->cleaned(self, written.substr(0, byteOfCharacter(written, TextInputControl::kMaxCharacters)));
    };
    return finishControl(kind, input);
}

} // namespace topple::controls
