#include "eventsheets/check_sheet.h"

#include "base/json.h"
#include "base/names.h"

#include <span>

#include <future>
#include <utility>

namespace topple {
namespace {

// What stands above an event in its branch.
struct Branch {
    Scope scope;
    size_t depth = 0;
    bool hasTrigger = false;
    bool hasPolledTrigger = false;
    bool hasElse = false;
    bool isAllGroups = true;
};

void report(CheckedEvent& event, Severity severity, Message message) {
    event.diagnostics.push_back({severity, std::move(message)});
}

void checkElse(CheckedEvent& event, const CheckedEvent* previous) {
    if (previous == nullptr)
        report(event, Severity::Error, TR("Checker", "Else needs an event just above it, at the same level."));
    else if (previous->conditionWithRole(InstructionRole::Trigger) != nullptr)
        report(event, Severity::Error, TR("Checker", "Else cannot follow a trigger."));
    else if (previous->conditionWithRole(InstructionRole::Loop) != nullptr ||
             previous->conditionWithRole(InstructionRole::PolledTrigger) != nullptr)
        report(event, Severity::Warning, TR("Checker", "After a loop or “On collision”, Else runs every time."));
}

void checkTrigger(CheckedEvent& event, bool isPolled, const Branch& branch) {
    if (!isPolled && branch.scope.function != nullptr)
        report(event, Severity::Error, TR("Checker", "A trigger cannot stand in a function."));
    else if (!isPolled && branch.hasTrigger)
        report(event, Severity::Error,
               TR("Checker", "An event can have only one trigger, and cannot be inside another event that has one."));
    else if (!isPolled && branch.hasElse)
        report(event, Severity::Error, TR("Checker", "A trigger cannot stand with or under Else."));
    else if (branch.hasTrigger || branch.hasPolledTrigger)
        report(event, Severity::Warning,
               TR("Checker",
                  "Both triggers would have to happen in the same frame. “Is overlapping” may be what you want."));
}

void checkConditionRoles(CheckedEvent& event, const CheckedEvent* previous, Branch& branch) {
    bool isFirst = true;
    const Branch above = branch;
    for (const CheckedInstruction& condition : event.conditions) {
        if (condition.source->isDisabled)
            continue;
        if (condition.hasRole(InstructionRole::Else)) {
            if (isFirst)
                checkElse(event, previous);
            else
                report(event, Severity::Error, TR("Checker", "Else must be the first condition of its event."));
            // Under a trigger, sub-events run in order as usual, so an Else among them is fine.
            branch.hasElse = true;
        } else if (condition.descriptor != nullptr && condition.descriptor->looksLikeTrigger()) {
            const bool isPolled = condition.hasRole(InstructionRole::PolledTrigger);
            // The triggers of an OR block are alternatives, so they do not stand in each other's way.
            Branch before = event.source->isAny ? above : branch;
            before.hasElse = branch.hasElse;
            checkTrigger(event, isPolled, before);
            (isPolled ? branch.hasPolledTrigger : branch.hasTrigger) = true;
        } else if (condition.hasRole(InstructionRole::Loop) && event.source->isAny) {
            report(event, Severity::Error, TR("Checker", "A loop cannot stand in an OR block. Put it in a sub-event."));
        }
        isFirst = false;
    }
}

void checkDeclaration(CheckedEvent& event, const EventList& siblings, const Branch& branch) {
    const std::string& name = event.source->variable.name;
    const Symbols& symbols = *branch.scope.symbols;
    if (const auto local = symbols.locals.find(event.source->id); local != symbols.locals.end())
        event.declared = &local->second;
    if (auto fault = faultInName(name))
        report(event, Severity::Error, std::move(*fault));
    const auto isTwin = [&](const Shared<Event>& other) {
        return other->kind == EventKind::Variable && !other->isDisabled && other->id != event.source->id &&
               sameName(other->variable.name, name);
    };
    const VariableSymbol* global = findNamed(symbols.globals, name);
    const bool isTaken = branch.depth == 0 ? global != nullptr && global->declaration != event.source->id
                                           : std::any_of(siblings.begin(), siblings.end(), isTwin);
    if (isTaken)
        report(event, Severity::Error, {TR("Checker", "The name “{0}” is used twice."), name});
}

void checkUnknownKeys(CheckedEvent& event) {
    for (const Field& field : event.source->unknown)
        if (!field.name.starts_with('$'))
            report(event, Severity::Warning,
                   withSuggestion({TR("Checker", "“{0}” is not known here, and is ignored."), field.name}, field.name,
                                  {"when", "then", "events", "disabled", "value", "any", "active", "static",
                                   "parameters", "returns", "copyPicked"}));
}

void checkGroup(CheckedEvent& event, const Symbols& symbols) {
    const std::string& name = event.source->name;
    const GroupSymbol* first = findNamed(symbols.groups, name);
    if (!name.empty() && first != nullptr && first->declaration != event.source->id)
        report(event, Severity::Warning,
               {TR("Checker", "Another group is called “{0}” too, so both are switched together."), name});
}

void checkInclude(CheckedEvent& event, const Symbols& symbols) {
    const std::string& name = event.source->name;
    if (std::none_of(symbols.sheets.begin(), symbols.sheets.end(),
                     [&](const std::string& each) { return sameName(each, name); }))
        report(event, Severity::Error,
               withSuggestion({TR("Checker", "There is no event sheet “{0}”."), name}, name, symbols.sheets));
}

void checkSignature(CheckedEvent& event, const Branch& branch) {
    const Event& function = *event.source;
    if (!branch.isAllGroups)
        report(event, Severity::Error,
               TR("Checker", "A function can only stand at the top of a sheet, or in a group."));
    const FunctionSymbol* first = findNamed(branch.scope.symbols->functions, function.name);
    if (auto fault = faultInName(function.name))
        report(event, Severity::Error, std::move(*fault));
    else if (first != nullptr && first->declaration != function.id)
        report(event, Severity::Error, {TR("Checker", "The name “{0}” is used twice."), function.name});
    for (const Variable& parameter : function.parameters) {
        if (auto fault = faultInName(parameter.name))
            report(event, Severity::Error, std::move(*fault));
        else if (findNamed(function.parameters, parameter.name) != &parameter)
            report(event, Severity::Error, {TR("Checker", "The name “{0}” is used twice."), parameter.name});
    }
}

class SheetChecker {
public:
    std::vector<CheckedEvent> checkEvents(const EventList& events, const Branch& branch) {
        return checkEvents(events, events, branch);
    }

