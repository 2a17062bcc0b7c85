#pragma once

#include "engine/events/numbered.h"

namespace topple {

Parameter<NumberOrName> elementParameter();

// From 0. Nothing, after a warning, if the body has no such element.
std::optional<size_t> elementOf(Runtime& runtime, Instance self, const NumberOrName& which);

} // namespace topple
