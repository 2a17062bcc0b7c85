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

} // namespace

void indexPicked(Runtime& runtime, Pickable type, size_t expectedQueries) {
    BroadPhase& broadPhase = runtime.scratch.broadPhase;
    const Pick pick = runtime.picks.of(type);
    size_t steps = 10;
    broadPhase.boxes.clear();
    for (Row position = 0; position < pick.count; ++position) {
        const Instance instance = runtime.world.instance(type, runtime.picks.rowAt(pick, position));
        broadPhase.boxes.push_back(boundsOf(instance));
        steps += stepsToBound(instance);
    }
    broadPhase.index(expectedQueries);
    runtime.spend(steps);
}

void findOverlaps(Runtime& runtime, PickablePair types) {
    Scratch& scratch = runtime.scratch;
    // The smaller side goes into the grid, which costs more to build than to ask.
    const bool isSwapped = runtime.picks.of(types.a).count < runtime.picks.of(types.b).count;
    const Pickable asking = isSwapped ? types.b : types.a;
    const Pickable indexed = isSwapped ? types.a : types.b;
    const Pick askingPick = runtime.picks.of(asking);
    const Pick indexedPick = runtime.picks.of(indexed);
    if (indexedPick.count == 0)
        return;
    const auto indexedAt = [&](Row position) {
        return runtime.world.instance(indexed, runtime.picks.rowAt(indexedPick, position));
    };
    indexPicked(runtime, indexed, askingPick.count);
    for (Row position = 0; position < askingPick.count; ++position) {
        const Instance instance = runtime.world.instance(asking, runtime.picks.rowAt(askingPick, position));
        const std::vector<std::uint32_t>& candidates = scratch.broadPhase.touching(boundsOf(instance));
        for (const Row candidate : candidates) {
            const Instance other = indexedAt(candidate);
            const bool isItself = &other.table == &instance.table && other.row == instance.row;
            if (!isItself && instance[Column::Collides] != 0 && other[Column::Collides] != 0 &&
                scratch.tester.overlap(instance, other))
                scratch.pairs.push_back(isSwapped ? PickedPair{candidate, position} : PickedPair{position, candidate});
        }
        runtime.spend(2 + stepsToBound(instance) + 4 * candidates.size() + scratch.tester.takeSteps());
    }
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
    scratch.marksOfA.assign(runtime.picks.of(types.a).count, 0);
    scratch.marksOfB.assign(runtime.picks.of(types.b).count, 0);
    for (const PickedPair pair : scratch.pairs) {
        scratch.marksOfA[pair.a] = 1;
        scratch.marksOfB[pair.b] = 1;
    }
    // Before either is set, since setting one also sets its container's partners.
    const Pick keptOfA = runtime.picks.filtered(runtime.picks.of(types.a), [&](size_t position, Row /*row*/) {
        return (scratch.marksOfA[position] != 0) != isInverted;
    });
    if (!isInverted && types.a != types.b)
        runtime.picks.narrow(types.b, [&](size_t position, Row /*row*/) { return scratch.marksOfB[position] != 0; });
    runtime.picks.set(types.a, keptOfA);
    return keptOfA.count > 0;
}

} // namespace topple
