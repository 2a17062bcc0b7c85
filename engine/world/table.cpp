#include "engine/world/table.h"

#include "engine/world/blueprint.h"

namespace topple {
namespace {

template <class Cell>
void moveRun(Cell* from, size_t count, Cell* to) {
    if (count == 1)
        *to = std::move(*from);
    else if (to < from)
        std::move(from, from + count, to);
    else
        std::move_backward(from, from + count, to + count);
}

// The runs are in order, and end up side by side: from `edge` on, or just before it.
template <class Cell, class Runs>
void closeUp(Cell* cells, const Runs& runs, Row edge, bool isTowardEnd) {
    if (isTowardEnd)
        for (auto run = runs.rbegin(); run != runs.rend(); ++run)
            moveRun(cells + run->first, run->count, cells + (edge -= run->count));
    else
        for (const auto run : runs)
            moveRun(cells + run.first, run.count, cells + std::exchange(edge, edge + run.count));
}

} // namespace

Table::Table(const Blueprint& blueprint)
    : blueprint_(&blueprint),
      numberColumns_(blueprint.newRow.numbers.size()),
      texts_(blueprint.newRow.texts.size()),
      lists_(blueprint.newRow.lists.size()),
      states_(blueprint.newRow.states.size()) {}

// Those that take room.
template <class Visit>
void Table::forEachOtherColumn(Visit visit) {
    const auto visitAll = [&](auto& columns) {
        for (auto& cells : columns) {
            if (!cells.empty()) {
                filled(cells);
                visit(cells);
            }
        }
    };
    visitAll(texts_);
    visitAll(lists_);
    visitAll(states_);
}

void Table::makeRoom(size_t rows) {
    if (rows <= stride_) {
        for (size_t column = 0; column < numberColumns_; ++column)
            std::copy_n(numbers(column), size_, numbers(column) - front_);
    } else {
        // An odd number of cache lines, or one row of every column would compete for the same few.
        constexpr size_t kCellsInLine = 8;
        const size_t stride = ((rows + kCellsInLine - 1) / kCellsInLine | 1U) * kCellsInLine;
        std::vector<double> wider(stride * numberColumns_);
        for (size_t column = 0; column < numberColumns_; ++column)
            std::copy_n(numbers(column), size_, wider.data() + column * stride);
        numbers_ = std::move(wider);
        stride_ = stride;
    }
    forEachOtherColumn(
        [&](auto& cells) { cells.erase(cells.begin(), cells.begin() + static_cast<std::ptrdiff_t>(front_)); });
    front_ = 0;
}

void Table::reserve(size_t more) {
    if (front_ + size_ + more > stride_)
        makeRoom(size_ + more);
}

Row Table::add(const RowValues& values) {
    // Sliding back to the start must gain room for long enough to pay.
    if (front_ + size_ == stride_)
        makeRoom(front_ > size_ / 4 ? stride_ : stride_ + stride_ / 2 + 1);
    double* cell = numbers_.data() + front_ + size_;
    for (size_t column = 0; column < numberColumns_; ++column)
        cell[column * stride_] = values.numbers[column];
    const auto append = [&](auto& cells, const auto& value) {
        filled(cells);
        cells.push_back(value);
    };
    for (size_t column = 0; column < texts_.size(); ++column)
        if (!values.texts[column].empty())
            append(texts_[column], values.texts[column]);
    for (size_t column = 0; column < lists_.size(); ++column)
        if (!values.lists[column].empty())
            append(lists_[column], values.lists[column]);
    for (size_t column = 0; column < states_.size(); ++column)
        append(states_[column], values.states[column]);
    return size_++;
}

bool Table::markDestroyed(Row row) {
    firstDestroyed_ = std::min(firstDestroyed_, row);
    lastDestroyed_ = std::max(lastDestroyed_, row);
    return std::exchange(numbers(Column::Destroyed)[row], 1) == 0;
}

void Table::removeDestroyed() {
    // Whichever are fewer move: the rows before the last that is destroyed, or those after the first.
    const bool isTowardEnd = lastDestroyed_ < size_ - firstDestroyed_;
    const double* destroyed = numbers(Column::Destroyed);
    runs_.clear();
    if (isTowardEnd && firstDestroyed_ > 0)
        runs_.push_back({0, firstDestroyed_});
    Row removed = 0;
    for (Row row = firstDestroyed_; row <= lastDestroyed_; ++row) {
        const Row first = row;
        while (destroyed[row] == 0)
            ++row;
        if (row > first)
            runs_.push_back({first, row - first});
        ++removed;
    }
    if (!isTowardEnd && lastDestroyed_ + 1 < size_)
        runs_.push_back({lastDestroyed_ + 1, size_ - lastDestroyed_ - 1});

    const Row edge = isTowardEnd ? lastDestroyed_ + 1 : firstDestroyed_;
    for (size_t column = 0; column < numberColumns_; ++column)
        closeUp(numbers(column), runs_, edge, isTowardEnd);
    forEachOtherColumn([&](auto& cells) {
        closeUp(cells.data() + front_, runs_, edge, isTowardEnd);
        if (isTowardEnd)
            std::for_each_n(cells.data() + front_, removed, [](auto& cell) { (void)std::exchange(cell, {}); });
        else
            cells.resize(cells.size() - removed);
    });
    front_ += isTowardEnd ? removed : 0;
    size_ -= removed;
    firstDestroyed_ = kNoRow;
    lastDestroyed_ = 0;
}

void Table::settle() {
    if (hasDestroyed())
        removeDestroyed();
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
    for (Row row = first; row < first + count; ++row) {
        for (size_t column = 0; column < blueprint.newRow.texts.size(); ++column)
            bytes += sizeof(std::string) + table.text(column, row).size();
        for (size_t column = 0; column < blueprint.newRow.lists.size(); ++column)
            bytes += table.list(column, row).size() * sizeof(double);
    }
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