    std::vector<CheckedEvent> checkEvents(std::span<const Shared<Event>> some, const EventList& events,
                                          const Branch& branch) {
        std::vector<CheckedEvent> checked;
        checked.reserve(some.size());
        const CheckedEvent* previous = nullptr;
        for (const Shared<Event>& event : some) {
            CheckedEvent& result = checked.emplace_back(CheckedEvent{&*event});
            if (event->kind == EventKind::Unsupported) {
                result.number = ++count_;
                const Fields head = event->unknown.empty() ? Fields{} : Fields{*event->unknown.begin()};
                report(result, Severity::Error,
                       {TR("Checker", "This version of Topple cannot run {0}."), jsonLine(head)});
                previous = &result;
                continue;
            }
            checkUnknownKeys(result);
            if (event->kind == EventKind::Variable) {
                checkDeclaration(result, events, branch);
            } else if (event->kind != EventKind::Comment) {
                checkBlock(result, previous, branch);
                previous = event->kind == EventKind::Block ? &result : nullptr;
            }
        }
        return checked;
    }

private:
    void checkBlock(CheckedEvent& event, const CheckedEvent* previous, Branch branch) {
        event.number = ++count_;
        if (event.source->kind == EventKind::Group)
            checkGroup(event, *branch.scope.symbols);
        else if (event.source->kind == EventKind::Include)
            checkInclude(event, *branch.scope.symbols);
        else if (event.source->kind == EventKind::Function)
            checkSignature(event, branch);
        branch.scope.enter(*event.source);
        branch.isAllGroups = branch.isAllGroups && event.source->kind == EventKind::Group;
        for (const Instruction& condition : event.source->conditions)
            event.conditions.push_back(checkInstruction(condition, true, branch.scope));
        for (const Instruction& action : event.source->actions)
            event.actions.push_back(checkInstruction(action, false, branch.scope));
        checkConditionRoles(event, previous, branch);
        ++branch.depth;
        branch.scope.enter(event.source->children);
        event.children = checkEvents(event.source->children, branch);
    }

