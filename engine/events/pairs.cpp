#include "engine/events/pairs.h"

namespace topple {
namespace {

constexpr Row kNotPicked = ~Row{0};

void mapRowsToPositions(Runtime& runtime, TypeIndex type, std::vector<Row>& positions) {
    const Pick pick = runtime.picks.of(type);
    positions.assign(runtime.world.table(type).size(), kNotPicked);
    for (Row position = 0; position < pick.count; ++position)
        positions[runtime.picks.rowAt(pick, position)] = position;
}

} // namespace

void findOverlaps(Runtime& runtime, TypePair types) {
    Scratch& scratch = runtime.scratch;
    // The smaller side goes into the grid, which costs more to build than to ask.
    const bool isSwapped = runtime.picks.of(types.a).count < runtime.picks.of(types.b).count;
    const TypeIndex asking = isSwapped ? types.b : types.a;
    const TypeIndex indexed = isSwapped ? types.a : types.b;
    const Pick askingPick = runtime.picks.of(asking);
    const Pick indexedPick = runtime.picks.of(indexed);
    if (indexedPick.count == 0)
        return;
    const auto indexedAt = [&](Row position) {
        return runtime.world.instance(indexed, runtime.picks.rowAt(indexedPick, position));
    };
    scratch.broadPhase.boxes.clear();
    for (Row position = 0; position < indexedPick.count; ++position)
        scratch.broadPhase.boxes.push_back(boundsOf(indexedAt(position)));
    scratch.broadPhase.index(askingPick.count);
    for (Row position = 0; position < askingPick.count; ++position) {
        const Instance instance = runtime.world.instance(asking, runtime.picks.rowAt(askingPick, position));
        const std::vector<std::uint32_t>& candidates = scratch.broadPhase.touching(boundsOf(instance));
        runtime.spend(2 + 4 * candidates.size());
        for (const Row other : candidates)
            if ((asking != indexed || other != position) && scratch.tester.overlap(instance, indexedAt(other)))
                scratch.pairs.push_back(isSwapped ? PickedPair{other, position} : PickedPair{position, other});
    }
}

void findPairsOfTouches(Runtime& runtime, TypePair types) {
    Scratch& scratch = runtime.scratch;
    if (scratch.touches.empty())
        return;
    runtime.spend(scratch.touches.size());
    mapRowsToPositions(runtime, types.a, scratch.marksOfA);
    mapRowsToPositions(runtime, types.b, scratch.marksOfB);
    std::erase_if(scratch.touches, [&](const Touch& touch) {
        const auto rowOfA = runtime.world.table(types.a).rowOf(touch.self.uid);
        const auto rowOfB = runtime.world.table(types.b).rowOf(touch.other->uid);
        if (!rowOfA || !rowOfB || scratch.marksOfA[*rowOfA] == kNotPicked || scratch.marksOfB[*rowOfB] == kNotPicked)
            return true;
        scratch.pairs.push_back({scratch.marksOfA[*rowOfA], scratch.marksOfB[*rowOfB]});
        return false;
    });
}

bool narrowToPairs(Runtime& runtime, TypePair types, bool isInverted) {
    Scratch& scratch = runtime.scratch;
    if (scratch.pairs.empty())
        return isInverted && runtime.picks.of(types.a).count > 0;
    scratch.marksOfA.assign(runtime.picks.of(types.a).count, 0);
    scratch.marksOfB.assign(runtime.picks.of(types.b).count, 0);
    for (const PickedPair pair : scratch.pairs) {
        scratch.marksOfA[pair.a] = 1;
        scratch.marksOfB[pair.b] = 1;
    }
    if (!isInverted && types.a != types.b)
        runtime.picks.narrow(types.b, [&](size_t position, Row /*row*/) { return scratch.marksOfB[position] != 0; });
    return runtime.picks.narrow(
        types.a, [&](size_t position, Row /*row*/) { return (scratch.marksOfA[position] != 0) != isInverted; });
}

} // namespace topple
