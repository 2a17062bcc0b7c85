#pragma once

#include "engine/events/runtime.h"

// Conditions about two objects. The finders add to the runtime's scratch pairs; an instance is never its own pair.
namespace topple {

// Those of the scratch touches whose instances are both picked. The others are removed.
void findPairsOfTouches(Runtime& runtime, PickablePair types);

// The positions on that side of the scratch pairs, each once and in order, as a list of the Picks.
Pick pairedPositions(Runtime& runtime, Row PickedPair::* side);

// Narrows both objects to the instances in the scratch pairs. Inverted, it keeps the As that are in none.
bool narrowToPairs(Runtime& runtime, PickablePair types, bool isInverted);

} // namespace topple
