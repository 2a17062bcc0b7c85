#pragma once

#include "editor/sheet/sheet_view.h"

#include <QCoreApplication>

namespace topple {

struct InstructionRequest;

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
    // These three go above the current event.
    void addComment();
    void addVariable();
    void addInclude();
    // As the first sub-event of the current event.
    void addLocalVariable();
    void addGroup();
    void groupSelection();
    void addFunction();
    void addInstruction(bool isCondition);
    void followLink(SheetLink link);

    void editCurrent();
    // The sheet that the current event includes, or the function that the current action calls.
    std::optional<Place> target() const;
    // An include of a sheet that is gone asks for another.
    void goToTarget();
    void replaceObject();
    void toggleBookmark();
    // Of any sheet.
    void goToBookmark(bool isNext);
    void goTo(const Place& place);
    void invert();
    void toggleOr();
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
    SheetSpot spotAboveCurrent() const;
    SheetSpot spotForFunction() const;
    EventPath pathOfNewEvent(const SheetSpot& spot) const;
    static SheetClip clipWith(Event event);
    void insert(const QString& label, const SheetClip& clip, const SheetSpot& spot);
    void insertCopies(const QString& label, SheetClip copies, const SheetSpot& spot);
    void replaceEvent(const QString& label, const Event& event);
    bool confirmRemoval(const QString& button, const QString& consequence);
    void removeAs(const QString& label);
    // Asks, and makes the edit that the request tries out. Nothing if it was canceled or refused.
    std::optional<InstructionId> askAndApply(const QString& label, EventId event, InstructionRequest request);
    using SelectionEdit = std::function<Status(Sheet&, const Symbols&, const SheetSelection&)>;
    void editSelection(const QString& label, const SelectionEdit& edit);

    void editInstruction(const Event& event, InstructionId id);
    void editComment(const Event& event);
    void addVariableAt(const SheetSpot& spot);
    void editVariable(const Event& event);
    void editGroup(const Event& event);
    void editFunction(const Event& event);
    std::optional<Event> askWhichSheet(const Event& include);
    void editInclude(const Event& event);

    Workspace& workspace_;
    SheetId sheetId_;
    SheetView& view_;
};

} // namespace topple
