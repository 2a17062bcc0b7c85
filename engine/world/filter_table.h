#pragma once

#include "model/project.h"

namespace topple {

// A project's collision filters, by the number that a column holds: from 1, with 0 for no filter.
class FilterTable {
public:
    explicit FilterTable(const Project& project) {
        for (const CollisionFilter& filter : project.collisionFilters)
            filters_.push_back({filter.name, bitsOf(filter, project.collisionGroups)});
    }

    // With "no filter".
    size_t size() const { return filters_.size(); }
    // 0 for a name that no filter has.
    double numberOf(std::string_view name) const {
        return static_cast<double>(indexOfName(filters_, name).value_or(0));
    }
    const FilterBits& bitsAt(double number) const { return filters_[static_cast<size_t>(number)].bits; }
    const std::string& nameAt(double number) const { return filters_[static_cast<size_t>(number)].name; }
    void rename(std::string_view from, std::string to) {
        if (const auto index = indexOfName(filters_, from))
            filters_[*index].name = std::move(to);
    }

private:
    struct NamedFilter {
        std::string name;
        FilterBits bits;
    };

    std::vector<NamedFilter> filters_{NamedFilter()};
};

} // namespace topple
