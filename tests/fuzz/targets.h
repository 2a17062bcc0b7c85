#pragma once

#include <atomic>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace topple {

// As GameOptions::stopRequested.
using StopFlag = const std::atomic<bool>*;

// Something that reads what a user could give it. CONTRIBUTING.md says how these are run.
struct FuzzTarget {
    std::string_view name;
    // Whether the input was accepted. Throws if a promise about it is broken.
    bool (*run)(std::string_view input, StopFlag stop);
    // Good inputs to start from.
    std::vector<std::string> (*samples)();

    friend std::ostream& operator<<(std::ostream& out, const FuzzTarget& target) { return out << target.name; }
};

const std::vector<FuzzTarget>& fuzzTargets();

} // namespace topple
