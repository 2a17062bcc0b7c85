#pragma once

#include "base/result.h"
#include "eventsheets/sheet.h"

namespace topple {

// An event stands for its sub-events too.
struct SheetSelection {
    std::set<EventId> events;
    std::set<InstructionId> instructions;

    bool empty() const { return events.empty() && instructions.empty(); }
    bool operator==(const SheetSelection&) const = default;
};

// Parts of a sheet on their way to another place.
struct SheetClip {
    EventList events;
    std::vector<Instruction> conditions;
    std::vector<Instruction> actions;

    bool empty() const { return events.empty() && conditions.empty() && actions.empty(); }
};

// The events that are selected, or hold a selected instruction, in reading order. None is within a selected event.
std::vector<EventPath> pathsOf(const Sheet& sheet, const SheetSelection& selection);

// In reading order, with the ids that they have in the sheet.
SheetClip clipOf(const Sheet& sheet, const SheetSelection& selection);
SheetSelection selectionOf(const SheetClip& clip);
void renewIds(SheetClip& clip);

// For the clipboard: the file format's own JSON, so that events paste between projects.
std::string clipJson(const SheetClip& clip);
// With new ids.
Result<SheetClip> readClip(std::string_view json);

} // namespace topple
