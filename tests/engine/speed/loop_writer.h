#pragma once

#include "tests/support/projects.h"

namespace topple {

// A game of loops, functions, Else chains and variables, over objects, a family and a container. Much of it can run in
// lanes, and the rest only just cannot.
Project writeLoops(std::uint64_t seed);

} // namespace topple
