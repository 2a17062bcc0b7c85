#pragma once

#include "editor/sheet/sheet_view.h"

#include <QCoreApplication>

namespace topple {

// What the sheet's commands do: each asks what it needs, makes one undo step, and selects the result.
class SheetEditing {
    Q_DECLARE_TR_FUNCTIONS(SheetEditing)

public:
    SheetEditing(Workspace& workspace, SheetId sheet, SheetView& view)
        : workspace_(workspace), sheetId_(sheet), view_(view) {}

    // The selected event, or the one that holds the selected condition or action. Null when there is none.
    const Event* currentEvent() const;

    // The side is that of the current event. With none, they go to the end of the sheet.
    void addEvent(SheetSpot::Side side);
    void addBlankEvent(SheetSpot::Side side);
    void addElse();
    // These two go above the current event.
    void addComment();
    void addVariable();
    void addInstruction(bool isCondition);
    void followLink(SheetLink link);

    void editCurrent();
    void invert();
    void disable();
    void step(SheetStep step);
    void drop(const SheetSpot& spot, bool isCopy);
    void remove();
    void cut();
    void copy();
    void paste();
    void duplicate();

private:
    const Sheet& sheet() const { return view_.sheetLayout().sheet(); }
    SheetSpot spotBy(SheetSpot::Side side) const;
    EventPath pathAt(const SheetSpot& spot) const;
    void insert(const QString& label, const SheetClip& clip, const SheetSpot& spot);
    void removeAs(const QString& label);
    using SelectionEdit = std::function<Status(Sheet&, const Symbols&, const SheetSelection&)>;
    void editSelection(const QString& label, const SelectionEdit& edit);

    void editInstruction(const Event& event, InstructionId id);
    void editComment(const Event& event);
    void editVariable(const Event& event);

    Workspace& workspace_;
    SheetId sheetId_;
    SheetView& view_;
};

} // namespace topple
