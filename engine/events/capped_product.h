#pragma once

#include <algorithm>
#include <cstddef>

namespace topple {

// For a number of bytes that is tested against a limit. In a browser a size has 32 bits, and would wrap round.
inline size_t cappedProduct(size_t count, size_t bytesOfEach) {
    constexpr double kPastEveryLimit = 2e9;
    return static_cast<size_t>(
        std::min(static_cast<double>(count) * static_cast<double>(bytesOfEach), kPastEveryLimit));
}

} // namespace topple
