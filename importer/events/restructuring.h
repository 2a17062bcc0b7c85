#pragma once

#include "eventsheets/symbols.h"

namespace topple {

// Says in another way what Construct allows and Topple does not: a function under another event, and a trigger under
// an Else.
EventList restructured(const EventList& events, const Symbols& symbols);

} // namespace topple
