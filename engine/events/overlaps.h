#pragma once

#include "engine/events/runtime.h"

namespace topple {

// Fills the scratch's broad phase with the boxes of the picked instances.
void indexPicked(Runtime& runtime, Pickable type, size_t expectedQueries);

// Adds to the scratch's pairs, in no particular order. An instance is never its own pair.
void findOverlaps(Runtime& runtime, PickablePair types);

} // namespace topple
