#pragma once

#include "base/result.h"
#include "eventsheets/symbols.h"

#include <functional>

namespace topple {

// The one gate for changes to a sheet's shape, so that dragging and pasting allow nothing that the dialog refuses.
// It puts Else and triggers first in the events whose conditions changed. It refuses, leaving the sheet as it was:
// a second trigger in a branch, a trigger under Else, a second Else, an inverted condition that has no opposite, and
// more than kMaxEventDepth levels. A fault that was there before is let through, so a broken sheet can be mended.
Status editUnderRules(Sheet& sheet, const Symbols& symbols, const std::function<Status(Sheet& draft)>& edit);

} // namespace topple
