#pragma once

#include "engine/events/runtime.h"

namespace topple::effects {

// Does now what Bound to layout will do later in the frame, if the instance has that.
void confineEarly(Runtime& runtime, Instance instance);

} // namespace topple::effects
