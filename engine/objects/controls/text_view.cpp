#include "engine/objects/controls/text_view.h"

namespace topple::controls {
namespace {

constexpr double kCaretWidth = 1.5;
constexpr double kBlinkSeconds = 1.1;
constexpr size_t kMostLinesInView = 500;

// The parts of a text input, after those of its panel and the placeholder.
enum TextPart : size_t { Caret = Style::kFirstFreePart + 1, TextThumb, FirstLine };

} // namespace

void TextView::setArea(const Bounds& area, double barRight, bool isMultiline) {
    area_ = area;
    barRight_ = barRight;
    isMultiline_ = isMultiline;
}

ScrollBar TextView::scrollBar() const {
    return {{area_.min, {barRight_, area_.max.y}}, isMultiline_ ? lines.height() : 0};
}

Vec2 TextView::corner() const {
    return area_.min - scroll_ + Vec2{0, isMultiline_ ? 0 : (area_.size().y - lines.lineHeight()) / 2};
}

std::pair<size_t, size_t> TextView::linesInView() const {
    const size_t first = lines.lineAt(area_.min.y - corner().y);
    return {first, std::min(first + kMostLinesInView, lines.lineAt(area_.max.y - corner().y))};
}

size_t TextView::placeAt(Runtime& runtime, Vec2 point) const {
    return lines.placeAt(runtime, lines.lineAt(point.y - corner().y), point.x - corner().x);
}

void TextView::followGoal(Runtime& runtime, std::optional<Selection> selection) {
    if (goal == Goal::Caret && selection) {
        const size_t line = lines.lineOf(selection->caret);
        const double top = static_cast<double>(line) * lines.lineHeight();
        scroll_.y = scrollBar().revealing(scroll_.y, top, top + lines.lineHeight());
        const double room = area_.size().x - kCaretWidth;
        const double x = lines.xOf(runtime, line, selection->caret);
        scroll_.x = std::max(0.0, std::min({x, std::max(scroll_.x, x - room), lines.widthOf(runtime, line) - room}));
    }
    scrollTo(goal == Goal::Bottom ? HUGE_VAL : scroll_.y);
    if (!selection || isMultiline_)
        scroll_.x = 0;
    goal = Goal::Stay;
}

void TextView::arrange(Runtime& runtime, std::optional<Selection> selection, bool showsCaret) {
    followGoal(runtime, selection);
    highlights_.clear();
    caret_.reset();
    if (!selection)
        return;
    const auto boxOn = [&](size_t line, double a, double b) {
        const double top = static_cast<double>(line) * lines.lineHeight();
        return Bounds{{std::min(a, b), top}, {std::max(a, b) + kCaretWidth, top + lines.lineHeight()}};
    };
    if (selection->isEmpty()) {
        if (showsCaret && std::fmod(runtime.clock.unscaledTime - blinkStart, kBlinkSeconds) < 0.6 * kBlinkSeconds) {
            const size_t line = lines.lineOf(selection->caret);
            const double x = lines.xOf(runtime, line, selection->caret);
            caret_ = boxOn(line, x, x);
        }
        return;
    }
    const auto [first, last] = linesInView();
    for (size_t line = std::max(first, lines.lineOf(selection->from()));
         line <= std::min(last, lines.lineOf(selection->to())); ++line)
        highlights_.push_back(
            boxOn(line, lines.xOf(runtime, line, selection->from()), lines.xOf(runtime, line, selection->to())));
}

void TextView::drawClipped(Painter& painter, size_t part, const Bounds& box, Color color) const {
    const Bounds placed = moved(box, corner());
    const Bounds shown{{std::max(placed.min.x, area_.min.x), std::max(placed.min.y, area_.min.y)},
                       {std::min(placed.max.x, area_.max.x + kCaretWidth), std::min(placed.max.y, area_.max.y)}};
    if (shown.size().x > 0 && shown.size().y > 0)
        painter.box(part, shown, color);
}

void TextView::draw(Painter& painter, const Style& look) const {
    for (const Bounds& highlight : highlights_)
        drawClipped(painter, FirstLine + 2 * lines.lineAt(highlight.min.y + 0.5), highlight, faded(look.accent, 0.3));
    const auto [first, last] = linesInView();
    for (size_t line = first; line <= last; ++line) {
        TextBlock block = look.block(lines.shown(lines.lines()[line].first, lines.lines()[line].last));
        block.vertical = Alignment::Start;
        block.scroll = area_.min - corner() - Vec2{0, static_cast<double>(line) * lines.lineHeight()};
        painter.text(FirstLine + 2 * line + 1, area_, look.ink, std::move(block));
    }
    if (caret_)
        drawClipped(painter, Caret, *caret_, look.ink);
    scrollBar().draw(painter, TextThumb, scroll_.y, look);
}

} // namespace topple::controls
