#pragma once

#include "engine/events/runtime.h"

// Conditions about two objects. The finders add to the runtime's scratch pairs; an instance is never its own pair.
namespace topple {

struct TypePair {
    TypeIndex a;
    TypeIndex b;
};

void findOverlaps(Runtime& runtime, TypePair types);

enum class ContactFilter { AnyThisFrame, StillTouching };
void findContacts(Runtime& runtime, TypePair types, ContactFilter filter);

// Narrows both objects to the instances in the scratch pairs. Inverted, it keeps the As that are in none.
bool narrowToPairs(Runtime& runtime, TypePair types, bool isInverted);

} // namespace topple
