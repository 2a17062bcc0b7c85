#pragma once

#include "engine/events/runtime.h"

namespace topple {

// Leaves out events that are disabled or have errors. Adds slots to the runtime's state, but changes no value.
Program compileProgram(const Project& project, const Symbols& symbols, Runtime& runtime);

} // namespace topple
