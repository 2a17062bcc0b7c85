#pragma once

#include "engine/events/runtime.h"

namespace topple {

struct Alternative {
    CompiledInstruction condition;
    std::optional<Pickable> self;
};

// The conditions of an OR block. Each is tested from the same picks, and the result is the union of what they keep.
// One that runs the rest of the event itself, as "On collision" does, counts as false.
CompiledInstruction anyOf(std::vector<Alternative> alternatives);

} // namespace topple
