#pragma once

#include "base/hash.h"
#include "engine/world/blueprint.h"

namespace topple {

// A table as saved games hold it: a list for each field, under its name. Layers, choices and filters are named too, so
// a save outlives changes to the project. `layers` are the names of those of the table's layout.
Data savedTable(const Table& table, const std::vector<std::string>& layers);
// As JSON, that is at least so long. This is quick, and allocates nothing.
size_t leastSavedBytes(const Table& table);
// Into an empty table. A field that the save lacks takes the object's value.
void restoreTable(Table& table, const Data& saved, const std::vector<std::string>& layers);

void addTable(Hasher& hasher, const Table& table);

// JSON holds infinities and NaN as text.
double savedNumberIn(const Data& saved);

// Anyone can write a save, so a frame, a UID or an index is brought within what its type and a double both hold.
template <class Whole>
Whole savedWhole(double saved) {
    constexpr double kMost = sizeof(Whole) < sizeof(double) ? 0x1p30 : 0x1p52;
    return static_cast<Whole>(std::isnan(saved) ? 0 : std::clamp(saved, std::is_signed_v<Whole> ? -kMost : 0, kMost));
}

} // namespace topple
