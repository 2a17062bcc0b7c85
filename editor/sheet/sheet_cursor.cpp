#include "editor/sheet/sheet_cursor.h"

#include <algorithm>

namespace topple {

bool SheetCursor::isSelected(SheetItem item) const {
    return item.instruction ? selection_.instructions.contains(item.instruction)
                            : selection_.events.contains(item.event);
}

void SheetCursor::add(SheetItem item) {
    if (item.instruction)
        selection_.instructions.insert(item.instruction);
    else if (item.event)
        selection_.events.insert(item.event);
}

void SheetCursor::select(SheetItem item) {
    selection_ = {};
    add(item);
    current_ = anchor_ = item;
}

void SheetCursor::select(SheetSelection selection) {
    selection_ = std::move(selection);
    if (!selection_.events.empty())
        selection_.instructions.clear();
    if (selection_.events.size() + selection_.instructions.size() != 1 || !isSelected(current_))
        current_ = {};
    dropMissing();
}

void SheetCursor::toggle(SheetItem item) {
    if (isSelected(item)) {
        if (item.instruction)
            selection_.instructions.erase(item.instruction);
        else
            selection_.events.erase(item.event);
        dropMissing();
    } else if (static_cast<bool>(item.instruction) != static_cast<bool>(current_.instruction)) {
        select(item);
    } else if (item.event) {
        add(item);
        current_ = anchor_ = item;
    }
}

void SheetCursor::extendTo(SheetItem item) {
    const size_t anchorRow = layout_.rowOf(anchor_.event).value_or(0);
    const size_t itemRow = layout_.rowOf(item.event).value_or(0);
    const std::vector<SheetItem> items =
        itemsIn(columnOf(item), std::min(anchorRow, itemRow), std::max(anchorRow, itemRow));
    const auto from = std::find(items.begin(), items.end(), anchor_);
    const auto to = std::find(items.begin(), items.end(), item);
    if (from == items.end() || to == items.end()) {
        select(item);
        return;
    }
    selection_ = {};
    std::for_each(std::min(from, to), std::max(from, to) + 1, [this](SheetItem each) { add(each); });
    current_ = item;
}

void SheetCursor::selectAll() {
    select(selectionOf({.events = layout_.sheet().events}));
}

void SheetCursor::dropMissing() {
    if (selection_.empty()) {
        current_ = anchor_ = {};
        return;
    }
    std::vector<SheetItem> kept;
    const auto columns =
        selection_.events.empty() ? std::vector{Column::Conditions, Column::Actions} : std::vector{Column::Events};
    // Nearly always one thing is selected, and it is where it was. Then the other rows need no look.
    const bool isOnlyCurrent = selection_.events.size() + selection_.instructions.size() == 1 && isSelected(current_);
    const std::optional<size_t> row = isOnlyCurrent ? layout_.rowOf(current_.event) : std::nullopt;
    if (row && (!current_.instruction || findInstruction(*layout_.rows()[*row].event, current_.instruction) != nullptr))
        return;
    std::vector<SheetItem> items;
    for (const Column column : columns) {
        for (const SheetRow& each : layout_.rows()) {
            if (kept.size() == selection_.events.size() + selection_.instructions.size())
                break;
            items.clear();
            appendItems(items, each, column);
            std::copy_if(items.begin(), items.end(), std::back_inserter(kept),
                         [this](SheetItem item) { return isSelected(item); });
        }
    }
    selection_ = {};
    for (const SheetItem& item : kept)
        add(item);
    if (std::find(kept.begin(), kept.end(), current_) == kept.end())
        current_ = anchor_ = kept.empty() ? SheetItem() : kept.back();
}

SheetCursor::Column SheetCursor::columnOf(SheetItem item) const {
    const Event* event = findEvent(layout_.sheet(), item.event);
    if (event == nullptr || !item.instruction)
        return Column::Events;
    const auto isIt = [&](const Instruction& each) { return each.id == item.instruction; };
    return std::any_of(event->conditions.begin(), event->conditions.end(), isIt) ? Column::Conditions : Column::Actions;
}

void SheetCursor::appendItems(std::vector<SheetItem>& items, const SheetRow& row, Column column) {
    if (row.event == nullptr)
        return;
    if (column == Column::Events)
        items.push_back({row.event->id});
    else
        for (const Instruction& each : column == Column::Conditions ? row.event->conditions : row.event->actions)
            items.push_back({row.event->id, each.id});
}

std::vector<SheetItem> SheetCursor::itemsIn(Column column, size_t first, size_t last) const {
    std::vector<SheetItem> items;
    for (size_t row = first; row <= last; ++row)
        appendItems(items, layout_.rows()[row], column);
    return items;
}

SheetItem SheetCursor::itemToward(Qt::Key key) const {
    if (current_.event && (key == Qt::Key_Left || key == Qt::Key_Right))
        return itemBeside(key == Qt::Key_Right);
    const std::vector<SheetRow>& rows = layout_.rows();
    if (rows.size() < 2)
        return {};
    if (key == Qt::Key_End)
        return {rows[rows.size() - 2].event->id};
    const std::optional<size_t> row = layout_.rowOf(current_.event);
    if (key == Qt::Key_Home || !row)
        return {rows.front().event->id};
    return itemAboveOrBelow(*row, key == Qt::Key_Down);
}

SheetItem SheetCursor::itemAboveOrBelow(size_t row, bool isBelow) const {
    const Column column = columnOf(current_);
    bool isPastCurrent = false;
    // Going up, the index wraps around past the first row, which ends the loop too.
    for (; row < layout_.rows().size(); row = isBelow ? row + 1 : row - 1) {
        std::vector<SheetItem> items = itemsIn(column, row, row);
        if (!isBelow)
            std::reverse(items.begin(), items.end());
        for (const SheetItem& item : items)
            if (std::exchange(isPastCurrent, item == current_))
                return item;
    }
    return current_;
}

SheetItem SheetCursor::itemBeside(bool isRight) const {
    const Event* event = findEvent(layout_.sheet(), current_.event);
    if (event == nullptr)
        return {};
    const Column column = columnOf(current_);
    if (!event->conditions.empty() && column == (isRight ? Column::Events : Column::Actions))
        return {event->id, event->conditions.front().id};
    if (!isRight)
        return {event->id};
    return event->actions.empty() || column == Column::Actions ? current_
                                                               : SheetItem{event->id, event->actions.front().id};
}

// The event above the first selected one, and those from there on until one is not selected or within one that is.
std::vector<SheetItem> SheetCursor::eventsAroundSelection() const {
    const std::vector<SheetRow>& rows = layout_.rows();
    std::vector<SheetItem> items;
    bool hasMetSelection = false;
    for (size_t row = 0; row + 1 < rows.size();) {
        const SheetItem item{rows[row].event->id};
        const bool isRemoved = isSelected(item);
        if (!isRemoved && !hasMetSelection)
            items.clear();
        items.push_back(item);
        if (!isRemoved && hasMetSelection)
            break;
        hasMetSelection = isRemoved;
        row = isRemoved ? layout_.endOfBranch(row) : row + 1;
    }
    return items;
}

SheetItem SheetCursor::survivor() const {
    const auto isRemoved = [this](SheetItem item) { return isSelected(item); };
    const size_t row = layout_.rowOf(current_.event).value_or(0);
    const std::vector<SheetItem> items =
        current_.instruction ? itemsIn(columnOf(current_), row, row) : eventsAroundSelection();
    const auto firstRemoved = std::find_if(items.begin(), items.end(), isRemoved);
    if (const auto next = std::find_if_not(firstRemoved, items.end(), isRemoved); next != items.end())
        return *next;
    if (firstRemoved != items.begin())
        return *(firstRemoved - 1);
    return current_.instruction ? SheetItem{current_.event} : SheetItem();
}

} // namespace topple
