#include "engine/events/pairs.h"

namespace topple {
namespace {

constexpr Row kNotPicked = ~Row{0};

// Finds where an instance stands among the picks of an object or a family.
class PickPositions {
public:
    PickPositions(Runtime& runtime, Pickable type, std::vector<Row>& positions)
        : world_(runtime.world), type_(type), positions_(positions) {
        const Pick pick = runtime.picks.of(type);
        positions.assign(flatIndex(familyRow(world_.roster(type).members.size(), 0)), kNotPicked);
        for (Row position = 0; position < pick.count; ++position)
            positions[flatIndex(runtime.picks.rowAt(pick, position))] = position;
    }

    Row of(InstanceKey key) const {
        const std::optional<Instance> instance = world_.find(key);
        const std::optional<Row> row = instance ? world_.rowIn(type_, *instance) : std::nullopt;
        return row ? positions_[flatIndex(*row)] : kNotPicked;
    }

private:
    size_t flatIndex(Row row) const {
        size_t index = rowInMember(row);
        for (size_t member = 0; member < memberOfRow(row); ++member)
            index += world_.roster(type_).members[member]->size();
        return index;
    }

    World& world_;
    Pickable type_;
    const std::vector<Row>& positions_;
};

// Those of the pick that are on that side of a scratch pair, or else those that are not.
Pick pairedOf(Runtime& runtime, Pickable type, Row PickedPair::* side, bool isInverted) {
    constexpr size_t kCostOfSorting = 8; // For one pair, in instances that are walked past.
    const Pick pick = runtime.picks.of(type);
    const std::vector<PickedPair>& pairs = runtime.scratch.pairs;
    if (!isInverted && pairs.size() * kCostOfSorting < pick.count) {
        const Pick kept = pairedPositions(runtime, side);
        Row* list = runtime.picks.list(kept.offset);
        std::transform(list, list + kept.count, list,
                       [&](Row position) { return runtime.picks.rowAt(pick, position); });
        return kept;
    }
    std::vector<Row>& marks = runtime.scratch.marksOfA;
    marks.assign(pick.count, 0);
    for (const PickedPair pair : pairs)
        marks[pair.*side] = 1;
    return runtime.picks.filtered(pick,
                                  [&](size_t position, Row /*row*/) { return (marks[position] != 0) != isInverted; });
}

} // namespace

Pick pairedPositions(Runtime& runtime, Row PickedPair::* side) {
    const std::vector<PickedPair>& pairs = runtime.scratch.pairs;
    const size_t offset = runtime.picks.reserve(pairs.size());
    Row* positions = runtime.picks.list(offset);
    Row* end = std::transform(pairs.begin(), pairs.end(), positions, [&](PickedPair pair) { return pair.*side; });
    std::sort(positions, end);
    return {false, offset, static_cast<Row>(std::unique(positions, end) - positions)};
}

void findPairsOfTouches(Runtime& runtime, PickablePair types) {
    Scratch& scratch = runtime.scratch;
    if (scratch.touches.empty())
        return;
    runtime.spend(scratch.touches.size());
    const PickPositions ofA(runtime, types.a, scratch.marksOfA);
    const PickPositions ofB(runtime, types.b, scratch.marksOfB);
    std::erase_if(scratch.touches, [&](const Touch& touch) {
        const PickedPair pair{ofA.of(touch.self), ofB.of(*touch.other)};
        if (pair.a == kNotPicked || pair.b == kNotPicked)
            return true;
        scratch.pairs.push_back(pair);
        return false;
    });
}

bool narrowToPairs(Runtime& runtime, PickablePair types, bool isInverted) {
    Scratch& scratch = runtime.scratch;
    if (scratch.pairs.empty())
        return isInverted && runtime.picks.of(types.a).count > 0;
    // Before either is set, since setting one also sets its container's partners.
    const Pick keptOfA = pairedOf(runtime, types.a, &PickedPair::a, isInverted);
    if (!isInverted && types.a != types.b)
        runtime.picks.set(types.b, pairedOf(runtime, types.b, &PickedPair::b, false));
    runtime.picks.set(types.a, keptOfA);
    return keptOfA.count > 0;
}

} // namespace topple
