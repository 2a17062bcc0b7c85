#pragma once

#include "eventsheets/descriptors.h"

namespace topple {

// Every object kind and behavior that the engine can play. Made once, and never changed.
const Catalogue& builtInCatalogue();

} // namespace topple
