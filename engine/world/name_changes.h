#pragma once

#include <string>
#include <vector>

namespace topple {

struct NameChange {
    std::string from;
    std::string to;
};

// For what has no id. A name that has gone is taken to be renamed if a new one stands in its place.
std::vector<NameChange> renamesBetween(const std::vector<std::string>& before, const std::vector<std::string>& after);

} // namespace topple
