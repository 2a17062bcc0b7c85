#pragma once

#include "engine/world/world.h"

#include <span>

namespace topple {

struct PickedRow {
    Pickable type;
    Row row = 0;
};

// The picked instances of one object or family: all of them, which costs nothing, or a list of rows.
struct Pick {
    static constexpr Row kNoRow = ~Row{0};

    bool isAll = true;
    size_t offset = 0; // Of the list, in the Picks' storage.
    Row count = 0;
    Row rejected = kNoRow;           // What expressions read when an OR block has left none picked.
    const Row* familyRows = nullptr; // For all of a family.
};

// What is picked, for every object and family. Changes are logged and lists are stacked, so that leaving an event
// costs only as much as the event changed, and a steady frame allocates nothing.
class Picks {
public:
    struct Mark {
        size_t changes;
        size_t storage;
        size_t allSince;
    };

    explicit Picks(const World& world);

    [[gnu::always_inline]] Pick of(Pickable type) const {
        const Slot& slot = slots_[type.index];
        if (!slot.pick.isAll)
            return slot.pick;
        if (slot.table != nullptr)
            return {true, 0, slot.table->joinedCount()};
        return {true, 0, static_cast<Row>(slot.familyRows->size()), Pick::kNoRow, slot.familyRows->data()};
    }
    // Null when a position is a row. Good until the next `reserve`.
    const Row* rowsOf(const Pick& pick) const { return pick.isAll ? pick.familyRows : storage_.data() + pick.offset; }
    Row rowAt(const Pick& pick, size_t position) const {
        if (!pick.isAll)
            return storage_[pick.offset + position];
        return pick.familyRows != nullptr ? pick.familyRows[position] : static_cast<Row>(position);
    }

    // Positions wrap around. With none picked, the one that was rejected, or else Pick::kNoRow.
    [[gnu::always_inline]] Row rowAround(Pickable type, size_t position) const {
        const Slot& slot = slots_[type.index];
        const auto within = [position](size_t count) { return position < count ? position : position % count; };
        if (!slot.pick.isAll)
            return slot.pick.count > 0 ? storage_[slot.pick.offset + within(slot.pick.count)] : slot.pick.rejected;
        if (slot.table != nullptr)
            return slot.table->joinedCount() > 0 ? static_cast<Row>(within(slot.table->joinedCount())) : Pick::kNoRow;
        return slot.familyRows->empty() ? Pick::kNoRow : (*slot.familyRows)[within(slot.familyRows->size())];
    }

    // Room for a list, to be filled through `list`. It lasts until an earlier mark is restored.
    size_t reserve(size_t count) {
        const size_t offset = std::exchange(used_, used_ + count);
        if (used_ > storage_.size())
            grow();
        return offset;
    }
    // Good until the next `reserve`.
    Row* list(size_t offset) { return storage_.data() + offset; }

    // Its container's partners are picked with it.
    [[gnu::always_inline]] void set(Pickable type, Pick pick) {
        setAlone(type, pick);
        for (const TypeIndex partner : slots_[type.index].partners)
            setAlone(partner, pick);
    }
    void setList(Pickable type, size_t offset, size_t count) { set(type, {false, offset, static_cast<Row>(count)}); }
    void setOne(Pickable type, Row row) {
        const size_t offset = reserve(1);
        *list(offset) = row;
        setList(type, offset, 1);
    }
    void setRows(Pickable type, std::span<const Row> rows);
    // Each object or family among them is left with just those picked, in their order.
    void setEach(std::span<const PickedRow> instances);

    // Those of `pick` for which `keeps(position, row)` holds. It changes no picks.
    template <class Test>
    [[gnu::always_inline]] Pick filtered(const Pick& pick, Test keeps) {
        const size_t offset = reserve(pick.count);
        Row kept = 0;
        for (size_t position = 0; position < pick.count; ++position)
            if (const Row row = rowAt(pick, position); keeps(position, row))
                list(offset)[kept++] = row;
        return {false, offset, kept};
    }
    // Keeps the picked instances for which `keeps(position, row)` holds. False if that leaves none.
    template <class Test>
    [[gnu::always_inline]] bool narrow(Pickable type, Test keeps) {
        const Pick kept = filtered(of(type), keeps);
        set(type, kept);
        return kept.count > 0;
    }

    // As at the top of a sheet. Restoring an earlier mark undoes this too.
    void pickAllOfEverything();
    // In the order of the changes, and as often.
    template <class Visit>
    void forEachChangeSince(Mark mark, Visit visit) const {
        for (size_t index = mark.changes; index < changeCount_; ++index)
            visit(changes_[index].type);
    }
    std::vector<Pickable> narrowed() const;

    Mark mark() const { return {changeCount_, used_, allSince_}; }
    void restore(Mark mark) {
        while (changeCount_ > mark.changes) {
            const Change& change = changes_[--changeCount_];
            slots_[change.type.index].pick = change.before;
        }
        used_ = mark.storage;
        allSince_ = mark.allSince;
    }

private:
    struct Slot {
        Pick pick;
        const Table* table = nullptr; // Null for a family.
        const std::vector<Row>* familyRows = nullptr;
        std::span<const TypeIndex> partners;
    };
    struct Change {
        Pickable type;
        Pick before;
    };

    [[gnu::always_inline]] void setAlone(Pickable type, Pick pick) {
        if (changeCount_ == changes_.size()) [[unlikely]]
            growChanges();
        Change& change = changes_[changeCount_++];
        change.type = type;
        change.before = slots_[type.index].pick;
        slots_[type.index].pick = pick;
    }
    // Throws GameHalt past a limit, which only a recursion over very many instances reaches.
    void grow();
    void growChanges();

    std::vector<Slot> slots_;
    std::vector<Change> changes_;
    size_t changeCount_ = 0;
    std::vector<Row> storage_;
    size_t used_ = 0;
    size_t allSince_ = 0; // Only the changes from here on can have narrowed anything.
};

} // namespace topple
