#pragma once

#include "base/field_reader.h"

#include <cstdint>

namespace topple {

inline constexpr size_t kMaxCollisionGroups = 64;
inline constexpr int kMaxGroupIndex = 1'000'000;

// One column of a filter's table.
struct GroupList {
    bool isAll = false; // Also the groups that are added later.
    std::vector<std::string> names;

    bool operator==(const GroupList&) const = default;
};

struct CollisionFilter {
    std::string name;
    GroupList groups{true};
    GroupList collide{true};
    GroupList notify;
    int groupIndex = 0;
    Fields unknown;

    bool operator==(const CollisionFilter&) const = default;
};

// Throws MalformedData.
CollisionFilter readCollisionFilter(const Located& json);
Data collisionFilterData(const CollisionFilter& filter);

// A filter with a bit for each of the project's groups. As it stands here, it is that of a body with no filter.
struct FilterBits {
    static constexpr std::uint64_t kAll = ~std::uint64_t{0};

    std::uint64_t groups = kAll;
    std::uint64_t collide = kAll;
    std::uint64_t notify = 0;
    int groupIndex = 0;

    bool operator==(const FilterBits&) const = default;
};

// A name that is not among the groups counts for nothing.
FilterBits bitsOf(const CollisionFilter& filter, const std::vector<std::string>& groups);

inline bool collides(const FilterBits& a, const FilterBits& b) {
    if (a.groupIndex != 0 && a.groupIndex == b.groupIndex)
        return a.groupIndex > 0;
    return (a.groups & b.collide) != 0 && (b.groups & a.collide) != 0;
}

inline bool isNotified(const FilterBits& self, bool isSensor, const FilterBits& other) {
    return (self.notify & other.groups) != 0 || (isSensor && self.notify == 0);
}

} // namespace topple
