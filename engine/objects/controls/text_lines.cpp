#include "engine/objects/controls/text_lines.h"

namespace topple::controls {
namespace {

Vec2 sizeOfLine(Runtime& runtime, TextBlock font, std::string text) {
    constexpr double kWideEnough = 1e6;
    runtime.spend(1500 + 8 * text.size());
    font.text = std::move(text);
    return runtime.options.measureText(font, kWideEnough);
}

} // namespace

std::string maskOf(size_t letters) {
    std::string dots;
    for (size_t index = 0; index < letters; ++index)
        dots += "•";
    return dots;
}

void TextLines::update(Runtime& runtime, const std::string& text, const Form& form) {
    if (isOf(text, form))
        return;
    runtime.noteGrowth(kBytesPerByte * text.size());
    // The paragraphs before the first change stay as they are.
    const std::string& old = letters_.text();
    const auto firstChange = std::mismatch(text.begin(), text.end(), old.begin(), old.end()).first;
    const std::string_view same(text.data(), static_cast<size_t>(firstChange - text.begin()));
    const size_t keptBytes = form == form_ ? same.rfind('\n') + 1 : 0;
    if (lines_.empty() || form.font != form_.font)
        lineHeight_ = std::max(1.0, sizeOfLine(runtime, form.font, "x").y);
    form_ = form;
    letters_ = Letters(text);
    size_t from = letters_.placeOfByte(keptBytes);
    std::erase_if(lines_, [from](const Line& line) { return line.first >= from; });
    for (size_t place = from; place <= letters_.count(); ++place)
        if (place == letters_.count() || letters_.at(place) == "\n")
            wrapParagraph(runtime, std::exchange(from, place + 1), place);
}

void TextLines::wrapParagraph(Runtime& runtime, size_t from, size_t to) {
    // A box with room for hardly a letter, as while it grows from nothing, would take a line for each.
    const bool wraps = form_.wrapWidth < HUGE_VAL && form_.wrapWidth >= 2 * form_.font.fontSize;
    while (wraps && to - from > 1) {
        const size_t fitting = std::max(from + 1, lastThatFits(runtime, from, to, form_.wrapWidth));
        if (fitting >= to)
            break;
        size_t space = fitting;
        while (space > from && letters_.at(space) != " ")
            --space;
        lines_.push_back({from, space > from ? space : fitting});
        from = space > from ? space + 1 : fitting;
    }
    lines_.push_back({from, to});
}

size_t TextLines::lastThatFits(Runtime& runtime, size_t from, size_t to, double width) const {
    // Doubling first, so that the end of a short line in a long paragraph is found by short measurings.
    size_t fits = from;
    size_t tooFar = to + 1;
    for (size_t reach = 64; tooFar - fits > 1; reach *= 2) {
        const size_t tried = tooFar > to ? std::min(to, from + reach) : (fits + tooFar) / 2;
        (measure(runtime, from, tried) <= width ? fits : tooFar) = tried;
    }
    return fits;
}

double TextLines::measure(Runtime& runtime, size_t from, size_t to) const {
    return to > from ? sizeOfLine(runtime, form_.font, shown(from, to)).x : 0;
}

size_t TextLines::lineAt(double y) const {
    return y > 0 ? static_cast<size_t>(std::min(y / lineHeight_, static_cast<double>(lines_.size() - 1))) : 0;
}

size_t TextLines::lineOf(size_t place) const {
    const auto after =
        std::partition_point(lines_.begin(), lines_.end(), [place](const Line& line) { return line.first <= place; });
    return static_cast<size_t>(after - lines_.begin()) - 1;
}

std::string TextLines::shown(size_t from, size_t to) const {
    return form_.isMasked ? maskOf(to - from) : std::string(letters_.between(from, to));
}

bool TextLines::isRightToLeft(size_t line) const {
    return !form_.isMasked && runsRightToLeft(letters_.between(lines_[line].first, lines_[line].last));
}

double TextLines::xOf(Runtime& runtime, size_t line, size_t place) const {
    const double along = measure(runtime, lines_[line].first, std::min(place, lines_[line].last));
    return isRightToLeft(line) ? widthOf(runtime, line) - along : along;
}

size_t TextLines::placeAt(Runtime& runtime, size_t line, double x) const {
    const auto [first, last] = lines_[line];
    const double along = isRightToLeft(line) ? widthOf(runtime, line) - x : x;
    const size_t before = lastThatFits(runtime, first, last, along);
    const bool isNextNearer =
        before < last && 2 * along > measure(runtime, first, before) + measure(runtime, first, before + 1);
    return isNextNearer ? before + 1 : before;
}

} // namespace topple::controls
