#pragma once

#include "eventsheets/sheet_clip.h"

namespace topple {

// The events, conditions and actions that `earlier` did not have. A new event stands for all that is within it.
SheetSelection arrivalsIn(const Sheet& latest, const Sheet& earlier);

} // namespace topple
