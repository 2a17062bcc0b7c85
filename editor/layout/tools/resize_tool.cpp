#include "editor/layout/tools/resize_tool.h"

namespace topple {
namespace {

double onSameSide(double extent, double before) {
    return before < 0 ? std::min(extent, -1.0) : std::max(extent, 1.0);
}

Vec2 growthOf(Vec2 before, Vec2 after) {
    return {before.x != 0 ? after.x / before.x : 1, before.y != 0 ? after.y / before.y : 1};
}

} // namespace

ResizeTool::ResizeTool(LayoutScene& target, const Pointer& start, const Handle& handle, Grid grid)
    : PlacingTool(target, start), frame_(frameOf(instances)), resized_(frame_), held_(handle.fraction), grid_(grid) {}

void ResizeTool::drag(const Pointer& pointer) {
    const Vec2 anchor = Vec2{1, 1} - held_;
    resized_.size = sizeFor(pointer);
    resized_.position = resized_.position + (frame_.pointAt(anchor) - resized_.pointAt(anchor));
    const PlacementChanges changes = instances.size() == 1
                                         ? PlacementChanges{{instances.front().id, {resized_.position, resized_.size}}}
                                         : changesOfGroup();
    scene.place(tr("Resize instances"), changes, gesture);
}

QString ResizeTool::hint() const {
    return tr("Width %1, height %2. Shift keeps the proportions, Esc cancels.")
        .arg(shown(resized_.size.x), shown(resized_.size.y));
}

Vec2 ResizeTool::sizeFor(const Pointer& pointer) const {
    const Grid grid = gridFor(grid_, pointer);
    const Vec2 before = frame_.size;
    const Vec2 pull = held_ * 2 - Vec2{1, 1};
    const Vec2 heldPoint = frame_.pointAt(held_);
    Vec2 distance = pointer.point - press.point;
    if (grid.snaps && isUpright(frame_))
        distance = grid.snapped(heldPoint + distance) - heldPoint;
    Vec2 size = before + scaled(rotated(distance, -frame_.angle), pull);
    if (!grid.snaps)
        size = whole(size);
    else if (!isUpright(frame_))
        size = grid.snapped(size);
    size = {pull.x != 0 ? onSameSide(size.x, before.x) : before.x,
            pull.y != 0 ? onSameSide(size.y, before.y) : before.y};
    if (!pointer.has(Qt::ShiftModifier) || before.x == 0 || before.y == 0)
        return size;
    const Vec2 growth = growthOf(before, size);
    // At a corner, the side that was pulled farther leads.
    const Vec2 change = size - before;
    return before * (pull.y == 0 || (pull.x != 0 && std::abs(change.x) >= std::abs(change.y)) ? growth.x : growth.y);
}

PlacementChanges ResizeTool::changesOfGroup() const {
    const Vec2 growth = growthOf(frame_.size, resized_.size);
    PlacementChanges changes;
    for (const PicturedInstance& instance : instances) {
        const Placement& old = instance.placement;
        // A slanted instance cannot be sheared: each side grows as much as a line along it would.
        const Vec2 ownGrowth{length(scaled(unitVector(old.angle), growth)),
                             length(scaled(unitVector(old.angle + 90), growth))};
        changes[instance.id] = {resized_.position + scaled(old.position - frame_.position, growth),
                                scaled(old.size, ownGrowth)};
    }
    return changes;
}

} // namespace topple
