#pragma once

#include "base/result.h"
#include "eventsheets/symbols.h"

#include <functional>

namespace topple {

// The one gate for changes to a sheet's shape, so that dragging and pasting allow nothing that the dialog refuses.
// It puts Else and triggers first in the events whose conditions changed, and gives a lasting id to what goes into
// saved games. It refuses, leaving the sheet as it was:
// - a second trigger in a branch, unless both are in one OR block, and a trigger under Else or in a function;
// - a second Else, a loop in an OR block, and an inverted condition that has no opposite;
// - a function under anything but groups, and outside a function what only a function can do;
// - more than kMaxEventDepth levels.
// A fault that was there before is let through, so a broken sheet can be mended.
Status editUnderRules(Sheet& sheet, const Symbols& symbols, const std::function<Status(Sheet& draft)>& edit);

} // namespace topple
