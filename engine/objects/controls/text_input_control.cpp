#include "engine/objects/controls/text_input_control.h"

namespace topple::controls {
namespace {

// So that "-" and "1." can be typed on the way to "-1.5".
bool couldStartNumber(std::string_view text) {
    if (text.starts_with('-'))
        text.remove_prefix(1);
    return text.find_first_not_of("0123456789.") == std::string_view::npos &&
           std::count(text.begin(), text.end(), '.') <= 1;
}

size_t placeAboveOrBelow(Runtime& runtime, TextView& view, size_t caret, double lineCount) {
    const TextLines& lines = view.lines;
    const size_t line = lines.lineOf(caret);
    if (!view.columnX)
        view.columnX = lines.xOf(runtime, line, caret);
    const size_t target = lines.lineAt((static_cast<double>(line) + lineCount + 0.5) * lines.lineHeight());
    if (target == line)
        return lineCount < 0 ? 0 : lines.letters().count();
    return lines.placeAt(runtime, target, *view.columnX);
}

} // namespace

std::string TextInputControl::cleaned(Instance self, std::string_view words) const {
    std::string kept;
    for (size_t at = 0; at < words.size();) {
        const char32_t character = nextCharacter(words, at);
        if (character == U'\n' || character == U'\t')
            kept += character == U'\n' && is(self, Type::Lines) ? '\n' : ' ';
        else if (character >= U' ' && character != U'\x7f')
            appendCharacter(kept, character);
    }
    return kept;
}

void TextInputControl::setText(Runtime& runtime, Instance self, const std::string& words) const {
    runtime.spend(std::min(words.size(), kMaxCharacters));
    std::string kept = cleaned(self, firstCharacters(runtime, words, kMaxCharacters));
    // An event that sets the same text in every frame must not pin the caret.
    if (kept == self[text])
        return;
    self[text] = std::move(kept);
    self[anchor] = self[caret] = kMaxCharacters;
    if (self[view].goal == TextView::Goal::Stay)
        self[view].goal = TextView::Goal::Caret;
}

void TextInputControl::selectAll(Instance self) const {
    self[anchor] = 0;
    self[caret] = kMaxCharacters;
}

Bounds TextInputControl::textAreaOf(Instance self, const Style& look) const {
    Bounds area = inset(frameOf(self), look.padding(), is(self, Type::Lines) ? std::round(look.padding() * 0.6) : 1);
    if (is(self, Type::Lines))
        area.max.x = std::max(area.min.x, std::min(area.max.x, frameOf(self).max.x - ScrollBar::kWidth));
    return area;
}

TextLines::Form TextInputControl::formOf(Instance self, const Style& look) const {
    return {look.font, is(self, Type::Lines) ? textAreaOf(self, look).size().x : HUGE_VAL, is(self, Type::Password)};
}

TextView& TextInputControl::updatedView(Runtime& runtime, Instance self) const {
    const Style look = style.of(self);
    TextView& shown = self[view];
    runtime.spend(20 + self[text].size() / 100);
    shown.lines.update(runtime, self[text], formOf(self, look));
    shown.setArea(textAreaOf(self, look), frameOf(self).max.x - 2, is(self, Type::Lines));
    return shown;
}

Selection TextInputControl::selectionOf(Instance self) const {
    const auto count = static_cast<double>(self[view].lines.letters().count());
    const auto place = [count](double number) { return static_cast<size_t>(number > 0 ? std::min(number, count) : 0); };
    return {place(self[anchor]), place(self[caret])};
}

void TextInputControl::select(Runtime& runtime, Instance self, Selection selection) const {
    self[anchor] = static_cast<double>(selection.anchor);
    self[caret] = static_cast<double>(selection.caret);
    self[view].goal = TextView::Goal::Caret;
    self[view].blinkStart = runtime.clock.unscaledTime;
    self[view].columnX.reset();
}

void TextInputControl::draw(Instance self, Painter& painter) const {
    const Style look = style.of(self);
    look.panel(painter, frameOf(self), self[readOnly] != 0 ? mixed(look.fill, look.ink, 0.05) : look.fill);
    const auto drawPlainly = [&](std::string words, Color color) {
        TextBlock block = look.block(std::move(words));
        if (is(self, Type::Lines)) {
            block.vertical = Alignment::Start;
            block.wrap = TextBlock::Wrap::Word;
        }
        painter.text(Style::kFirstFreePart, textAreaOf(self, look), color, std::move(block));
    };
    if (self[text].empty())
        drawPlainly(self[placeholder], faded(look.ink, 0.5));
    // Nothing has been measured in the editor, or straight after a load.
    if (self[view].lines.isOf(self[text], formOf(self, look)))
        self[view].draw(painter, look);
    else
        drawPlainly(is(self, Type::Password) ? maskOf(Letters(self[text]).count()) : self[text], look.ink);
}

void TextInputControl::prepareToDraw(Runtime& runtime, Instance self) const {
    if (self[Column::Visible] == 0)
        return;
    TextView& shown = updatedView(runtime, self);
    shown.arrange(runtime, self[style.isFocused] != 0 ? std::optional(selectionOf(self)) : std::nullopt,
                  self[readOnly] == 0);
}

void TextInputControl::focusChanged(Runtime& runtime, Instance self, bool hasFocus) const {
    if (hasFocus)
        select(runtime, self, {kMaxCharacters, kMaxCharacters});
    // Or else a press in a long text would scroll it away from under the pointer.
    if (is(self, Type::Lines))
        self[view].goal = TextView::Goal::Stay;
}

void TextInputControl::press(Runtime& runtime, Instance self, Vec2 point) const {
    TextView& shown = updatedView(runtime, self);
    shown.isScrollBarHeld = shown.scrollBar().holds(point);
    if (!shown.isScrollBarHeld && !runtime.input.held.contains(keyNamed("Shift").value()))
        self[anchor] = static_cast<double>(shown.placeAt(runtime, point));
    drag(runtime, self, point);
}

void TextInputControl::drag(Runtime& runtime, Instance self, Vec2 point) const {
    TextView& shown = updatedView(runtime, self);
    if (shown.isScrollBarHeld)
        shown.scrollTo(shown.scrollBar().scrollAt(point));
    else
        select(runtime, self, {selectionOf(self).anchor, shown.placeAt(runtime, point)});
}

void TextInputControl::doubleClick(Runtime& runtime, Instance self, Vec2 point) const {
    const TextView& shown = updatedView(runtime, self);
    if (is(self, Type::Password) || is(self, Type::Number))
        return selectAll(self);
    const Letters& letters = shown.lines.letters();
    const size_t place = shown.placeAt(runtime, point);
    const size_t end = letters.isInWord(place) ? letters.wordEndAfter(place) : place;
    select(runtime, self, {letters.wordStartBefore(end), end});
}

void TextInputControl::turnWheel(Instance self, double notches) const {
    self[view].scrollBy(-notches * 2 * self[view].lines.lineHeight());
}

size_t TextInputControl::stepFromCaret(Instance self, bool isForward, bool isByWord) const {
    const Letters& letters = self[view].lines.letters();
    const size_t place = selectionOf(self).caret;
    if (!isByWord)
        return isForward ? std::min(place + 1, letters.count()) : std::max(place, size_t{1}) - 1;
    if (is(self, Type::Password))
        return isForward ? letters.count() : 0;
    return isForward ? letters.wordEndAfter(place) : letters.wordStartBefore(place);
}

std::optional<size_t> TextInputControl::placeAfter(Runtime& runtime, Instance self, const KeyStroke& stroke) const {
    TextView& shown = self[view];
    const Selection selection = selectionOf(self);
    const size_t line = shown.lines.lineOf(selection.caret);
    const std::string_view key = stroke.key;
    if (key == "Left" || key == "Right") {
        const bool isForward = (key == "Right") != shown.lines.isRightToLeft(line);
        if (!selection.isEmpty() && !stroke.withShift)
            return isForward ? selection.to() : selection.from();
        return stepFromCaret(self, isForward, stroke.withControl);
    }
    if (key == "Home")
        return stroke.withControl ? 0 : shown.lines.lines()[line].first;
    if (key == "End")
        return stroke.withControl ? shown.lines.letters().count() : shown.lines.lines()[line].last;
    const double page = std::max(1.0, std::floor(frameOf(self).max.y / shown.lines.lineHeight()) - 1);
    if (key == "Up" || key == "PageUp")
        return placeAboveOrBelow(runtime, shown, selection.caret, key == "Up" ? -1 : -page);
    if (key == "Down" || key == "PageDown")
        return placeAboveOrBelow(runtime, shown, selection.caret, key == "Down" ? 1 : page);
    return std::nullopt;
}

bool TextInputControl::pressKey(Runtime& runtime, Instance self, const KeyStroke& stroke) const {
    TextView& shown = updatedView(runtime, self);
    const Selection selection = selectionOf(self);
    const std::string_view key = stroke.key;
    if (const std::optional<size_t> place = placeAfter(runtime, self, stroke)) {
        const std::optional<double> column =
            key.ends_with("Up") || key.ends_with("Down") ? shown.columnX : std::nullopt;
        select(runtime, self, {stroke.withShift ? selection.anchor : *place, *place});
        shown.columnX = column;
    } else if (key == "Backspace" || key == "Delete") {
        const Selection beside{selection.caret, stepFromCaret(self, key == "Delete", stroke.withControl)};
        replace(runtime, self, selection.isEmpty() ? beside : selection, {});
    } else if (key == "A" && stroke.withControl) {
        selectAll(self);
    } else if (key == "Enter" && is(self, Type::Lines)) {
        replace(runtime, self, selection, "\n");
    } else if (key == "Enter" && !stroke.isRepeat) {
        runtime.fire(kSubmitted, self);
    } else {
        return false;
    }
    return true;
}

void TextInputControl::type(Runtime& runtime, Instance self, const std::string& typed) const {
    // Enter and Tab come as keys.
    if (typed == "\n" || typed == "\t")
        return;
    std::string words = cleaned(self, firstCharacters(runtime, typed, kMaxCharacters));
    if (is(self, Type::Number) && words == ",")
        words.front() = '.';
    updatedView(runtime, self);
    if (!words.empty())
        replace(runtime, self, selectionOf(self), std::move(words));
}

void TextInputControl::replace(Runtime& runtime, Instance self, Selection range, std::string words) const {
    const Letters& letters = self[view].lines.letters();
    std::string start(letters.between(0, range.from()));
    const std::string_view end = letters.between(range.to(), letters.count());
    runtime.spend(4 * (letters.text().size() + words.size()));
    const bool isInserting = !words.empty();
    if (self[maxLength] >= 1) {
        const auto most = static_cast<size_t>(std::min(self[maxLength], double{kMaxCharacters}));
        const size_t kept = letters.count() - (range.to() - range.from());
        const Letters added(std::move(words));
        words = added.between(0, most - std::min(most, kept));
    }
    start += words;
    std::string whole = start;
    whole += end;
    const bool isRefused = isInserting && (words.empty() || characterCount(whole) > kMaxCharacters ||
                                           (is(self, Type::Number) && !couldStartNumber(whole)));
    if (self[readOnly] != 0 || isRefused)
        return;
    const bool hasChanged = whole != self[text];
    self[text] = std::move(whole);
    const size_t place = updatedView(runtime, self).lines.letters().placeOfByte(start.size());
    select(runtime, self, {place, place});
    if (hasChanged)
        runtime.fire(kTextChanged, self);
}

} // namespace topple::controls
