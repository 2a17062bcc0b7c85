#pragma once

#include "engine/events/runtime.h"

namespace topple {

// What the running event is about, as this instance sees it. All zero if it has no part in that.
Touch touchAsSeenBy(const Runtime& runtime, Instance self);

} // namespace topple