    int count_ = 0;
};

} // namespace

const CheckedInstruction* CheckedEvent::conditionWithRole(InstructionRole role) const {
    for (const CheckedInstruction& condition : conditions)
        if (!condition.source->isDisabled && condition.hasRole(role))
            return &condition;
    return nullptr;
}

bool CheckedEvent::isFaulty() const {
    const auto counts = [](const CheckedInstruction& each) { return !each.source->isDisabled && each.isFaulty(); };
    return hasErrors(diagnostics) || std::any_of(conditions.begin(), conditions.end(), counts) ||
           std::any_of(actions.begin(), actions.end(), counts);
}

std::vector<CheckedEvent> checkSheet(const Sheet& sheet, const Symbols& symbols) {
    return SheetChecker().checkEvents(sheet.events, {.scope = {&symbols}});
}

#ifdef __EMSCRIPTEN__
constexpr std::launch kOnAThreadIfAny = std::launch::deferred;
#else
constexpr std::launch kOnAThreadIfAny = std::launch::async | std::launch::deferred;
#endif

void checkSheetInParts(const Sheet& sheet, const Symbols& symbols,
                       const std::function<void(const std::vector<CheckedEvent>&)>& take) {
    const auto standsAlone = [](const Shared<Event>& event) {
        return event->kind != EventKind::Comment && event->kind != EventKind::Variable &&
               std::none_of(event->conditions.begin(), event->conditions.end(),
                            [](const Instruction& condition) { return sameName(condition.name, "else"); });
    };
    SheetChecker checker;
    auto first = sheet.events.begin();
    const auto checkNextPart = [&] {
        constexpr size_t kEventsPerPart = 200;
        auto end = first;
        for (size_t count = 0; end != sheet.events.end() && (count < kEventsPerPart || !standsAlone(*end)); ++end)
            count += 1 + (*end)->children.size();
        const auto length = static_cast<size_t>(end - first);
        return checker.checkEvents(
            std::span(sheet.events)
                .subspan(static_cast<size_t>(std::exchange(first, end) - sheet.events.begin()), length),
            sheet.events, {.scope = {&symbols}});
    };
    std::vector<CheckedEvent> part = checkNextPart();
    for (std::vector<CheckedEvent> taken; first != sheet.events.end();) {
        auto next = std::async(kOnAThreadIfAny, [&] {
            taken.clear();
            return checkNextPart();
        });
        take(part);
        std::vector<CheckedEvent> checked = next.get();
        taken = std::exchange(part, std::move(checked));
    }
    take(part);
}

std::optional<Message> faultInName(std::string_view name) {
    if (name.empty())
        return TR("Checker", "Type a name.");
    if (!isIdentifier(name))
        return Message(
            TR("Checker",
               "“{0}” cannot be a name. Use only letters, digits and underscores, and do not start with a digit."),
            std::string(name));
    if (isReservedName(name))
        return Message(TR("Checker", "“{0}” is reserved. Choose another name."), std::string(name));
    return std::nullopt;
}

} // namespace topple
