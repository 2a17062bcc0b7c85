#include "editor/sheet/sheet_arrivals.h"

#include "eventsheets/sheet_changes.h"

namespace topple {
namespace {

// The events that differ between two sheets.
struct DifferingEvents {
    std::vector<const Event*> branches; // With all that is within them.
    std::vector<const Event*> singles;  // Both sheets have these. Their sub-events are listed apart.
};

void collectDiffering(const EventList& then, const EventList& now, DifferingEvents& earlier, DifferingEvents& latest) {
    const ListChanges changes = changesBetween(then, now);
    for (const size_t index : changes.gone)
        earlier.branches.push_back(&*then[index]);
    for (const size_t index : changes.arrived)
        latest.branches.push_back(&*now[index]);
    for (const ListChanges::Edited& edited : changes.edited) {
        earlier.singles.push_back(&*then[edited.before]);
        latest.singles.push_back(&*now[edited.after]);
        collectDiffering(then[edited.before]->children, now[edited.after]->children, earlier, latest);
    }
}

void collectInstructionIds(const Event& event, const SheetSelection& known, SheetSelection& ids) {
    for (const auto* list : {&event.conditions, &event.actions})
        for (const Instruction& instruction : *list)
            if (!known.instructions.contains(instruction.id))
                ids.instructions.insert(instruction.id);
}

// Adds the ids that are not in `known`. It looks within an event that it adds only if `isDeep`.
void collectIds(const Event& event, const SheetSelection& known, bool isDeep, SheetSelection& ids) {
    if (!known.events.contains(event.id)) {
        ids.events.insert(event.id);
        if (!isDeep)
            return;
    }
    collectInstructionIds(event, known, ids);
    for (const Shared<Event>& child : event.children)
        collectIds(*child, known, isDeep, ids);
}

SheetSelection idsOf(const DifferingEvents& events, const SheetSelection& known, bool isDeep) {
    SheetSelection ids;
    for (const Event* event : events.branches)
        collectIds(*event, known, isDeep, ids);
    for (const Event* event : events.singles)
        collectInstructionIds(*event, known, ids);
    return ids;
}

} // namespace

SheetSelection arrivalsIn(const Sheet& latest, const Sheet& earlier) {
    DifferingEvents then;
    DifferingEvents now;
    collectDiffering(earlier.events, latest.events, then, now);
    if (now.branches.empty() && now.singles.empty())
        return {};
    return idsOf(now, idsOf(then, {}, true), false);
}

} // namespace topple
