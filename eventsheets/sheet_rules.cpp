#include "eventsheets/sheet_rules.h"

#include "base/hash.h"
#include "eventsheets/check_instruction.h"
#include "eventsheets/sheet_changes.h"

#include <algorithm>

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

// Makes `above` that of its sub-events.
void findOwnBreaches(const Event& event, const Symbols& symbols, Ancestry& above, Breaches& found) {
    if (++above.depth > kMaxEventDepth)
        found[{Rule::Depth, event.id.bits}] = {TR("Edits", "Sub-events can be at most {0} levels deep."),
                                               std::to_string(kMaxEventDepth)};
    findFunctionBreaches(event, symbols, above, found);
    findConditionBreaches(event, symbols, above, found);
}

void findBreaches(const Event& event, const Symbols& symbols, Ancestry above, Breaches& found) {
    findOwnBreaches(event, symbols, above, found);
    for (const Shared<Event>& child : event.children)
        findBreaches(*child, symbols, above, found);
}

// Otherwise an id comes from the place in the file, and the next edit above it would spoil the players' saved games.
// Unshares only the events that get one.
void giveOwnLastingIds(Shared<Event>& event, const Symbols& symbols) {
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
}

void giveLastingIds(Shared<Event>& event, const Symbols& symbols) {
    giveOwnLastingIds(event, symbols);
    for (size_t index = 0; index < event->children.size(); ++index) {
        Shared<Event> child = event->children[index];
        giveLastingIds(child, symbols);
        if (!child.sharesWith(event->children[index]))
            event.edit().children[index] = std::move(child);
    }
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

// Rules only reach down from an event to its sub-events. So an event that both sheets share, under ancestors that
// still say the same, needs no look.
class EditReview {
public:
    EditReview(const Sheet& sheet, Sheet& draft, const Symbols& symbols)
        : draft_(draft), symbols_(symbols), sorter_(symbols) {
        compare(sheet.events, draft.events, {}, {});
        for (const Branch& branch : branches_) {
            Shared<Event>& event = eventAt(branch.path);
            sorter_.sort(event);
            findBreaches(*event, symbols_, branch.above, after_);
        }
    }

    Status verdict() const {
        for (const auto& [breach, why] : after_)
            if (!before_.contains(breach))
                return fail(Error{.cause = why});
        return {};
    }

    bool hasReordered() const { return sorter_.hasReordered(); }

    void giveIds() {
        for (const EventPath& path : touched_)
            giveOwnLastingIds(eventAt(path), symbols_);
        for (const Branch& branch : branches_)
            giveLastingIds(eventAt(branch.path), symbols_);
    }

private:
    struct Branch {
        EventPath path;
        Ancestry above;
    };

    Shared<Event>& eventAt(const EventPath& path) { return editSiblingsAt(draft_, path)[path.back()]; }

    void noteGone(const Event& event, const Ancestry& above) {
        sorter_.rememberAsItWas(event);
        findBreaches(event, symbols_, above, before_);
    }

    void compare(const EventList& before, const EventList& after, EventPath path, const Ancestry& above) {
        const ListChanges changes = changesBetween(before, after);
        path.push_back(0);
        for (const size_t index : changes.gone)
            noteGone(*before[index], above);
        for (const size_t index : changes.arrived) {
            path.back() = index;
            branches_.push_back({path, above});
        }
        for (const ListChanges::Edited& edited : changes.edited) {
            path.back() = edited.after;
            compare(*before[edited.before], *after[edited.after], path, above);
        }
    }

    void compare(const Event& before, const Event& after, const EventPath& path, Ancestry above) {
        if (before.kind != after.kind || before.isAny != after.isAny || before.conditions != after.conditions) {
            noteGone(before, above);
            branches_.push_back({path, above});
            return;
        }
        Ancestry same = above;
        findOwnBreaches(before, symbols_, same, before_);
        findOwnBreaches(after, symbols_, above, after_);
        touched_.push_back(path);
        compare(before.children, after.children, path, above);
    }

    Sheet& draft_;
    const Symbols& symbols_;
    ConditionSorter sorter_;
    Breaches before_;
    Breaches after_;
    std::vector<Branch> branches_;   // Of the draft: new in their places, or with other conditions.
    std::vector<EventPath> touched_; // Changed in a way that means nothing to their sub-events.
};

} // namespace

Status editUnderRules(Sheet& sheet, const Symbols& symbols, const std::function<Status(Sheet& draft)>& edit) {
    Sheet draft = sheet;
    if (Status status = edit(draft); !status)
        return status;
    EditReview review(sheet, draft, symbols);
    if (Status status = review.verdict(); !status)
        return status;
    if (draft == sheet)
        return review.hasReordered() ? fail(TR("Edits", "A trigger or Else always comes first in its event."))
                                     : Status();
    review.giveIds();
    sheet = std::move(draft);
    return {};
}

} // namespace topple
