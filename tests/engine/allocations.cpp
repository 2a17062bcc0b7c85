#include "tests/engine/allocations.h"

#include <cstdlib>
#include <malloc.h>
#include <new>

namespace topple {
namespace {

thread_local Allocations counted; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

} // namespace

Allocations allocationsSoFar() {
    return counted;
}

} // namespace topple

[[gnu::noinline]] void* operator new(size_t bytes) {
    void* memory = std::malloc(bytes);
    if (memory == nullptr)
        throw std::bad_alloc();
    ++topple::counted.count;
    topple::counted.heldBytes += static_cast<std::ptrdiff_t>(malloc_usable_size(memory));
    return memory;
}

// AddressSanitizer has its own, which would not match the `delete` below.
void* operator new(size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    try {
        return operator new(bytes);
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    topple::counted.heldBytes -= static_cast<std::ptrdiff_t>(malloc_usable_size(memory));
    std::free(memory);
}

void operator delete(void* memory, size_t /*bytes*/) noexcept {
    operator delete(memory);
}
