#include "editor/arrange/alignment.h"

namespace topple {
namespace {

PlacementChange shiftedAlong(const PicturedInstance& instance, Axis axis, double distance) {
    Vec2 position = instance.placement.position;
    position.*axis += distance;
    return {position};
}

} // namespace

PlacementChanges alignedTo(const Bounds& frame, const std::vector<PicturedInstance>& instances, Axis axis,
                           double side) {
    const auto sideOf = [&](const Bounds& bounds) { return bounds.min.*axis + bounds.size().*axis * side; };
    PlacementChanges changes;
    for (const PicturedInstance& instance : instances)
        changes[instance.id] = shiftedAlong(instance, axis, sideOf(frame) - sideOf(instance.bounds));
    return changes;
}

PlacementChanges evenlySpaced(std::vector<PicturedInstance> instances, Axis axis) {
    if (instances.size() < 3)
        return {};
    std::ranges::stable_sort(
        instances, {}, [axis](const PicturedInstance& each) { return each.bounds.min.*axis + each.bounds.max.*axis; });
    double next = instances.front().bounds.min.*axis;
    double room = instances.back().bounds.max.*axis - next;
    for (const PicturedInstance& instance : instances)
        room -= instance.bounds.size().*axis;
    const double gap = room / static_cast<double>(instances.size() - 1);
    PlacementChanges changes;
    for (const PicturedInstance& instance : instances) {
        changes[instance.id] = shiftedAlong(instance, axis, next - instance.bounds.min.*axis);
        next += instance.bounds.size().*axis + gap;
    }
    return changes;
}

} // namespace topple
