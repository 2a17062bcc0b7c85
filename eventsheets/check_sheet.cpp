#include "eventsheets/check_sheet.h"

#include "base/json.h"
#include "base/names.h"

namespace topple {
namespace {

// What stands above an event in its branch.
struct Branch {
    Scope scope;
    size_t depth = 0;
    bool hasTrigger = false;
    bool hasPolledTrigger = false;
    bool hasElse = false;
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

void checkTrigger(CheckedEvent& event, bool isPolled, Branch& branch) {
    if (!isPolled && branch.hasTrigger)
        report(event, Severity::Error,
               TR("Checker", "An event can have only one trigger, and cannot be inside another event that has one."));
    else if (!isPolled && branch.hasElse)
        report(event, Severity::Error, TR("Checker", "A trigger cannot stand with or under Else."));
    else if (branch.hasTrigger || branch.hasPolledTrigger)
        report(event, Severity::Warning,
               TR("Checker",
                  "Both triggers would have to happen in the same frame. “Is overlapping” may be what you want."));
    (isPolled ? branch.hasPolledTrigger : branch.hasTrigger) = true;
}

void checkConditionRoles(CheckedEvent& event, const CheckedEvent* previous, Branch& branch) {
    bool isFirst = true;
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
            checkTrigger(event, condition.hasRole(InstructionRole::PolledTrigger), branch);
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
    for (const Field& field : event.source->unknown) {
        // Running an OR block as if it were an ordinary event would give a wrong game in silence.
        if (sameName(field.name, "any") && asFlag(field.value).value_or(true))
            report(event, Severity::Error, TR("Checker", "This version of Topple cannot run OR blocks."));
        else if (!sameName(field.name, "any") && !field.name.starts_with('$'))
            report(event, Severity::Warning,
                   withSuggestion({TR("Checker", "“{0}” is not known here, and is ignored."), field.name}, field.name,
                                  {"when", "then", "events", "disabled", "value"}));
    }
}

class SheetChecker {
public:
    std::vector<CheckedEvent> checkEvents(const EventList& events, const Branch& branch) {
        std::vector<CheckedEvent> checked;
        checked.reserve(events.size());
        const CheckedEvent* previous = nullptr;
        for (const Shared<Event>& event : events) {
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
            } else if (event->kind == EventKind::Block) {
                checkBlock(result, previous, branch);
                previous = &result;
            }
        }
        return checked;
    }

private:
    void checkBlock(CheckedEvent& event, const CheckedEvent* previous, Branch branch) {
        event.number = ++count_;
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
