#include "editor/core/workspace.h"
#include "editor/sheet/declaration_dialogs.h"
#include "editor/sheet/sheet_editing.h"
#include "editor/variables/variable_dialog.h"
#include "eventsheets/sheet_rules.h"
#include "model/event_names.h"
#include "model/rename.h"

// The commands for variables, groups, functions and includes.
namespace topple {

SheetSpot SheetEditing::spotAboveCurrent() const {
    SheetSpot spot = spotBy(SheetSpot::Side::Before);
    if (!spot.event && !sheet().events.empty())
        spot.event = sheet().events.front()->id;
    return spot;
}

// Below the current event, or below the outermost of its ancestors that is no group.
SheetSpot SheetEditing::spotForFunction() const {
    SheetSpot spot;
    const EventList* siblings = &sheet().events;
    for (const size_t index : pathOfEvent(sheet(), view_.sheetCursor().current().event)) {
        const Event& event = *(*siblings)[index];
        spot.event = event.id;
        if (event.kind != EventKind::Group)
            break;
        siblings = &event.children;
    }
    return spot;
}

void SheetEditing::addVariableAt(const SheetSpot& spot) {
    const bool isLocal = pathOfNewEvent(spot).size() > 1;
    bool isStatic = false;
    if (const auto variable =
            askForVariable(workspace_, &view_, {Referent::Kind::Variable}, {}, isLocal ? &isStatic : nullptr))
        insert(tr("Add variable"), clipWith({.kind = EventKind::Variable, .variable = *variable, .isStatic = isStatic}),
               spot);
}

void SheetEditing::addVariable() {
    addVariableAt(spotAboveCurrent());
}

void SheetEditing::addLocalVariable() {
    const EventList& children = currentEvent()->children;
    addVariableAt(children.empty() ? spotBy(SheetSpot::Side::Inside)
                                   : SheetSpot{children.front()->id, SheetSpot::Side::Before});
}

void SheetEditing::addGroup() {
    if (const auto group = askForGroup(workspace_, &view_, {.kind = EventKind::Group}))
        insert(tr("Add group"), clipWith(*group), spotBy(SheetSpot::Side::After));
}

void SheetEditing::groupSelection() {
    const auto group = askForGroup(workspace_, &view_, {.id = EventId::random(), .kind = EventKind::Group});
    if (!group)
        return;
    const auto wrap = [&](Sheet& draft) {
        return wrapSelection(draft, workspace_.symbols(), view_.sheetCursor().selection(), *group);
    };
    if (workspace_.editSheet(tr("Put in a group"), sheetId_, wrap))
        view_.select(SheetItem{group->id});
}

void SheetEditing::addFunction() {
    if (const auto answer = askForFunction(workspace_, &view_, {.kind = EventKind::Function}))
        insert(tr("Add function"), clipWith(answer->function), spotForFunction());
}

std::optional<Event> SheetEditing::askWhichSheet(const Event& include) {
    if (workspace_.project().sheets.size() > 1)
        return askForInclude(workspace_, &view_, sheetId_, include);
    emit workspace_.refused(tr("There is no other event sheet to include. Add one in the Project panel first."));
    return std::nullopt;
}

void SheetEditing::addInclude() {
    if (const auto include = askWhichSheet({.kind = EventKind::Include}))
        insert(tr("Include sheet"), clipWith(*include), spotAboveCurrent());
}

void SheetEditing::editVariable(const Event& event) {
    const Referent which{.kind = Referent::Kind::Variable, .name = event.variable.name, .declaration = event.id};
    const bool isLocal = pathOfEvent(sheet(), event.id).size() > 1;
    bool isStatic = event.isStatic;
    const auto variable = askForVariable(workspace_, &view_, which, event.variable, isLocal ? &isStatic : nullptr);
    if (!variable)
        return;
    const auto redeclare = [&](Sheet& draft) {
        if (Event* edited = editEvent(draft, event.id)) {
            edited->variable = *variable;
            edited->isStatic = isStatic;
        }
        return Status();
    };
    workspace_.apply(tr("Edit variable"), [&](Project& draft) {
        return rename(draft, workspace_.catalogue(), which, variable->name).and_then([&] {
            Sheet* owner = editById(draft.sheets, sheetId_);
            return owner != nullptr ? editUnderRules(*owner, workspace_.symbols(), redeclare) : Status();
        });
    });
}

void SheetEditing::editGroup(const Event& event) {
    if (const auto group = askForGroup(workspace_, &view_, event))
        workspace_.apply(tr("Edit group"),
                         [&](Project& draft) { return redefineGroup(draft, workspace_.catalogue(), *group); });
}

void SheetEditing::editFunction(const Event& event) {
    if (const auto answer = askForFunction(workspace_, &view_, event))
        workspace_.apply(tr("Edit function"), [&](Project& draft) {
            return redefineFunction(draft, workspace_.catalogue(), answer->function, answer->origins);
        });
}

void SheetEditing::editInclude(const Event& event) {
    if (const auto include = askWhichSheet(event))
        replaceEvent(tr("Include sheet"), *include);
}

std::optional<Place> SheetEditing::target() const {
    const Event* event = currentEvent();
    if (event == nullptr)
        return std::nullopt;
    if (event->kind == EventKind::Include) {
        const Sheet* included = findNamed(workspace_.project().sheets, event->name);
        return included != nullptr ? std::optional(Place{.sheet = included->id}) : std::nullopt;
    }
    const Instruction* call = findInstruction(*event, view_.sheetCursor().current().instruction);
    const FunctionSymbol* function =
        call != nullptr && call->isCall() ? findNamed(workspace_.symbols().functions, call->name) : nullptr;
    if (function == nullptr)
        return std::nullopt;
    return Place{.sheet = sheetOfEvent(workspace_.project(), function->declaration)->id,
                 .event = function->declaration};
}

void SheetEditing::goToTarget() {
    if (const std::optional<Place> place = target())
        emit workspace_.revealRequested(*place);
    else
        editCurrent();
}

} // namespace topple
