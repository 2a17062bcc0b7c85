#pragma once

#include "engine/events/runtime.h"

namespace topple {

std::uint64_t hashOfState(const Runtime& runtime);
// "layout", "variables" and "instances", the last in the order of their UIDs.
Fields reportOfState(Runtime& runtime, const Symbols& symbols);

} // namespace topple
