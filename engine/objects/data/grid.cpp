#include "engine/objects/data/grid.h"

#include "engine/objects/data/data_kinds.h"

namespace topple {

namespace {

size_t textBytesOf(const NumberOrName& value) {
    return bytesOf(value) - sizeof(value);
}

// A value that is no list stands for a list of just itself.
std::span<const Data> itemsOf(const Data& data) {
    return data.isList() ? std::span(data.list()) : std::span(&data, 1);
}

} // namespace

void ValueGrid::requireAllowed(const std::array<double, 3>& size) {
    if (std::max(size[0], 1.0) * std::max(size[1], 1.0) * std::max(size[2], 1.0) > static_cast<double>(kMostValues))
        throw GameHalt{{TR("Array", "An array would have more than {0} values, so the game was stopped."),
                        std::to_string(kMostValues)}};
}

size_t ValueGrid::strideOf(size_t axis) const {
    return (axis < 1 ? size_[1] : 1) * (axis < 2 ? size_[2] : 1);
}

const NumberOrName* ValueGrid::at(double x, double y, double z) const {
    const std::array place{x, y, z};
    size_t index = 0;
    for (size_t axis = 0; axis < place.size(); ++axis) {
        if (!(place[axis] >= 0 && place[axis] < static_cast<double>(size_[axis])))
            return nullptr;
        index = index * size_[axis] + static_cast<size_t>(place[axis]);
    }
    return &values_[index];
}

bool ValueGrid::set(double x, double y, double z, NumberOrName value) {
    const NumberOrName* old = at(x, y, z);
    if (old == nullptr)
        return false;
    textBytes_ += textBytesOf(value) - textBytesOf(*old);
    values_[static_cast<size_t>(old - values_.data())] = std::move(value);
    return true;
}

void ValueGrid::fill(const NumberOrName& value) {
    values_.assign(values_.size(), value);
    textBytes_ = values_.size() * textBytesOf(value);
}

template <class SourceOf>
void ValueGrid::rebuild(const Size& size, SourceOf sourceOf, const NumberOrName& fresh) {
    std::vector<NumberOrName> values;
    values.reserve(size[0] * size[1] * size[2]);
    while (values.size() < size[0] * size[1] * size[2]) {
        const size_t index = values.size();
        const std::optional<size_t> x = sourceOf(0, index / size[2] / size[1]);
        const std::optional<size_t> y = sourceOf(1, index / size[2] % size[1]);
        const std::optional<size_t> z = sourceOf(2, index % size[2]);
        if (x && y && z)
            values.push_back(std::move(values_[(*x * size_[1] + *y) * size_[2] + *z]));
        else
            values.push_back(fresh);
    }
    values_ = std::move(values);
    size_ = size;
    countText();
}

void ValueGrid::countText() {
    textBytes_ = 0;
    for (const NumberOrName& value : values_)
        textBytes_ += textBytesOf(value);
}

void ValueGrid::resize(const Size& size) {
    rebuild(
        size, [this](size_t axis, size_t index) { return index < size_[axis] ? std::optional(index) : std::nullopt; },
        0.0);
}

void ValueGrid::insert(size_t axis, size_t index, const NumberOrName& value) {
    if (axis == 0) {
        values_.insert(values_.begin() + static_cast<std::ptrdiff_t>(index * strideOf(0)), strideOf(0), value);
        textBytes_ += strideOf(0) * textBytesOf(value);
        ++size_[0];
        return;
    }
    Size size = size_;
    ++size[axis];
    const auto sourceOf = [&](size_t along, size_t at) -> std::optional<size_t> {
        if (along != axis || at < index)
            return at;
        return at > index ? std::optional(at - 1) : std::nullopt;
    };
    rebuild(size, sourceOf, value);
}

void ValueGrid::erase(size_t axis, size_t index) {
    if (axis == 0) {
        const auto first = values_.begin() + static_cast<std::ptrdiff_t>(index * strideOf(0));
        const auto last = first + static_cast<std::ptrdiff_t>(strideOf(0));
        std::for_each(first, last, [this](const NumberOrName& value) { textBytes_ -= textBytesOf(value); });
        values_.erase(first, last);
        --size_[0];
        return;
    }
    Size size = size_;
    --size[axis];
    rebuild(
        size, [&](size_t along, size_t at) { return std::optional(along == axis && at >= index ? at + 1 : at); }, 0.0);
}

void ValueGrid::reorder(size_t axis, const std::vector<size_t>& order) {
    rebuild(Size(size_), [&](size_t along, size_t at) { return std::optional(along == axis ? order[at] : at); }, 0.0);
}

const NumberOrName& ValueGrid::firstOf(size_t axis, size_t index) const {
    return values_[index * strideOf(axis)];
}

Data ValueGrid::asLists() const {
    const size_t dimensions = size_[2] != 1 ? 3 : (size_[1] != 1 ? 2 : 1);
    const auto listAlong = [&](const auto& recurse, size_t axis, size_t first) -> Data {
        if (axis == dimensions)
            return dataFrom(values_[first]);
        Data::List list;
        for (size_t index = 0; index < size_[axis]; ++index)
            list.push_back(recurse(recurse, axis + 1, first + index * strideOf(axis)));
        return list;
    };
    return listAlong(listAlong, 0, 0);
}

ValueGrid ValueGrid::fromLists(const Data::List& lists) {
    Size size{lists.size(), 1, 1};
    for (const Data& column : lists) {
        size[1] = std::max(size[1], itemsOf(column).size());
        for (const Data& cell : itemsOf(column))
            size[2] = std::max(size[2], itemsOf(cell).size());
    }
    requireAllowed({static_cast<double>(size[0]), static_cast<double>(size[1]), static_cast<double>(size[2])});
    ValueGrid grid;
    grid.resize(size);
    for (size_t x = 0; x < lists.size(); ++x) {
        const std::span<const Data> column = itemsOf(lists[x]);
        for (size_t y = 0; y < column.size(); ++y)
            for (size_t z = 0; z < itemsOf(column[y]).size(); ++z)
                grid.values_[(x * size[1] + y) * size[2] + z] = heldValueOf(itemsOf(column[y])[z]);
    }
    grid.countText();
    return grid;
}

Data ValueGrid::saved() const {
    Data::List all;
    all.reserve(size_.size() + values_.size());
    for (const size_t length : size_)
        all.emplace_back(static_cast<double>(length));
    std::transform(values_.begin(), values_.end(), std::back_inserter(all), savedValue);
    return all;
}

ValueGrid ValueGrid::restored(const Data& saved) {
    const Data::List& all = saved.list();
    ValueGrid grid;
    const auto isLength = [](const Data& length) {
        return length.number() >= 0 && length.number() <= 0x1p30 && length.number() == std::floor(length.number());
    };
    if (all.size() < 3 || !std::all_of(all.begin(), all.begin() + 3, isLength) ||
        all[0].number() * all[1].number() * all[2].number() != static_cast<double>(all.size() - 3))
        return grid;
    std::transform(all.begin(), all.begin() + 3, grid.size_.begin(),
                   [](const Data& length) { return static_cast<size_t>(length.number()); });
    std::transform(all.begin() + 3, all.end(), std::back_inserter(grid.values_), restoredValue);
    grid.countText();
    return grid;
}

} // namespace topple
