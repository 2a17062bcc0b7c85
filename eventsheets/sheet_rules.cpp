#include "eventsheets/sheet_rules.h"

#include "base/hash.h"
#include "eventsheets/check_instruction.h"

#include <algorithm>
#include <unordered_set>

namespace topple {
namespace {

enum class Rule {
    OneTrigger,
    NoTriggerUnderElse,
    NoTriggerInFunction,
    OneElse,
    NoLoopInOrBlock,
    Invertible,
    FunctionAtTop,
    OnlyInFunction,
    Depth,
};

// By the rule, and the id of the event or instruction that breaks it.
using Breaches = std::map<std::pair<Rule, std::uint64_t>, Message>;

struct Ancestry {
    size_t depth = 0;
    const InstructionDescriptor* trigger = nullptr;
    bool hasElse = false;
    bool isAllGroups = true;
    bool isInFunction = false;
};

void findTriggerBreaches(InstructionId id, const InstructionDescriptor& trigger, const InstructionDescriptor* rival,
                         const Ancestry& above, Breaches& found) {
    if (trigger.role == InstructionRole::Trigger && above.hasElse)
        found[{Rule::NoTriggerUnderElse, id.bits}] = TR("Checker", "A trigger cannot stand with or under Else.");
    if (trigger.role == InstructionRole::Trigger && above.isInFunction)
        found[{Rule::NoTriggerInFunction, id.bits}] = TR("Checker", "A trigger cannot stand in a function.");
    if (rival != nullptr)
        found[{Rule::OneTrigger, id.bits}] = {
            TR("Edits", "“{0}” and “{1}” are both triggers. An event and its sub-events can have only one between "
                        "them, unless they share an OR block."),
            rival->name, trigger.name};
}

void findConditionBreaches(const Event& event, const Symbols& symbols, Ancestry& above, Breaches& found) {
    const InstructionDescriptor* const inheritedTrigger = above.trigger;
    bool hasOwnElse = false;
    for (const Instruction& condition : event.conditions) {
        const InstructionDescriptor* descriptor = descriptorOf(condition, true, symbols);
        if (descriptor == nullptr)
            continue;
        const auto add = [&](Rule rule, Message why) { found[{rule, condition.id.bits}] = std::move(why); };
        if (condition.isInverted && !descriptor->canInvert())
            add(Rule::Invertible, {TR("Checker", "“{0}” cannot be inverted."), descriptor->name});
        if (condition.isDisabled)
            continue;
        if (descriptor->role == InstructionRole::Else) {
            if (std::exchange(hasOwnElse, true))
                add(Rule::OneElse, TR("Edits", "An event can have only one Else."));
            above.hasElse = true;
        } else if (descriptor->role == InstructionRole::Loop && event.isAny) {
            add(Rule::NoLoopInOrBlock, TR("Checker", "A loop cannot stand in an OR block. Put it in a sub-event."));
        } else if (descriptor->looksLikeTrigger()) {
            findTriggerBreaches(condition.id, *descriptor, event.isAny ? inheritedTrigger : above.trigger, above,
                                found);
            if (above.trigger == nullptr)
                above.trigger = descriptor;
        }
    }
}

void findFunctionBreaches(const Event& event, const Symbols& symbols, Ancestry& above, Breaches& found) {
    if (event.kind == EventKind::Function && !above.isAllGroups)
        found[{Rule::FunctionAtTop, event.id.bits}] =
            TR("Checker", "A function can only stand at the top of a sheet, or in a group.");
    above.isAllGroups = above.isAllGroups && event.kind == EventKind::Group;
    above.isInFunction = above.isInFunction || event.kind == EventKind::Function;
    if (above.isInFunction)
        return;
    for (const Instruction& action : event.actions)
        if (const InstructionDescriptor* descriptor = descriptorOf(action, false, symbols);
            descriptor != nullptr && descriptor->needsFunction)
            found[{Rule::OnlyInFunction, action.id.bits}] = {TR("Checker", "“{0}” can only be used in a function."),
                                                             descriptor->name};
}

void findBreaches(const Event& event, const Symbols& symbols, Ancestry above, Breaches& found) {
    if (++above.depth > kMaxEventDepth)
        found[{Rule::Depth, event.id.bits}] = {TR("Edits", "Sub-events can be at most {0} levels deep."),
                                               std::to_string(kMaxEventDepth)};
    findFunctionBreaches(event, symbols, above, found);
    findConditionBreaches(event, symbols, above, found);
    for (const Shared<Event>& child : event.children)
        findBreaches(*child, symbols, above, found);
}

// Otherwise an id comes from the place in the file, and the next edit above it would spoil the players' saved games.
// Unshares only the events that get one.
void giveLastingIds(Shared<Event>& event, const Symbols& symbols) {
    if (event->kind == EventKind::Variable && event->isStatic && event->savedId.isNull())
        event.edit().savedId = hexText(event->id.bits);
    for (const auto list : {&Event::conditions, &Event::actions}) {
        for (size_t index = 0; index < ((*event).*list).size(); ++index) {
            const Instruction& instruction = ((*event).*list)[index];
            const InstructionDescriptor* descriptor = descriptorOf(instruction, list == &Event::conditions, symbols);
            if (descriptor != nullptr && descriptor->remembers && instruction.savedId.isNull())
                (event.edit().*list)[index].savedId = hexText(instruction.id.bits);
        }
    }
    for (size_t index = 0; index < event->children.size(); ++index) {
        Shared<Event> child = event->children[index];
        giveLastingIds(child, symbols);
        if (!child.sharesWith(event->children[index]))
            event.edit().children[index] = std::move(child);
    }
}

// No rule reaches from one top-level event to another, so those that the two sheets share need no look.
std::vector<size_t> eventsOnlyIn(const Sheet& sheet, const Sheet& other) {
    std::unordered_set<const Event*> shared(other.events.size());
    for (const Shared<Event>& event : other.events)
        shared.insert(&*event);
    std::vector<size_t> indices;
    for (size_t index = 0; index < sheet.events.size(); ++index)
        if (!shared.contains(&*sheet.events[index]))
            indices.push_back(index);
    return indices;
}

class ConditionSorter {
public:
    explicit ConditionSorter(const Symbols& symbols) : symbols_(symbols) {}

