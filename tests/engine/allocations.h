#pragma once

#include <cstddef>

// A program that links this counts what its own thread takes with `new`.
namespace topple {

struct Allocations {
    size_t count = 0;
    std::ptrdiff_t heldBytes = 0;
};

Allocations allocationsSoFar();

} // namespace topple
