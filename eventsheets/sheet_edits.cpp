#include "eventsheets/sheet_edits.h"

#include "eventsheets/sheet_rules.h"

#include <algorithm>

namespace topple {
namespace {

using Side = SheetSpot::Side;

Event& editEventAt(Sheet& sheet, const EventPath& path) {
    return editSiblingsAt(sheet, path)[path.back()].edit();
}

template <class List>
void insertAt(List& list, size_t index, const List& more) {
    list.insert(list.begin() + static_cast<std::ptrdiff_t>(index), more.begin(), more.end());
}

Status placeEvents(Sheet& sheet, const EventList& events, const SheetSpot& spot) {
    const EventPath path = pathOfEvent(sheet, spot.event);
    if (path.empty()) {
        insertAt(sheet.events, sheet.events.size(), events);
    } else if (spot.side != Side::Inside) {
        insertAt(editSiblingsAt(sheet, path), path.back() + (spot.side == Side::After ? 1 : 0), events);
    } else if (Event& parent = editEventAt(sheet, path); parent.holdsEvents()) {
        insertAt(parent.children, parent.children.size(), events);
    } else {
        return fail(TR("Edits", "Only an event, a group or a function can have sub-events."));
    }
    return {};
}

void placeInstructions(std::vector<Instruction>& list, const std::vector<Instruction>& more, const SheetSpot& spot) {
    size_t at = list.size();
    for (size_t index = 0; index < list.size(); ++index)
        if (list[index].id == spot.instruction)
            at = index + (spot.side == Side::Before ? 0 : 1);
    insertAt(list, at, more);
}

Status placeClip(Sheet& sheet, const SheetClip& clip, const SheetSpot& spot) {
    if (!clip.conditions.empty() || !clip.actions.empty()) {
        Event* event = editEvent(sheet, spot.event);
        if (event == nullptr || !event->holdsInstructions())
            return fail(TR("Edits", "Conditions and actions can only go into an event. Select one first."));
        placeInstructions(event->conditions, clip.conditions, spot);
        placeInstructions(event->actions, clip.actions, spot);
    }
    return clip.events.empty() ? Status() : placeEvents(sheet, clip.events, spot);
}

// Each selected item changes places with the unselected one next to it, so a run of them moves as one.
template <class Iterator, class IsSelected>
void shiftTowardFront(const Iterator& begin, const Iterator& end, IsSelected isSelected) {
    for (Iterator item = begin; item != end; ++item)
        if (item != begin && isSelected(*item) && !isSelected(*(item - 1)))
            std::iter_swap(item, item - 1);
}

template <class List, class IsSelected>
void shiftWithin(List& list, bool isUp, IsSelected isSelected) {
    if (isUp)
        shiftTowardFront(list.begin(), list.end(), isSelected);
    else
        shiftTowardFront(list.rbegin(), list.rend(), isSelected);
}

void shiftSelection(Sheet& sheet, const SheetSelection& selection, bool isUp) {
    // The deepest first, because shifting a list changes the paths that lead through it.
    std::set<EventPath, std::greater<>> firstSiblings;
    for (EventPath& path : pathsOf(sheet, selection)) {
        Event& event = editEventAt(sheet, path);
        for (auto* list : {&event.conditions, &event.actions})
            shiftWithin(*list, isUp, [&](const Instruction& each) { return selection.instructions.contains(each.id); });
        path.back() = 0;
        firstSiblings.insert(path);
    }
    for (const EventPath& path : firstSiblings)
        shiftWithin(editSiblingsAt(sheet, path), isUp,
                    [&](const Shared<Event>& each) { return selection.events.contains(each->id); });
}

// A selected condition or action takes its event along.
SheetSelection wholeEventsAt(const Sheet& sheet, const std::vector<EventPath>& paths) {
    SheetSelection selection;
    for (const EventPath& path : paths)
        selection.events.insert(siblingsAt(sheet, path)[path.back()]->id);
    return selection;
}

// Clears them if all are set, and otherwise sets them.
void toggleTogether(const std::vector<bool*>& flags) {
    const bool isAnyClear = std::any_of(flags.begin(), flags.end(), [](const bool* flag) { return !*flag; });
    for (bool* flag : flags)
        *flag = isAnyClear;
}

Result<SheetSpot> spotOneLevelFrom(const Sheet& sheet, EventPath path, SheetStep step) {
    if (step == SheetStep::Outdent) {
        path.pop_back();
        if (path.empty())
            return fail(TR("Edits", "This is not a sub-event, so it cannot move further out."));
        return SheetSpot{siblingsAt(sheet, path)[path.back()]->id, Side::After};
    }
    const EventList& siblings = siblingsAt(sheet, path);
    for (size_t index = path.back(); index-- > 0;)
        if (siblings[index]->holdsEvents())
            return SheetSpot{siblings[index]->id, Side::Inside};
    return fail(TR("Edits", "There is no event above this one, at the same level, for it to go into."));
}

} // namespace

Status insertClip(Sheet& sheet, const Symbols& symbols, const SheetClip& clip, const SheetSpot& spot) {
    return editUnderRules(sheet, symbols, [&](Sheet& draft) { return placeClip(draft, clip, spot); });
}

Status moveSelection(Sheet& sheet, const Symbols& symbols, const SheetSelection& selection, const SheetSpot& spot) {
    const bool isBesideItself = selection.instructions.contains(spot.instruction) ||
                                (selection.events.contains(spot.event) && spot.side != Side::Inside);
    if (isBesideItself)
        return {};
    return editUnderRules(sheet, symbols, [&](Sheet& draft) -> Status {
        removeSelection(draft, selection);
        if (spot.event && findEvent(draft, spot.event) == nullptr)
            return fail(TR("Edits", "An event cannot go inside itself."));
        return placeClip(draft, clipOf(sheet, selection), spot);
    });
}

Status stepSelection(Sheet& sheet, const Symbols& symbols, const SheetSelection& selection, SheetStep step) {
    if (step == SheetStep::Up || step == SheetStep::Down)
        return editUnderRules(sheet, symbols, [&](Sheet& draft) {
            shiftSelection(draft, selection, step == SheetStep::Up);
            return Status();
        });
    const std::vector<EventPath> paths = pathsOf(sheet, selection);
    if (paths.empty())
        return {};
    return spotOneLevelFrom(sheet, paths.front(), step).and_then([&](const SheetSpot& spot) {
        return moveSelection(sheet, symbols, wholeEventsAt(sheet, paths), spot);
    });
}

Status wrapSelection(Sheet& sheet, const Symbols& symbols, const SheetSelection& selection, Event group) {
    const std::vector<EventPath> paths = pathsOf(sheet, selection);
    if (paths.empty())
        return {};
    const SheetSelection events = wholeEventsAt(sheet, paths);
    group.children = clipOf(sheet, events).events;
    return editUnderRules(sheet, symbols, [&](Sheet& draft) {
        removeSelection(draft, events);
        insertAt(editSiblingsAt(draft, paths.front()), paths.front().back(), EventList{group});
        return Status();
    });
}

void removeSelection(Sheet& sheet, const SheetSelection& selection) {
    // From the last, so that the paths still to come stay good.
    for (std::vector<EventPath> paths = pathsOf(sheet, selection); !paths.empty(); paths.pop_back()) {
        const EventPath& path = paths.back();
        EventList& siblings = editSiblingsAt(sheet, path);
        const auto event = siblings.begin() + static_cast<std::ptrdiff_t>(path.back());
        if (selection.events.contains((*event)->id)) {
            siblings.erase(event);
            continue;
        }
        for (auto* list : {&event->edit().conditions, &event->edit().actions})
            std::erase_if(*list, [&](const Instruction& each) { return selection.instructions.contains(each.id); });
    }
}

Status replaceInstruction(Sheet& sheet, const Symbols& symbols, const Instruction& instruction) {
    return editUnderRules(sheet, symbols, [&](Sheet& draft) {
        for (const EventPath& path : pathsOf(draft, {.instructions = {instruction.id}}))
            *findInstruction(editEventAt(draft, path), instruction.id) = instruction;
        return Status();
    });
}

Status toggleInverted(Sheet& sheet, const Symbols& symbols, const SheetSelection& selection) {
    return editUnderRules(sheet, symbols, [&](Sheet& draft) -> Status {
        bool hasInverted = false;
        for (const EventPath& path : pathsOf(draft, selection)) {
            Event& event = editEventAt(draft, path);
            const bool meansItsCondition = selection.events.contains(event.id) && event.conditions.size() == 1;
            for (Instruction& condition : event.conditions) {
                if (meansItsCondition || selection.instructions.contains(condition.id)) {
                    condition.isInverted = !condition.isInverted;
                    hasInverted = true;
                }
            }
        }
        return hasInverted ? Status() : fail(TR("Edits", "Select the condition that you want to invert."));
    });
}

Status toggleOrBlock(Sheet& sheet, const Symbols& symbols, const SheetSelection& selection) {
    return editUnderRules(sheet, symbols, [&](Sheet& draft) {
        std::vector<bool*> flags;
        for (const EventPath& path : pathsOf(draft, selection))
            if (Event& event = editEventAt(draft, path); event.holdsInstructions())
                flags.push_back(&event.isAny);
        toggleTogether(flags);
        return Status();
    });
}

Status toggleDisabled(Sheet& sheet, const Symbols& symbols, const SheetSelection& selection) {
    return editUnderRules(sheet, symbols, [&](Sheet& draft) {
        std::vector<bool*> flags;
        for (const EventPath& path : pathsOf(draft, selection)) {
            Event& event = editEventAt(draft, path);
            if (selection.events.contains(event.id))
                flags.push_back(&event.isDisabled);
            for (auto* list : {&event.conditions, &event.actions})
                for (Instruction& instruction : *list)
                    if (selection.instructions.contains(instruction.id))
                        flags.push_back(&instruction.isDisabled);
        }
        toggleTogether(flags);
        return Status();
    });
}

} // namespace topple