    void rememberAsItWas(const Event& event) {
        earlier_[event.id] = &event;
        for (const Shared<Event>& child : event.children)
            rememberAsItWas(*child);
    }

    void sort(Shared<Event>& event) {
        const auto earlier = earlier_.find(event->id);
        const Event* before = earlier != earlier_.end() ? earlier->second : nullptr;
        if (before == &*event)
            return;
        Event& edited = event.edit();
        const auto comesFirst = [&](const Instruction& a, const Instruction& b) {
            return rankOf(a, edited) < rankOf(b, edited);
        };
        if ((before == nullptr || before->conditions != edited.conditions || before->isAny != edited.isAny) &&
            !std::is_sorted(edited.conditions.begin(), edited.conditions.end(), comesFirst)) {
            std::stable_sort(edited.conditions.begin(), edited.conditions.end(), comesFirst);
            hasReordered_ = true;
        }
        for (Shared<Event>& child : edited.children)
            sort(child);
    }

    bool hasReordered() const { return hasReordered_; }

private:
    int rankOf(const Instruction& condition, const Event& event) const {
        const InstructionDescriptor* descriptor = descriptorOf(condition, true, symbols_);
        if (descriptor != nullptr && descriptor->role == InstructionRole::Else)
            return 0;
        return descriptor != nullptr && descriptor->looksLikeTrigger() && !event.isAny ? 1 : 2;
    }

    const Symbols& symbols_;
    std::map<EventId, const Event*> earlier_;
    bool hasReordered_ = false;
};

} // namespace

Status editUnderRules(Sheet& sheet, const Symbols& symbols, const std::function<Status(Sheet& draft)>& edit) {
    Sheet draft = sheet;
    if (Status status = edit(draft); !status)
        return status;

    ConditionSorter sorter(symbols);
    Breaches before;
    for (const size_t index : eventsOnlyIn(sheet, draft)) {
        sorter.rememberAsItWas(*sheet.events[index]);
        findBreaches(*sheet.events[index], symbols, {}, before);
    }
    Breaches after;
    const std::vector<size_t> changed = eventsOnlyIn(draft, sheet);
    for (const size_t index : changed) {
        sorter.sort(draft.events[index]);
        findBreaches(*draft.events[index], symbols, {}, after);
    }

    for (const auto& [breach, why] : after)
        if (!before.contains(breach))
            return fail(Error{.cause = why});
    if (draft == sheet)
        return sorter.hasReordered() ? fail(TR("Edits", "A trigger or Else always comes first in its event."))
                                     : Status();
    for (const size_t index : changed)
        giveLastingIds(draft.events[index], symbols);
    sheet = std::move(draft);
    return {};
}

} // namespace topple
