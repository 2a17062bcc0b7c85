#include "editor/core/allocator.h"

#include <cstdlib>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace topple {

void tuneAllocator() {
#ifdef __GLIBC__
    constexpr int kMegabyte = 1 << 20;
    // NOLINTBEGIN(concurrency-mt-unsafe): it is called before there are threads.
    mallopt(M_TOP_PAD, 16 * kMegabyte);
    // Setting one stops these two from adapting, so they get the highest values that they would reach.
    mallopt(M_MMAP_THRESHOLD, 32 * kMegabyte);
    mallopt(M_TRIM_THRESHOLD, 64 * kMegabyte);
    // NOLINTEND(concurrency-mt-unsafe)
#endif
}

} // namespace topple
