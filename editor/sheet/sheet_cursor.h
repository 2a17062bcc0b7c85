#pragma once

#include "editor/sheet/sheet_layout.h"
#include "eventsheets/sheet_clip.h"

namespace topple {

// What is selected in a sheet: events, or conditions and actions, but never both.
class SheetCursor {
public:
    explicit SheetCursor(const SheetLayout& layout) : layout_(layout) {}

    const SheetSelection& selection() const { return selection_; }
    // Where the keyboard is. None when nothing is selected.
    SheetItem current() const { return current_; }
    bool isSelected(SheetItem item) const;

    void select(SheetItem item);
    void select(SheetSelection selection);
    void toggle(SheetItem item);
    // From the item that was last selected alone.
    void extendTo(SheetItem item);
    void selectAll();
    // After the sheet has changed.
    void dropMissing();

    // Where an arrow key, Home or End leads. Up and Down keep to events, to conditions or to actions.
    SheetItem itemToward(Qt::Key key) const;
    // What to select once the selection has been removed.
    SheetItem survivor() const;

private:
    enum class Column { Events, Conditions, Actions };

    Column columnOf(SheetItem item) const;
    static void appendItems(std::vector<SheetItem>& items, const SheetRow& row, Column column);
    // Of the rows from `first` to `last`.
    std::vector<SheetItem> itemsIn(Column column, size_t first, size_t last) const;
    SheetItem itemAboveOrBelow(size_t row, bool isBelow) const;
    std::vector<SheetItem> eventsAroundSelection() const;
    SheetItem itemBeside(bool isRight) const;
    void add(SheetItem item);

    const SheetLayout& layout_;
    SheetSelection selection_;
    SheetItem current_;
    SheetItem anchor_;
};

} // namespace topple
