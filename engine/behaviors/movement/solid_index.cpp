#include "engine/behaviors/movement/solid_index.h"

#include "engine/events/runtime.h"

#include <cstring>

namespace topple {
namespace {

// Putting a box in the grid takes about as long as testing this many.
constexpr size_t kTestsForOneGridEntry = 16;

Uid lastUidIn(const Table& table) {
    return table.size() == 0 ? 0 : static_cast<Uid>(table.numbers(Column::Uid)[table.size() - 1]);
}

bool areSame(const double* a, const double* b, size_t count) {
    return std::memcmp(a, b, count * sizeof(double)) == 0;
}

const KindCode& kindCodeOf(const Table& table) {
    return codeOf(*table.blueprint().kind.kind);
}

} // namespace

void SolidIndex::update(Runtime& runtime) {
    if (!hasSameRows(runtime)) {
        listRows(runtime);
        return;
    }
    for (Group& group : *groups_)
        followRows(runtime, group, 0, runtime.world.table(group.type).size());
}

void SolidIndex::update(Runtime& runtime, const Table& table, Row first, Row end) {
    if (!hasSameRows(runtime)) {
        listRows(runtime);
        return;
    }
    for (Group& group : *groups_)
        if (group.type == table.blueprint().type)
            followRows(runtime, group, first, end);
}

void SolidIndex::forget() {
    groups_.reset();
}

// UIDs only grow, so a table cannot lose and gain rows and still end in the same one.
bool SolidIndex::hasSameRows(Runtime& runtime) const {
    return groups_ && std::all_of(groups_->begin(), groups_->end(), [&](const Group& group) {
               const Table& table = runtime.world.table(group.type);
               return table.size() == group.columns[0].size() && lastUidIn(table) == group.lastUid;
           });
}

void SolidIndex::listRows(Runtime& runtime) {
    groups_.emplace();
    entries_.clear();
    boxes_.clear();
    for (Table& table : runtime.world.tables()) {
        const Blueprint& blueprint = table.blueprint();
        if (!blueprint.isPlaced() ||
            (blueprint.behaviorOfKind(kSolidKind) == nullptr && blueprint.behaviorOfKind(kJumpThruKind) == nullptr))
            continue;
        Group& group = groups_->emplace_back(Group{blueprint.type, entries_.size(), lastUidIn(table)});
        for (size_t index = 0; index < kWatched.size(); ++index)
            group.columns[index].assign(table.numbers(kWatched[index]), table.numbers(kWatched[index]) + table.size());
        for (Row row = 0; row < table.size(); ++row) {
            const Instance instance{table, row, {}};
            entries_.push_back({blueprint.type, row});
            boxes_.push_back(boundsOf(instance));
            if (const auto& revision = kindCodeOf(table).shapeRevision)
                group.shapeRevisions.push_back(revision(instance));
        }
    }
    buildGrid(runtime);
    runtime.spend(2 * entries_.size());
}

void SolidIndex::followRows(Runtime& runtime, Group& group, Row first, Row end) {
    if (first >= end)
        return;
    Table& table = runtime.world.table(group.type);
    for (size_t index = 0; index < kWatched.size(); ++index) {
        const double* now = table.numbers(kWatched[index]);
        double* before = group.columns[index].data();
        if (areSame(now + first, before + first, end - first))
            continue;
        for (Row row = first; row < end; ++row)
            if (std::exchange(before[row], now[row]) != now[row])
                follow(group, {table, row, {}});
    }
    for (Row row = first; row < end && row < group.shapeRevisions.size(); ++row) {
        const Instance instance{table, row, {}};
        const double revision = kindCodeOf(table).shapeRevision(instance);
        if (std::exchange(group.shapeRevisions[row], revision) != revision)
            follow(group, instance);
    }
    runtime.spend((end - first) / 4);
}

void SolidIndex::follow(const Group& group, Instance moved) {
    const size_t entry = group.firstEntry + moved.row;
    boxes_[entry] = boundsOf(moved);
    if (!std::exchange(entries_[entry].hasStrayed, true))
        strays_.push_back(static_cast<std::uint32_t>(entry));
}

void SolidIndex::buildGrid(Runtime& runtime) {
    for (Entry& entry : entries_)
        entry.hasStrayed = false;
    strays_.clear();
    straysTested_ = 0;
    grid_.boxes = boxes_;
    grid_.index(boxes_.size());
    runtime.spend(3 * boxes_.size());
}

const std::vector<Instance>& SolidIndex::near(Runtime& runtime, const Bounds& area) {
    straysTested_ += strays_.size();
    if (straysTested_ > kTestsForOneGridEntry * entries_.size())
        buildGrid(runtime);
    foundEntries_.clear();
    for (const std::uint32_t entry : grid_.touching(area))
        if (!entries_[entry].hasStrayed)
            foundEntries_.push_back(entry);
    for (const std::uint32_t entry : strays_)
        if (boxes_[entry].touches(area))
            foundEntries_.push_back(entry);
    std::sort(foundEntries_.begin(), foundEntries_.end());

    found_.clear();
    for (const std::uint32_t entry : foundEntries_)
        found_.push_back(runtime.world.instance(entries_[entry].type, entries_[entry].row));
    runtime.spend(5 + 3 * found_.size() + strays_.size() / 8);
    return found_;
}

} // namespace topple
