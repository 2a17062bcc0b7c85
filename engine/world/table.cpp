#include "engine/world/table.h"

#include "engine/world/blueprint.h"

namespace topple {
namespace {

template <class T>
void keepRows(std::vector<T>& column, Row firstMoved, const std::vector<Row>& survivors) {
    for (size_t index = 0; index < survivors.size(); ++index) {
        T& to = column[firstMoved + index];
        T& from = column[survivors[index]];
        // Most texts and lists are empty, and looking is cheaper than moving.
        if constexpr (requires { to.empty(); })
            if (to.empty() && from.empty())
                continue;
        to = std::move(from);
    }
    column.resize(firstMoved + survivors.size());
}

} // namespace

Table::Table(const Blueprint& blueprint)
    : blueprint_(&blueprint),
      numbers_(blueprint.newRow.numbers.size()),
      texts_(blueprint.newRow.texts.size()),
      lists_(blueprint.newRow.lists.size()),
      states_(blueprint.newRow.states.size()) {}

void Table::reserve(size_t more) {
    const auto reserveIn = [&](auto& columns) {
        for (auto& column : columns)
            column.reserve(size_ + more);
    };
    reserveIn(numbers_);
    reserveIn(texts_);
    reserveIn(lists_);
    reserveIn(states_);
}

Row Table::add(const RowValues& values) {
    for (size_t column = 0; column < numbers_.size(); ++column)
        numbers_[column].push_back(values.numbers[column]);
    for (size_t column = 0; column < texts_.size(); ++column)
        texts_[column].push_back(values.texts[column]);
    for (size_t column = 0; column < lists_.size(); ++column)
        lists_[column].push_back(values.lists[column]);
    for (size_t column = 0; column < states_.size(); ++column)
        states_[column].push_back(values.states[column]);
    return size_++;
}

bool Table::markDestroyed(Row row) {
    firstDestroyed_ = std::min(firstDestroyed_, row);
    return std::exchange(numbers(Column::Destroyed)[row], 1) == 0;
}

void Table::settle() {
    if (firstDestroyed_ != kNoRow) {
        survivors_.clear();
        const double* destroyed = numbers(Column::Destroyed);
        for (Row row = firstDestroyed_; row < size_; ++row)
            if (destroyed[row] == 0)
                survivors_.push_back(row);
        for (auto& column : numbers_)
            keepRows(column, firstDestroyed_, survivors_);
        for (auto& column : texts_)
            keepRows(column, firstDestroyed_, survivors_);
        for (auto& column : lists_)
            keepRows(column, firstDestroyed_, survivors_);
        for (auto& column : states_)
            keepRows(column, firstDestroyed_, survivors_);
        size_ = firstDestroyed_ + static_cast<Row>(survivors_.size());
        firstDestroyed_ = kNoRow;
    }
    joinedCount_ = size_;
}

void Table::clear() {
    *this = Table(*blueprint_);
}

std::optional<Row> Table::rowOf(Uid uid) const {
    const double* uids = numbers(Column::Uid);
    const double* found = std::lower_bound(uids, uids + size_, static_cast<double>(uid));
    if (found == uids + size_ || *found != static_cast<double>(uid))
        return std::nullopt;
    return static_cast<Row>(found - uids);
}

size_t bytesHeldBy(const Table& table, Row first, Row count) {
    const Blueprint& blueprint = table.blueprint();
    size_t bytes = count * blueprint.newRow.numbers.size() * sizeof(double);
    for (size_t column = 0; column < blueprint.newRow.texts.size(); ++column)
        std::for_each_n(table.texts(column) + first, count,
                        [&](const std::string& text) { bytes += sizeof(std::string) + text.size(); });
    for (size_t column = 0; column < blueprint.newRow.lists.size(); ++column)
        std::for_each_n(table.lists(column) + first, count,
                        [&](const NumberList& list) { bytes += list.size() * sizeof(double); });
    const auto addStates = [&](const Component& component) {
        for (size_t field = 0; component.kind != nullptr && field < codeOf(*component.kind).states.size(); ++field)
            if (const auto bytesOfState = codeOf(*component.kind).states[field].bytes)
                std::for_each_n(table.states(component.base.states + field) + first, count,
                                [&](const std::any& state) { bytes += bytesOfState(state); });
    };
    addStates(blueprint.kind);
    std::for_each(blueprint.behaviors.begin(), blueprint.behaviors.end(), addStates);
    return bytes;
}

InstanceKey Instance::key() const {
    return {table.blueprint().type, uid()};
}

const Component& Instance::component() const {
    return base.component == 0 ? table.blueprint().kind : table.blueprint().behaviors[base.component - 1];
}

Instance Instance::as(const Component& other) const {
    return {table, row, other.base};
}

Vec2 Instance::steadySize() const {
    return {size().x / contour().scale.x, size().y / contour().scale.y};
}

Placement Instance::placement() const {
    return {position(), size(), contour().origin, (*this)[Column::Angle]};
}

} // namespace topple
