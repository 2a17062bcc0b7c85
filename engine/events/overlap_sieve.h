#pragma once

#include "engine/events/runtime.h"

namespace topple {

// For a “For each” that goes on to ask for an overlap, and moves nothing: the positions among its picks whose passes
// can get past that, found in one search. They are a list of the Picks. Nothing for any other loop.
std::optional<Pick> passesThatOverlap(Runtime& runtime, const RestOfEvent& rest, Pickable type);

} // namespace topple
