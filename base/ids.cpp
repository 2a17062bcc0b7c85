#include "base/ids.h"

#include "base/hash.h"

#include <random>

namespace topple {

std::uint64_t randomIdBits() {
    thread_local std::mt19937_64 generator = [] {
        std::random_device device;
        std::seed_seq seed{device(), device(), device(), device()};
        return std::mt19937_64(seed);
    }();
    return generator() | 1U;
}

std::uint64_t IdSource::deriveBits(std::string_view key) {
    Hasher hasher;
    hasher.addText(key);
    while (hasher.value() == 0 || !used_.insert(hasher.value()).second)
        hasher.addBits(used_.size());
    return hasher.value();
}

} // namespace topple
