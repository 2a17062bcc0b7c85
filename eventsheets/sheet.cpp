#include "eventsheets/sheet.h"

#include "base/text.h"

namespace topple {
namespace {

bool searchEvents(const EventList& events, EventId id, EventPath& path) {
    for (size_t index = 0; index < events.size(); ++index) {
        path.push_back(index);
        if (events[index]->id == id || searchEvents(events[index]->children, id, path))
            return true;
        path.pop_back();
    }
    return false;
}

template <class EventType>
auto searchInstructions(EventType& event, InstructionId id) -> decltype(event.actions.data()) {
    for (auto* list : {&event.conditions, &event.actions})
        for (auto& instruction : *list)
            if (instruction.id == id)
                return &instruction;
    return nullptr;
}

} // namespace

bool Instruction::isCall() const {
    return behavior.empty() && sameName(object, kFunctionsObject);
}

std::string Instruction::fullName() const {
    return object + "." + (behavior.empty() ? "" : behavior + ".") + name;
}

EventPath pathOfEvent(const Sheet& sheet, EventId id) {
    EventPath path;
    searchEvents(sheet.events, id, path);
    return path;
}

const Event* findEvent(const Sheet& sheet, EventId id) {
    const EventPath path = pathOfEvent(sheet, id);
    return path.empty() ? nullptr : &*siblingsAt(sheet, path)[path.back()];
}

Event* editEvent(Sheet& sheet, EventId id) {
    const EventPath path = pathOfEvent(sheet, id);
    return path.empty() ? nullptr : &editSiblingsAt(sheet, path)[path.back()].edit();
}

const EventList& siblingsAt(const Sheet& sheet, const EventPath& path) {
    const EventList* list = &sheet.events;
    for (size_t level = 0; level + 1 < path.size(); ++level)
        list = &list->at(path[level])->children;
    return *list;
}

EventList& editSiblingsAt(Sheet& sheet, const EventPath& path) {
    EventList* list = &sheet.events;
    for (size_t level = 0; level + 1 < path.size(); ++level)
        list = &list->at(path[level]).edit().children;
    return *list;
}

Instruction* findInstruction(Event& event, InstructionId id) {
    return searchInstructions(event, id);
}

const Instruction* findInstruction(const Event& event, InstructionId id) {
    return searchInstructions(event, id);
}

void renewIds(Instruction& instruction) {
    instruction.id = InstructionId::random();
    instruction.savedId = {};
}

void renewIds(Event& event) {
    event.id = EventId::random();
    event.savedId = {};
    for (auto* list : {&event.conditions, &event.actions})
        for (Instruction& instruction : *list)
            renewIds(instruction);
    for (Shared<Event>& child : event.children)
        renewIds(child.edit());
}

} // namespace topple
