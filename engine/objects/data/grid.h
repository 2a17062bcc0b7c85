#pragma once

#include "engine/events/nodes.h"

namespace topple {

// What an Array holds: values in up to three dimensions. A slice is all the values at one index of one axis.
class ValueGrid {
public:
    using Size = std::array<size_t, 3>;
    static constexpr size_t kMostValues = 5'000'000;

    // Throws GameHalt past the limit. An axis of no length counts as 1, so that the others are limited too.
    static void requireAllowed(const std::array<double, 3>& size);

    const Size& size() const { return size_; }
    const std::vector<NumberOrName>& values() const { return values_; }
    size_t bytes() const { return values_.size() * sizeof(NumberOrName) + textBytes_; }
    size_t textBytes() const { return textBytes_; }
    size_t leastJsonBytes() const { return values_.size() * 3 + textBytes_; }

    // Null outside it. Fractions are rounded down.
    const NumberOrName* at(double x, double y, double z) const;
    // False outside it.
    bool set(double x, double y, double z, NumberOrName value);
    void fill(const NumberOrName& value);
    // Keeps what fits. New values are 0.
    void resize(const Size& size);
    void insert(size_t axis, size_t index, const NumberOrName& value);
    void erase(size_t axis, size_t index);
    // Slice i becomes what was slice order[i].
    void reorder(size_t axis, const std::vector<size_t>& order);
    // The value of a slice that it is sorted by.
    const NumberOrName& firstOf(size_t axis, size_t index) const;

    // Lists within lists, as deep as it has dimensions.
    Data asLists() const;
    // Short lists are filled up with 0.
    static ValueGrid fromLists(const Data::List& lists);
    Data saved() const;
    static ValueGrid restored(const Data& saved);

private:
    size_t strideOf(size_t axis) const;
    // `sourceOf(axis, index)` gives the old index, or nothing for a new slice.
    template <class SourceOf>
    void rebuild(const Size& size, SourceOf sourceOf, const NumberOrName& fresh);
    void countText();

    Size size_{0, 1, 1};
    std::vector<NumberOrName> values_; // Z runs fastest, so that growing along X only appends.
    size_t textBytes_ = 0;
};

} // namespace topple
