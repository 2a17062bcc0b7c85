#include "model/event_names.h"

#include "model/part_edits.h"
#include "model/project_symbols.h"
#include "model/rename.h"

#include <algorithm>

namespace topple {
namespace {

// At any depth, in reading order.
void collectEventsOfKind(const EventList& events, EventKind kind, std::vector<Shared<Event>>& found) {
    for (const Shared<Event>& event : events) {
        if (event->kind == kind)
            found.push_back(event);
        collectEventsOfKind(event->children, kind, found);
    }
}

std::vector<Shared<Event>> eventsOfKind(const EventList& events, EventKind kind) {
    std::vector<Shared<Event>> found;
    collectEventsOfKind(events, kind, found);
    return found;
}

const Event* declarationIn(const Project& project, EventId id) {
    const Sheet* sheet = sheetOfEvent(project, id);
    return sheet != nullptr ? findEvent(*sheet, id) : nullptr;
}

// It must be there.
Sheet& editSheetOfEvent(Project& draft, EventId id) {
    return *editById(draft.sheets, sheetOfEvent(draft, id)->id);
}

Status nameIsInUse(const std::string& name) {
    return fail(TR("Edits", "The name “{0}” is already in use."), name);
}

template <class Symbol>
Status requireOwnOrFree(const std::vector<Symbol>& declared, const Event& event) {
    const auto isItself = [&](const Symbol& each) {
        return each.declaration == event.id && sameName(each.name, event.name);
    };
    if (findNamed(declared, event.name) != nullptr && std::none_of(declared.begin(), declared.end(), isItself))
        return nameIsInUse(event.name);
    return {};
}

// The variables that a parameter of this function would hide, or be hidden by.
std::vector<std::string> variablesAroundFunction(const Project& project, const Symbols& symbols, EventId function) {
    const Sheet* sheet = sheetOfEvent(project, function);
    if (sheet == nullptr)
        return namesOf(symbols.globals);
    std::vector<std::string> names = namesOf(symbols.globals);
    for (const VariableSymbol* local : scopeAt(symbols, *sheet, pathOfEvent(*sheet, function)).locals)
        if (local->declaration != function)
            names.push_back(local->name);
    for (const Shared<Event>& local : eventsOfKind(findEvent(*sheet, function)->children, EventKind::Variable))
        names.push_back(local->variable.name);
    return names;
}

// All at once, so that two parameters can trade names. A built-in that one now hides becomes `System.time`.
void renameParameterUses(Sheet& sheet, const Symbols& symbols, const Event& edited, const ParameterOrigins& origins) {
    Sheet alone{.events = {*findEvent(sheet, edited.id)}};
    const std::vector<Variable>& before = alone.events.front()->parameters;
    std::vector<Replacement> replacements;
    const auto replace = [&](const Referent& referent, const std::string& name) {
        for (Reference& reference : findReferences(alone, symbols, referent))
            replacements.push_back({std::move(reference), name});
    };
    for (size_t index = 0; index < edited.parameters.size(); ++index) {
        const std::string& name = edited.parameters[index].name;
        if (const std::optional<size_t> origin = origins[index]; origin && before[*origin].name != name)
            replace({Referent::Kind::Variable, before[*origin].name, {}, edited.id}, name);
        if (const ExpressionDescriptor* builtIn = findNamed(symbols.system().kind->expressions, name))
            replace({Referent::Kind::BareBuiltIn, name}, std::string("System.").append(builtIn->name));
    }
    rewriteReferences(sheet, std::move(replacements));
}

void changeParameters(Project& draft, const Symbols& symbols, const Event& edited, const ParameterOrigins& origins) {
    const ParameterChange change{declarationIn(draft, edited.id)->parameters, edited.parameters, origins};
    renameParameterUses(editSheetOfEvent(draft, edited.id), symbols, edited, origins);
    if (findNamed(symbols.functions, edited.name)->declaration != edited.id)
        return;
    for (Shared<Sheet>& sheet : draft.sheets)
        if (const auto calls = findReferences(*sheet, symbols, {Referent::Kind::Function, edited.name}); !calls.empty())
            rearrangeCalls(sheet.edit(), calls, change);
}

void numberArrivals(Sheet& arriving, const Symbols& symbols, EventKind kind) {
    const bool areGroups = kind == EventKind::Group;
    const std::vector<std::string> inProject = areGroups ? namesOf(symbols.groups) : namesOf(symbols.functions);
    const std::vector<Shared<Event>> declarations = eventsOfKind(arriving.events, kind);
    std::vector<std::string> taken = namesOf(declarations);
    taken.insert(taken.end(), inProject.begin(), inProject.end());
    for (const Shared<Event>& declaration : declarations) {
        const std::string& name = declaration->name;
        if (name.empty() || unusedName(name, inProject, {}) == name)
            continue;
        taken.push_back(unusedName(name, taken, areGroups ? " " : ""));
        const Referent referent{areGroups ? Referent::Kind::Group : Referent::Kind::Function, name};
        rewriteReferences(arriving, findReferences(arriving, symbols, referent), taken.back());
        editEvent(arriving, declaration->id)->name = taken.back();
    }
}

} // namespace

void renameSheetInIncludes(Project& draft, std::string_view from, const std::string& to) {
    for (Shared<Sheet>& sheet : draft.sheets)
        for (const Shared<Event>& include : eventsOfKind(sheet->events, EventKind::Include))
            if (sameName(include->name, from))
                editEvent(sheet.edit(), include->id)->name = to;
}

Status checkGroupName(const Symbols& symbols, const Event& group) {
    if (trimmed(group.name).empty())
        return fail(TR("Checker", "Type a name."));
    return requireOwnOrFree(symbols.groups, group);
}

Status checkFunctionNames(const Project& project, const Symbols& symbols, const Event& function,
                          const ParameterOrigins& origins) {
    if (auto fault = faultInName(function.name))
        return fail(Error{.cause = std::move(*fault)});
    if (Status status = requireOwnOrFree(symbols.functions, function); !status)
        return status;
    const Event* before = declarationIn(project, function.id);
    const std::vector<std::string> rivals = variablesAroundFunction(project, symbols, function.id);
    for (size_t index = 0; index < function.parameters.size(); ++index) {
        const std::string& name = function.parameters[index].name;
        if (name.empty())
            return fail(TR("Edits", "Give each parameter a name."));
        if (auto fault = faultInName(name))
            return fail(Error{.cause = std::move(*fault)});
        if (indexOfName(function.parameters, name) != index)
            return fail(TR("Checker", "The name “{0}” is used twice."), name);
        const bool isKept =
            before != nullptr && origins[index] && sameName(before->parameters[*origins[index]].name, name);
        if (!isKept && unusedName(name, rivals, {}) != name)
            return fail(TR("Edits", "There is a variable called “{0}” already. Give the parameter another name."),
                        name);
    }
    return {};
}

Status redefineGroup(Project& draft, const Catalogue& catalogue, const Event& edited) {
    const Event* before = declarationIn(draft, edited.id);
    if (before == nullptr)
        return {};
    const Symbols symbols = symbolsOf(draft, catalogue);
    if (Status status = checkGroupName(symbols, edited); !status)
        return status;
    const Referent referent{Referent::Kind::Group, before->name};
    const auto isNamesake = [&](const GroupSymbol& each) { return sameName(each.name, referent.name); };
    // Events keep the old name while another group still has it.
    if (edited.name != referent.name && std::count_if(symbols.groups.begin(), symbols.groups.end(), isNamesake) == 1)
        rewriteUses(draft, catalogue, referent, edited.name);
    Event& group = *editEvent(editSheetOfEvent(draft, edited.id), edited.id);
    group.name = edited.name;
    group.comment = edited.comment;
    group.isActive = edited.isActive;
    return {};
}

Status redefineFunction(Project& draft, const Catalogue& catalogue, const Event& edited,
                        const ParameterOrigins& origins) {
    const Event* before = declarationIn(draft, edited.id);
    if (before == nullptr)
        return {};
    const Referent referent{Referent::Kind::Function, before->name};
    const Symbols symbols = symbolsOf(draft, catalogue);
    if (Status status = checkFunctionNames(draft, symbols, edited, origins); !status)
        return status;
    // Of two functions with one name, the calls belong to the first.
    if (edited.name != referent.name && findNamed(symbols.functions, referent.name)->declaration == edited.id)
        rewriteUses(draft, catalogue, referent, edited.name);
    editEvent(editSheetOfEvent(draft, edited.id), edited.id)->name = edited.name;

    changeParameters(draft, symbolsOf(draft, catalogue), edited, origins);
    Event& function = *editEvent(editSheetOfEvent(draft, edited.id), edited.id);
    function.comment = edited.comment;
    function.parameters = edited.parameters;
    function.returns = edited.returns;
    function.copiesPicks = edited.copiesPicks;
    return {};
}

void giveUnusedNames(EventList& arriving, const Symbols& symbols) {
    Sheet sheet{.events = std::move(arriving)};
    numberArrivals(sheet, symbols, EventKind::Function);
    numberArrivals(sheet, symbols, EventKind::Group);
    arriving = std::move(sheet.events);
}

const Sheet* sheetOfEvent(const Project& project, EventId event) {
    for (const Shared<Sheet>& sheet : project.sheets)
        if (findEvent(*sheet, event) != nullptr)
            return &*sheet;
    return nullptr;
}

} // namespace topple
