#include "editor/sheet/sheet_layout.h"

#include <QFontMetrics>
#include <algorithm>

namespace topple {
namespace {

// Enough for any screen. The heights of rows that are let go stay known.
constexpr size_t kMostRowsKept = 400;

bool hasNumber(const Event& event) {
    return event.kind != EventKind::Comment && event.kind != EventKind::Variable;
}

int countNumbered(const EventList& events) {
    int count = 0;
    for (const Shared<Event>& event : events)
        count += static_cast<int>(hasNumber(*event)) + countNumbered(event->children);
    return count;
}

QRect partOfRow(const RowGeometry& geometry, const SheetHit& target) {
    if (target.link)
        return geometry.links.contains(*target.link) ? geometry.links.at(*target.link) : QRect();
    for (const InstructionColumn* column : {&geometry.conditions, &geometry.actions})
        for (const InstructionLine& line : column->lines)
            if (line.instruction->id == target.item.instruction)
                return line.box;
    return geometry.card;
}

} // namespace

SheetLayout::SheetLayout(const Symbols& symbols, const Catalogue& catalogue)
    : symbols_(symbols), catalogue_(catalogue) {
    setSheet({});
}

void SheetLayout::setSheet(Shared<Sheet> sheet) {
    sheet_ = std::move(sheet);
    makeRows();
}

void SheetLayout::setFolded(std::set<EventId> folded) {
    folded_ = std::move(folded);
    makeRows();
}

void SheetLayout::makeRows() {
    rows_.clear();
    highestNumber_ = 0;
    addRows(sheet_->events, {});
    rows_.emplace_back();
    guessHeights();
}

void SheetLayout::setLook(const QFont& font, int width) {
    constexpr int kNarrowest = 360;
    metrics_.font = font;
    metrics_.width = std::max(width, kNarrowest);
    guessHeights();
}

void SheetLayout::addRows(const EventList& events, const SheetRow& above) {
    for (const Shared<Event>& event : events) {
        SheetRow row = above;
        row.event = &*event;
        row.number = hasNumber(*event) ? ++highestNumber_ : 0;
        row.isDisabled = above.isDisabled || event->isDisabled;
        row.isFolded = !event->children.empty() && folded_.contains(event->id);
        row.hiddenCount = row.isFolded ? countNumbered(event->children) : 0;
        highestNumber_ += row.hiddenCount;
        rows_.push_back(row);
        if (!row.isFolded)
            addRows(event->children, {.depth = row.depth + 1,
                                      .isDisabled = row.isDisabled,
                                      .parent = rows_.size() - 1,
                                      .isUnderGroupsOnly = row.isUnderGroupsOnly && event->kind == EventKind::Group});
    }
}

void SheetLayout::guessHeights() {
    measured_.clear();
    const QString widestNumber(QString::number(std::max(highestNumber_, 10)).size(), u'0');
    metrics_.gutter = QFontMetrics(metrics_.font).horizontalAdvance(widestNumber) + 16;
    const int lineHeight = metrics_.lineHeight();
    tops_.assign(1, 0);
    for (const SheetRow& row : rows_)
        tops_.push_back(tops_.back() + guessRowHeight(row, lineHeight));
}

std::optional<size_t> SheetLayout::rowOf(EventId event) const {
    for (size_t row = 0; event && row + 1 < rows_.size(); ++row)
        if (rows_[row].event->id == event)
            return row;
    return std::nullopt;
}

size_t SheetLayout::endOfBranch(size_t row) const {
    size_t end = row + 1;
    while (end < rows_.size() && rows_[end].depth > rows_[row].depth)
        ++end;
    return end;
}

size_t SheetLayout::rowAt(int y) const {
    return static_cast<size_t>(std::upper_bound(tops_.begin() + 1, tops_.end() - 1, y) - tops_.begin()) - 1;
}

const RowGeometry& SheetLayout::geometryOf(size_t row) {
    if (const auto known = measured_.find(row); known != measured_.end())
        return known->second;
    if (measured_.size() >= kMostRowsKept)
        measured_.clear();
    const RowGeometry& geometry = measured_[row] = measureRow(rows_[row], metrics_, symbols_, catalogue_);
    if (const int correction = geometry.height - (tops_[row + 1] - tops_[row]); correction != 0)
        for (size_t below = row + 1; below < tops_.size(); ++below)
            tops_[below] += correction;
    return geometry;
}

size_t SheetLayout::measureFrom(size_t first, int span) {
    size_t row = first;
    for (; row < rows_.size() && tops_[row] < tops_[first] + span; ++row)
        geometryOf(row);
    return row;
}

SheetHit SheetLayout::hitAt(QPoint point) {
    const size_t row = rowAt(point.y());
    const RowGeometry& geometry = geometryOf(row);
    point.ry() -= tops_[row];
    SheetHit hit;
    for (const auto& [link, box] : geometry.links)
        if (box.contains(point))
            hit.link = link;
    if (rows_[row].event == nullptr || point.y() < geometry.card.top() || point.x() > geometry.card.right())
        return hit;
    hit.item.event = rows_[row].event->id;
    for (const InstructionColumn* column : {&geometry.conditions, &geometry.actions})
        for (const InstructionLine& line : column->lines)
            if (line.box.contains(point))
                hit.item.instruction = line.instruction->id;
    return hit;
}

QRect SheetLayout::rectOf(const SheetHit& target) {
    const std::optional<size_t> row = target.link == SheetLink::AddEvent ? rows_.size() - 1 : rowOf(target.item.event);
    return row ? partOfRow(geometryOf(*row), target).translated(0, tops_[*row]) : QRect();
}

} // namespace topple
