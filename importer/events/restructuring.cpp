#include "importer/events/restructuring.h"

#include "eventsheets/check_instruction.h"

namespace topple {
namespace {

bool startsWithElse(const Event& event) {
    return !event.conditions.empty() && event.conditions[0].fullName() == "System.else";
}

bool holdsTriggerOrFunction(const Event& event, const Symbols& symbols) {
    const auto isTrigger = [&](const Instruction& condition) {
        const InstructionDescriptor* descriptor = descriptorOf(condition, true, symbols);
        return descriptor != nullptr && descriptor->role == InstructionRole::Trigger;
    };
    return event.kind == EventKind::Function ||
           std::any_of(event.conditions.begin(), event.conditions.end(), isTrigger) ||
           std::any_of(event.children.begin(), event.children.end(),
                       [&](const Shared<Event>& child) { return holdsTriggerOrFunction(*child, symbols); });
}

// Only a single test that picks nothing and remembers nothing has one.
std::optional<Instruction> oppositeOf(const Event& event, const Symbols& symbols) {
    if (event.conditions.size() != 1 || event.conditions[0].object != "System")
        return std::nullopt;
    Instruction opposite = event.conditions[0];
    const InstructionDescriptor* descriptor = descriptorOf(opposite, true, symbols);
    if (descriptor == nullptr || !descriptor->canInvert() || descriptor->remembers)
        return std::nullopt;
    opposite.id = InstructionId::random();
    opposite.isInverted = !opposite.isInverted;
    return opposite;
}

// It takes along the conditions that it stood under.
Event liftedOutOf(const Event& parent, Event function) {
    std::vector<Instruction> above = parent.conditions;
    if (startsWithElse(parent))
        above.erase(above.begin());
    for (Instruction& condition : above)
        renewIds(condition);
    function.isAny = parent.isAny && function.conditions.empty();
    function.conditions.insert(function.conditions.begin(), above.begin(), above.end());
    function.isDisabled = function.isDisabled || parent.isDisabled;
    return function;
}

void takeFunctionsFrom(EventList& events, EventList& functions) {
    for (Shared<Event>& event : events) {
        if (event->kind == EventKind::Function)
            functions.push_back(event);
        else if (event->kind == EventKind::Group)
            takeFunctionsFrom(event.edit().children, functions);
    }
    std::erase_if(events, [](const Shared<Event>& each) { return each->kind == EventKind::Function; });
}

} // namespace

EventList restructured(const EventList& events, const Symbols& symbols) {
    EventList result;
    EventList lifted;
    const Event* previous = nullptr;
    for (auto each = events.begin(); each != events.end(); ++each) {
        Event event = **each;
        // Not between an event and its Else.
        if (!startsWithElse(event) && event.kind != EventKind::Comment) {
            result.insert(result.end(), lifted.begin(), lifted.end());
            lifted.clear();
        }
        const auto next = std::find_if(each + 1, events.end(),
                                       [](const Shared<Event>& later) { return later->kind != EventKind::Comment; });
        const bool endsChain =
            startsWithElse(event) && previous != nullptr && (next == events.end() || !startsWithElse(**next));
        if (const auto opposite =
                endsChain && holdsTriggerOrFunction(event, symbols) ? oppositeOf(*previous, symbols) : std::nullopt)
            event.conditions[0] = *opposite;
        event.children = restructured(event.children, symbols);
        if (event.kind == EventKind::Block) {
            EventList functions;
            takeFunctionsFrom(event.children, functions);
            for (const Shared<Event>& function : functions)
                lifted.emplace_back(liftedOutOf(event, *function));
            previous = &**each;
        }
        result.emplace_back(std::move(event));
    }
    result.insert(result.end(), lifted.begin(), lifted.end());
    return result;
}

} // namespace topple
