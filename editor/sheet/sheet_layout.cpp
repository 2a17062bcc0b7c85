#include "editor/sheet/sheet_layout.h"

#include "eventsheets/check_instruction.h"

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

bool isShapedAlike(const SheetRow& a, const SheetRow& b) {
    return a.depth == b.depth && a.isDisabled == b.isDisabled && a.isUnderGroupsOnly == b.isUnderGroupsOnly &&
           a.isFolded == b.isFolded && a.hiddenCount == b.hiddenCount;
}

// The descriptors of calls are made anew on every change.
bool isStillDescribed(const InstructionColumn& column, bool areConditions, const Symbols& symbols) {
    return std::all_of(column.lines.begin(), column.lines.end(), [&](const InstructionLine& line) {
        return !line.instruction->isCall() &&
               line.descriptor == descriptorOf(*line.instruction, areConditions, symbols);
    });
}

} // namespace

SheetLayout::SheetLayout(const Symbols& symbols, const Catalogue& catalogue)
    : symbols_(symbols), catalogue_(catalogue) {
    makeRows();
}

void SheetLayout::setSheet(Shared<Sheet> sheet) {
    setMeasuredAside();
    if (sheet.sharesWith(sheet_))
        return;
    sheet_ = std::move(sheet);
    makeRows();
}

void SheetLayout::setFolded(std::set<EventId> folded) {
    setMeasuredAside();
    folded_ = std::move(folded);
    makeRows();
}

void SheetLayout::setMeasuredAside() {
    spare_.clear();
    spareSheet_ = sheet_;
    for (auto& [row, geometry] : measured_)
        spare_[rows_[row].event] = {rows_[row], std::move(geometry)};
    measured_.clear();
}

RowGeometry SheetLayout::reuseOrMeasure(const SheetRow& row) {
    if (auto spare = spare_.extract(row.event); spare && isShapedAlike(spare.mapped().row, row)) {
        RowGeometry& geometry = spare.mapped().geometry;
        if (isStillDescribed(geometry.conditions, true, symbols_) &&
            isStillDescribed(geometry.actions, false, symbols_))
            return std::move(geometry);
    }
    return measureRow(row, metrics_, symbols_, catalogue_);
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
    spare_.clear();
    guessHeights();
}

void SheetLayout::setDebugRoom(DebugRoom room) {
    metrics_.room = room;
    setLook(metrics_.font, metrics_.width);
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
    const int gutter =
        QFontMetrics(metrics_.font).horizontalAdvance(widestNumber) + 10 + kBookmarkWidth + metrics_.room.forTimes;
    if (std::exchange(metrics_.gutter, gutter) != gutter)
        spare_.clear();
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
    const RowGeometry& geometry = measured_[row] = reuseOrMeasure(rows_[row]);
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

std::vector<ValueBox> SheetLayout::valuesOf(SheetItem item) {
    const std::optional<size_t> row = item.instruction ? rowOf(item.event) : std::nullopt;
    if (!row)
        return {};
    const RowGeometry& geometry = geometryOf(*row);
    std::vector<ValueBox> values;
    for (const InstructionColumn* column : {&geometry.conditions, &geometry.actions})
        for (const InstructionLine& line : column->lines)
            if (line.instruction->id == item.instruction)
                values = valueBoxesOf(line.sentence);
    for (ValueBox& value : values)
        value.box.translate(0, tops_[*row]);
    return values;
}

} // namespace topple
