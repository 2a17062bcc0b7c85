#pragma once

#include "base/result.h"
#include "eventsheets/references.h"
#include "model/project.h"

// Edits of what sheets declare by name: functions and groups. Every use follows.
namespace topple {

void renameSheetInIncludes(Project& draft, std::string_view from, const std::string& to);

// These two are for a declaration as it is about to be: a new one, or an edit of the one with the same id.
// They let through a name that it has already, so that a faulty project can be edited.
Status checkGroupName(const Symbols& symbols, const Event& group);
Status checkFunctionNames(const Project& project, const Symbols& symbols, const Event& function,
                          const ParameterOrigins& origins);

// These take all but the conditions, actions and sub-events from `edited`, whose id says which one it is.
Status redefineGroup(Project& draft, const Catalogue& catalogue, const Event& edited);
Status redefineFunction(Project& draft, const Catalogue& catalogue, const Event& edited,
                        const ParameterOrigins& origins);

// For events about to be pasted: numbers the functions and groups whose names are in use, and their uses among them.
void giveUnusedNames(EventList& arriving, const Symbols& symbols);

// Null when no sheet holds that event.
const Sheet* sheetOfEvent(const Project& project, EventId event);

} // namespace topple
