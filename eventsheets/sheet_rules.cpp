#include "eventsheets/sheet_rules.h"

#include "eventsheets/check_instruction.h"

#include <algorithm>
#include <unordered_set>

namespace topple {
namespace {

enum class Rule { OneTrigger, NoTriggerUnderElse, OneElse, Invertible, Depth };

// By the rule, and the id of the event or condition that breaks it.
using Breaches = std::map<std::pair<Rule, std::uint64_t>, Message>;

struct Ancestry {
    size_t depth = 0;
    const InstructionDescriptor* trigger = nullptr;
    bool hasElse = false;
};

void findConditionBreaches(const Event& event, const Symbols& symbols, Ancestry& above, Breaches& found) {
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
        }
        if (descriptor->role == InstructionRole::Trigger && above.hasElse)
            add(Rule::NoTriggerUnderElse, TR("Checker", "A trigger cannot stand with or under Else."));
        if (descriptor->looksLikeTrigger() && above.trigger != nullptr)
            add(Rule::OneTrigger, {TR("Edits", "“{0}” and “{1}” are both triggers. An event and its sub-events can "
                                               "have only one between them."),
                                   above.trigger->name, descriptor->name});
        else if (descriptor->looksLikeTrigger())
            above.trigger = descriptor;
    }
}

void findBreaches(const Event& event, const Symbols& symbols, Ancestry above, Breaches& found) {
    if (++above.depth > kMaxEventDepth)
        found[{Rule::Depth, event.id.bits}] = {TR("Edits", "Sub-events can be at most {0} levels deep."),
                                               std::to_string(kMaxEventDepth)};
    findConditionBreaches(event, symbols, above, found);
    for (const Shared<Event>& child : event.children)
        findBreaches(*child, symbols, above, found);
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
        const auto comesFirst = [this](const Instruction& a, const Instruction& b) { return rankOf(a) < rankOf(b); };
        Event& edited = event.edit();
        if ((before == nullptr || before->conditions != edited.conditions) &&
            !std::is_sorted(edited.conditions.begin(), edited.conditions.end(), comesFirst)) {
            std::stable_sort(edited.conditions.begin(), edited.conditions.end(), comesFirst);
            hasReordered_ = true;
        }
        for (Shared<Event>& child : edited.children)
            sort(child);
    }

    bool hasReordered() const { return hasReordered_; }

private:
    int rankOf(const Instruction& condition) const {
        const InstructionDescriptor* descriptor = descriptorOf(condition, true, symbols_);
        if (descriptor != nullptr && descriptor->role == InstructionRole::Else)
            return 0;
        return descriptor != nullptr && descriptor->looksLikeTrigger() ? 1 : 2;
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
    for (const size_t index : eventsOnlyIn(draft, sheet)) {
        sorter.sort(draft.events[index]);
        findBreaches(*draft.events[index], symbols, {}, after);
    }

    for (const auto& [breach, why] : after)
        if (!before.contains(breach))
            return fail(Error{.cause = why});
    if (sorter.hasReordered() && draft == sheet)
        return fail(TR("Edits", "A trigger or Else always comes first in its event."));
    sheet = std::move(draft);
    return {};
}

} // namespace topple
