#include "base/ids.h"

#include "base/hash.h"

#include <charconv>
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
    // Sixteen digits in quotes are an id written out, which must come back as it was.
    constexpr size_t kDigits = 16;
    std::uint64_t written = 0;
    if (key.size() == kDigits + 2 && key.front() == '"' &&
        std::from_chars(&key[1], &key.back(), written, kDigits).ptr == &key.back() && written != 0 &&
        used_.insert(written).second)
        return written;

    Hasher hasher;
    hasher.addText(key);
    while (hasher.value() == 0 || !used_.insert(hasher.value()).second)
        hasher.addBits(used_.size());
    return hasher.value();
}

} // namespace topple
