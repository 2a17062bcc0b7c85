#pragma once

#include "eventsheets/sheet_clip.h"
#include "eventsheets/symbols.h"
#include "model/project.h"

namespace topple {

// The events to change: those of every sheet, of one, or the selected ones of that with their sub-events.
struct EventRange {
    SheetId sheet;
    SheetSelection selection;
};

// The objects and families that those events name, the most used first. Those that are gone count too.
std::vector<std::string> objectsUsedIn(const Project& project, const Symbols& symbols, const EventRange& range);

// Makes the events use another object or family, and gives how many conditions and actions that changed. It is refused
// if one of them needs something that the other does not have.
Result<size_t> replaceObject(Project& draft, const Symbols& symbols, const EventRange& range, const std::string& from,
                             const std::string& to);

} // namespace topple
