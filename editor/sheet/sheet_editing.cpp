#include "editor/sheet/sheet_editing.h"

#include "editor/core/questions.h"
#include "editor/core/workspace.h"
#include "editor/instruction/instruction_dialog.h"
#include "editor/sheet/bookmarks.h"
#include "editor/sheet/comment_dialog.h"
#include "editor/sheet/declaration_uses.h"
#include "eventsheets/sheet_marks.h"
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
    if (const auto comment = CommentDialog::ask(&view_, {.kind = EventKind::Comment});
        comment && !comment->comment.empty())
        insert(tr("Add comment"), clipWith(*comment), spotBy(SheetSpot::Side::Before));
}

std::optional<InstructionId> SheetEditing::askAndApply(const QString& label, EventId event,
                                                       InstructionRequest request) {
    if (const Event* holder = findEvent(sheet(), event); request.isCondition && holder != nullptr && !holder->isAny)
        request.tryInOrBlock = [this, event, put = request.tryOut](Sheet& draft, const Instruction& condition) {
            return toggleOrBlock(draft, workspace_.symbols(), {.events = {event}}).and_then([&] {
                return put(draft, condition);
            });
        };
    const std::optional<Instruction> instruction = askForInstruction(workspace_, &view_, request);
    if (!instruction)
        return std::nullopt;
    // The dialog lets through what needs an OR block only once that was agreed to.
    const auto edit = [&](Sheet& draft) {
        const Status plain = request.tryOut(draft, *instruction);
        return plain || !request.tryInOrBlock ? plain : request.tryInOrBlock(draft, *instruction);
    };
    return workspace_.editSheet(label, sheetId_, edit) ? std::optional(instruction->id) : std::nullopt;
}

void SheetEditing::addInstruction(bool isCondition) {
    const SheetSpot spot = spotBy(SheetSpot::Side::After);
    const auto clipOfOne = [isCondition](const Instruction& instruction) {
        return isCondition ? SheetClip{.conditions = {instruction}} : SheetClip{.actions = {instruction}};
    };
    const auto tryOut = [&](Sheet& draft, const Instruction& instruction) {
        return insertClip(draft, workspace_.symbols(), clipOfOne(instruction), spot);
    };
    if (const auto added = askAndApply(isCondition ? tr("Add condition") : tr("Add action"), spot.event,
                                       {sheetId_, pathOfEvent(sheet(), spot.event), isCondition, tryOut}))
        view_.select(SheetItem{spot.event, *added});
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
    askAndApply(isCondition ? tr("Edit condition") : tr("Edit action"), event.id,
                {sheetId_, pathOfEvent(sheet(), event.id), isCondition, replace, *findInstruction(event, id)});
}

void SheetEditing::editComment(const Event& event) {
    if (const auto comment = CommentDialog::ask(&view_, event))
        replaceEvent(tr("Edit comment"), *comment);
}

void SheetEditing::toggleBookmark() {
    const Event* current = currentEvent();
    if (current == nullptr)
        return;
    Event event = *current;
    setBookmarked(event, !isBookmarked(event));
    replaceEvent(isBookmarked(event) ? tr("Add bookmark") : tr("Remove bookmark"), event);
}

void SheetEditing::goToBookmark(bool isNext) {
    const Place here{.sheet = sheetId_, .event = view_.sheetCursor().current().event};
    if (const std::optional<Place> place = bookmarkBeside(workspace_.project(), here, isNext))
        goTo(*place);
    else
        emit workspace_.refused(
            QCoreApplication::translate("Bookmarks", "No bookmarks yet. Select an event, and press M."));
}

void SheetEditing::goTo(const Place& place) {
    if (place.sheet != sheetId_) {
        emit workspace_.revealRequested(place);
        return;
    }
    view_.select(SheetItem{place.event, place.instruction});
    view_.setFocus();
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

bool SheetEditing::confirmRemoval(const QString& button, const QString& consequence) {
    const QString report = reportOnDeclarations(workspace_.project(), workspace_.catalogue(),
                                                clipOf(sheet(), view_.sheetCursor().selection()).events);
    return report.isEmpty() || ask(view_, {QMessageBox::Warning, tr("Other events still use this"),
                                           report + QStringLiteral("\n\n") + consequence, button}) == Answer::Accept;
}

void SheetEditing::remove() {
    if (confirmRemoval(tr("Delete"), tr("Those events stay, and are marked as problems.")))
        removeAs(tr("Delete"));
}

void SheetEditing::cut() {
    if (!confirmRemoval(tr("Cut"),
                        tr("Those events are marked as problems until you paste it where they can reach it.")))
        return;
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
