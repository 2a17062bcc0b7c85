#include "engine/events/overlap_sieve.h"

#include "engine/events/overlaps.h"
#include "engine/events/pairs.h"
#include "engine/lanes/lazy_lanes.h"

namespace topple {
namespace {

const Step* firstStepOf(const Block& block, size_t first) {
    if (first < block.instructions.size())
        return block.instructions[first].step.get();
    return block.children.size() == 1 ? firstStepOf(block.children.front(), 0) : nullptr;
}

bool keepsPlaces(const Runtime& runtime, const Block& block, size_t first) {
    return block.role != Block::Role::Include &&
           std::all_of(block.instructions.begin() + static_cast<std::ptrdiff_t>(first), block.instructions.end(),
                       [&](const CompiledInstruction& each) { return each.step && each.step->keepsPlaces(runtime); }) &&
           std::all_of(block.children.begin(), block.children.end(),
                       [&](const Block& each) { return keepsPlaces(runtime, each, 0); });
}

} // namespace

std::optional<Pick> passesThatOverlap(Runtime& runtime, const RestOfEvent& rest, Pickable type) {
    if (runtime.picks.of(type).count < kFewestLanes || !runtime.options.runsInBatches || runtime.observer != nullptr)
        return std::nullopt;
    const Step* first = firstStepOf(rest.block(), rest.firstStep());
    const auto needed = first != nullptr ? first->neededOverlap() : std::nullopt;
    if (!needed || (needed->first != type && needed->second != type))
        return std::nullopt;
    const Pickable other = needed->first == type ? needed->second : needed->first;
    if (runtime.world.arePickedTogether(type, other) || !keepsPlaces(runtime, rest.block(), rest.firstStep()))
        return std::nullopt;

    runtime.scratch.pairs.clear();
    findOverlaps(runtime, {type, other});
    return pairedPositions(runtime, &PickedPair::a);
}

} // namespace topple
