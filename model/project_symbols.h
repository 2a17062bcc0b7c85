#pragma once

#include "eventsheets/symbols.h"
#include "model/project.h"

namespace topple {

// The result points into the catalogue, but not into the project.
Symbols symbolsOf(const Project& project, const Catalogue& catalogue);

// What the conditions and actions of an event can see, in whichever sheet it is. With none, what all events can.
Scope scopeOfEvent(const Project& project, const Symbols& symbols, EventId event);

} // namespace topple
