#pragma once

#include "base/hash.h"

namespace topple {

// SplitMix64. The standard library's distributions differ between platforms, so games cannot use them.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    // In [0, 1).
    double fraction() {
        state_ += 0x9e3779b97f4a7c15U;
        return static_cast<double>(scramble(state_) >> 11U) * 0x1p-53;
    }
    // In [0, count).
    size_t index(size_t count) { return static_cast<size_t>(fraction() * static_cast<double>(count)); }
    std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

} // namespace topple
