#pragma once

#include "engine/world/table.h"

#include <span>

namespace topple {

struct TypedRow {
    TypeIndex type{};
    Row row = 0;
};

// The picked instances of one object: all of them, which costs nothing, or a list of rows.
struct Pick {
    bool isAll = true;
    size_t offset = 0; // Of the list, in the Picks' storage.
    Row count = 0;
};

// What is picked, for every object. Changes are logged and lists are stacked, so that leaving an event costs only
// as much as the event changed, and a steady frame allocates nothing.
class Picks {
public:
    struct Mark {
        size_t changes;
        size_t storage;
    };

    explicit Picks(const std::vector<Table>& tables) : tables_(tables), current_(tables.size()) {}

    Pick of(TypeIndex type) const {
        const Pick& pick = current_[static_cast<size_t>(type)];
        return pick.isAll ? Pick{true, 0, tables_[static_cast<size_t>(type)].joinedCount()} : pick;
    }
    Row rowAt(const Pick& pick, size_t position) const {
        return pick.isAll ? static_cast<Row>(position) : storage_[pick.offset + position];
    }

    // Room for a list, to be filled through `list`. It lasts until an earlier mark is restored.
    size_t reserve(size_t count) {
        const size_t offset = std::exchange(used_, used_ + count);
        if (used_ > storage_.size())
            storage_.resize(2 * used_);
        return offset;
    }
    // Good until the next `reserve`.
    Row* list(size_t offset) { return storage_.data() + offset; }

    void set(TypeIndex type, Pick pick) {
        changes_.push_back({type, std::exchange(current_[static_cast<size_t>(type)], pick)});
    }
    void setList(TypeIndex type, size_t offset, size_t count) { set(type, {false, offset, static_cast<Row>(count)}); }
    void setOne(TypeIndex type, Row row) {
        const size_t offset = reserve(1);
        *list(offset) = row;
        setList(type, offset, 1);
    }

    // Each object among them is left with just those picked, in their order.
    void setEach(std::span<const TypedRow> instances) {
        for (auto first = instances.begin(); first != instances.end(); ++first) {
            const auto isOfType = [&](TypedRow each) { return each.type == first->type; };
            if (std::any_of(instances.begin(), first, isOfType))
                continue;
            const auto count = static_cast<size_t>(std::count_if(first, instances.end(), isOfType));
            const size_t offset = reserve(count);
            Row* rows = list(offset);
            for (const TypedRow each : instances)
                if (isOfType(each))
                    *rows++ = each.row;
            setList(first->type, offset, count);
        }
    }

    // Keeps the picked instances for which `keeps(position, row)` holds. False if that leaves none.
    template <class Test>
    bool narrow(TypeIndex type, Test keeps) {
        const Pick pick = of(type);
        const size_t offset = reserve(pick.count);
        size_t kept = 0;
        for (size_t position = 0; position < pick.count; ++position)
            if (const Row row = rowAt(pick, position); keeps(position, row))
                list(offset)[kept++] = row;
        setList(type, offset, kept);
        return kept > 0;
    }

    // As at the top of a sheet. Restoring an earlier mark undoes this too.
    void pickAllOfEverything() {
        for (size_t index = changes_.size(); index-- > 0;)
            if (const TypeIndex type = changes_[index].type; !current_[static_cast<size_t>(type)].isAll)
                set(type, {});
    }

    Mark mark() const { return {changes_.size(), used_}; }
    void restore(Mark mark) {
        for (; changes_.size() > mark.changes; changes_.pop_back())
            current_[static_cast<size_t>(changes_.back().type)] = changes_.back().before;
        used_ = mark.storage;
    }

private:
    struct Change {
        TypeIndex type;
        Pick before;
    };

    const std::vector<Table>& tables_;
    std::vector<Pick> current_;
    std::vector<Change> changes_;
    std::vector<Row> storage_;
    size_t used_ = 0;
};

} // namespace topple
