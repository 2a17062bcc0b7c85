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
    const std::vector<SheetItem> items = itemsIn(columnOf(item));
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
    for (const Column column : columns)
        for (const SheetItem& item : itemsIn(column))
            if (isSelected(item))
                kept.push_back(item);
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

std::vector<SheetItem> SheetCursor::itemsIn(Column column) const {
    std::vector<SheetItem> items;
    for (const SheetRow& row : layout_.rows()) {
        if (row.event == nullptr)
            continue;
        if (column == Column::Events)
            items.push_back({row.event->id});
        else
            for (const Instruction& each : column == Column::Conditions ? row.event->conditions : row.event->actions)
                items.push_back({row.event->id, each.id});
    }
    return items;
}

SheetItem SheetCursor::itemToward(Qt::Key key) const {
    if (current_.event && (key == Qt::Key_Left || key == Qt::Key_Right))
        return itemBeside(key == Qt::Key_Right);
    const bool isToAnEnd = key == Qt::Key_Home || key == Qt::Key_End;
    const std::vector<SheetItem> items = itemsIn(isToAnEnd ? Column::Events : columnOf(current_));
    const auto at = std::find(items.begin(), items.end(), current_);
    if (items.empty())
        return {};
    if (isToAnEnd || at == items.end())
        return key == Qt::Key_End ? items.back() : items.front();
    if (key == Qt::Key_Up)
        return at == items.begin() ? *at : *(at - 1);
    return at + 1 == items.end() ? *at : *(at + 1);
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

SheetItem SheetCursor::survivor() const {
    const auto isRemoved = [this](SheetItem item) { return isSelected(item); };
    std::vector<SheetItem> items;
    if (current_.instruction) {
        items = itemsIn(columnOf(current_));
        std::erase_if(items, [this](SheetItem item) { return item.event != current_.event; });
    } else {
        const std::vector<SheetRow>& rows = layout_.rows();
        for (size_t row = 0; row + 1 < rows.size();) {
            items.push_back({rows[row].event->id});
            row = isRemoved(items.back()) ? layout_.endOfBranch(row) : row + 1;
        }
    }
    const auto firstRemoved = std::find_if(items.begin(), items.end(), isRemoved);
    if (const auto next = std::find_if_not(firstRemoved, items.end(), isRemoved); next != items.end())
        return *next;
    if (firstRemoved != items.begin())
        return *(firstRemoved - 1);
    return current_.instruction ? SheetItem{current_.event} : SheetItem();
}

} // namespace topple
