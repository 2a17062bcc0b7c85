#include "editor/sheet/sheet_editing.h"

#include "editor/core/workspace.h"
#include "editor/instruction/instruction_dialog.h"
#include "editor/sheet/comment_dialog.h"
#include "model/event_names.h"
#include "model/rename.h"

#include "editor/find/replace_dialog.h"
#include <QClipboard>
#include <QGuiApplication>

namespace topple {

SheetClip SheetEditing::clipWith(Event event) {
    event.id = EventId::random();
    return {.events = {std::move(event)}};
}

const Event* SheetEditing::currentEvent() const {
    return findEvent(sheet(), view_.sheetCursor().current().event);
}

SheetSpot SheetEditing::spotBy(SheetSpot::Side side) const {
    const SheetItem current = view_.sheetCursor().current();
    return {current.event, side, current.instruction};
}

// Only its ancestors are of use: they decide which variables can be seen there.
EventPath SheetEditing::pathOfNewEvent(const SheetSpot& spot) const {
    EventPath path = pathOfEvent(sheet(), spot.event);
    if (path.empty() || spot.side == SheetSpot::Side::Inside)
        path.push_back(0);
    // Past its siblings, so that it is not taken for one that has parameters.
    path.back() = siblingsAt(sheet(), path).size();
    return path;
}

void SheetEditing::insert(const QString& label, const SheetClip& clip, const SheetSpot& spot) {
    const auto edit = [&](Project& draft) {
        for (const Shared<Event>& event : clip.events)
            if (event->kind == EventKind::Variable)
                makeRoomForVariable(draft, workspace_.catalogue(), event->variable.name);
        Sheet* sheet = editById(draft.sheets, sheetId_);
        return sheet != nullptr ? insertClip(*sheet, workspace_.symbols(), clip, spot) : Status();
    };
    if (workspace_.apply(label, edit))
        view_.select(selectionOf(clip));
}

void SheetEditing::insertCopies(const QString& label, SheetClip copies, const SheetSpot& spot) {
    giveUnusedNames(copies.events, workspace_.symbols());
    insert(label, copies, spot);
}

void SheetEditing::replaceEvent(const QString& label, const Event& event) {
    workspace_.editSheet(label, sheetId_, [&](Sheet& draft) {
        if (Event* edited = editEvent(draft, event.id))
            *edited = event;
        return Status();
    });
}

void SheetEditing::addEvent(SheetSpot::Side side) {
    const SheetSpot spot = spotBy(side);
    const auto tryOut = [&](Sheet& draft, const Instruction& condition) {
        return insertClip(draft, workspace_.symbols(), clipWith({.conditions = {condition}}), spot);
    };
    if (const auto condition = askForInstruction(workspace_, &view_, {sheetId_, pathOfNewEvent(spot), true, tryOut}))
        insert(side == SheetSpot::Side::Inside ? tr("Add sub-event") : tr("Add event"),
               clipWith({.conditions = {*condition}}), spot);
}

void SheetEditing::addBlankEvent(SheetSpot::Side side) {
    insert(side == SheetSpot::Side::Inside ? tr("Add sub-event") : tr("Add event"), clipWith({}), spotBy(side));
}

void SheetEditing::addElse() {
    const Instruction condition{.id = InstructionId::random(), .object = "System", .name = "else"};
    insert(tr("Add Else"), clipWith({.conditions = {condition}}), spotBy(SheetSpot::Side::After));
}

void SheetEditing::addComment() {
    if (const auto text = CommentDialog::ask(&view_, {}); text && !text->isEmpty())
        insert(tr("Add comment"), clipWith({.kind = EventKind::Comment, .comment = text->toStdString()}),
               spotBy(SheetSpot::Side::Before));
}

void SheetEditing::addInstruction(bool isCondition) {
    const SheetSpot spot = spotBy(SheetSpot::Side::After);
    const auto clipOfOne = [isCondition](const Instruction& instruction) {
        return isCondition ? SheetClip{.conditions = {instruction}} : SheetClip{.actions = {instruction}};
    };
    const auto tryOut = [&](Sheet& draft, const Instruction& instruction) {
        return insertClip(draft, workspace_.symbols(), clipOfOne(instruction), spot);
    };
    if (const auto instruction =
            askForInstruction(workspace_, &view_, {sheetId_, pathOfEvent(sheet(), spot.event), isCondition, tryOut}))
        insert(isCondition ? tr("Add condition") : tr("Add action"), clipOfOne(*instruction), spot);
}

void SheetEditing::followLink(SheetLink link) {
    if (link == SheetLink::AddEvent)
        addEvent(SheetSpot::Side::After);
    else if (link == SheetLink::AddToGroup)
        addEvent(SheetSpot::Side::Inside);
    else if (link == SheetLink::OpenSheet)
        goToTarget();
    else if (link == SheetLink::Fold)
        view_.toggleFold();
    else
        addInstruction(link == SheetLink::AddCondition);
}

void SheetEditing::editCurrent() {
    if (currentEvent() == nullptr)
        return;
    // A copy, because the project can change while a dialog is open.
    const Event event = *currentEvent();
    if (const InstructionId instruction = view_.sheetCursor().current().instruction)
        editInstruction(event, instruction);
    else if (event.kind == EventKind::Comment)
        editComment(event);
    else if (event.kind == EventKind::Variable)
        editVariable(event);
    else if (event.kind == EventKind::Group)
        editGroup(event);
    else if (event.kind == EventKind::Function)
        editFunction(event);
    else if (event.kind == EventKind::Include)
        editInclude(event);
    else if (event.kind == EventKind::Unsupported)
        emit workspace_.refused(
            tr("This version of Topple cannot edit this event. You can move, disable or delete it."));
    else if (event.conditions.empty())
        addInstruction(true);
    else
        editInstruction(event, event.conditions.front().id);
}

void SheetEditing::editInstruction(const Event& event, InstructionId id) {
    const bool isCondition = std::any_of(event.conditions.begin(), event.conditions.end(),
                                         [id](const Instruction& each) { return each.id == id; });
    const auto replace = [this](Sheet& draft, const Instruction& instruction) {
        return replaceInstruction(draft, workspace_.symbols(), instruction);
    };
    if (const auto edited = askForInstruction(
            workspace_, &view_,
            {sheetId_, pathOfEvent(sheet(), event.id), isCondition, replace, *findInstruction(event, id)}))
        workspace_.editSheet(isCondition ? tr("Edit condition") : tr("Edit action"), sheetId_,
                             [&](Sheet& draft) { return replace(draft, *edited); });
}

void SheetEditing::editComment(Event event) {
    if (const auto text = CommentDialog::ask(&view_, toQt(event.comment))) {
        event.comment = text->toStdString();
        replaceEvent(tr("Edit comment"), event);
    }
}

void SheetEditing::editSelection(const QString& label, const SelectionEdit& edit) {
    const SheetSelection selection = view_.sheetCursor().selection();
    if (workspace_.editSheet(label, sheetId_,
                             [&](Sheet& draft) { return edit(draft, workspace_.symbols(), selection); }))
        view_.select(selection);
}

void SheetEditing::replaceObject() {
    offerToReplaceObject(workspace_, &view_, {sheetId_, view_.sheetCursor().selection()});
}

void SheetEditing::invert() {
    editSelection(tr("Invert condition"), toggleInverted);
}

void SheetEditing::toggleOr() {
    editSelection(tr("Change OR block"), toggleOrBlock);
}

void SheetEditing::disable() {
    editSelection(tr("Disable or enable"), toggleDisabled);
}

void SheetEditing::step(SheetStep step) {
    editSelection(tr("Move in event sheet"), [step](Sheet& draft, const Symbols& symbols, const SheetSelection& moved) {
        return stepSelection(draft, symbols, moved, step);
    });
}

void SheetEditing::drop(const SheetSpot& spot, bool isCopy) {
    if (isCopy) {
        SheetClip copies = clipOf(sheet(), view_.sheetCursor().selection());
        renewIds(copies);
        insertCopies(tr("Duplicate"), std::move(copies), spot);
        return;
    }
    editSelection(tr("Move in event sheet"), [&](Sheet& draft, const Symbols& symbols, const SheetSelection& moved) {
        return moveSelection(draft, symbols, moved, spot);
    });
}

void SheetEditing::removeAs(const QString& label) {
    const SheetItem survivor = view_.sheetCursor().survivor();
    workspace_.editSheet(label, sheetId_, [this](Sheet& draft) {
        removeSelection(draft, view_.sheetCursor().selection());
        return Status();
    });
    view_.select(survivor);
}

void SheetEditing::remove() {
    removeAs(tr("Delete"));
}

void SheetEditing::cut() {
    copy();
    removeAs(tr("Cut"));
}

void SheetEditing::copy() {
    QGuiApplication::clipboard()->setText(toQt(clipJson(clipOf(sheet(), view_.sheetCursor().selection()))));
}

void SheetEditing::paste() {
    if (const Result<SheetClip> clip = readClip(QGuiApplication::clipboard()->text().toStdString()))
        insertCopies(tr("Paste"), *clip, spotBy(SheetSpot::Side::After));
    else
        emit workspace_.refused(translated(clip.error()));
}

void SheetEditing::duplicate() {
    drop(spotBy(SheetSpot::Side::After), true);
}

} // namespace topple
