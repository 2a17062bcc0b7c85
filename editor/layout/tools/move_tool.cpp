#include "editor/layout/tools/move_tool.h"

namespace topple {

MoveTool::MoveTool(LayoutScene& target, const Pointer& start, const PicturedInstance& grabbed, Grid grid)
    : PlacingTool(target, start), grabbed_(grabbed), grid_(grid) {
    if (!press.isAdding() && !isGrabbedSelected())
        scene.select({grabbed_.id});
}

void MoveTool::drag(const Pointer& pointer) {
    if (label_.isEmpty())
        beginDrag(pointer.has(Qt::ControlModifier));
    const Vec2 wish = pointer.point - press.point;
    distance_ = gridFor(grid_, pointer).moveFor(grabbed_.placement, wish);
    if (pointer.has(Qt::ShiftModifier))
        (std::abs(wish.x) < std::abs(wish.y) ? distance_.x : distance_.y) = 0;
    PlacementChanges changes;
    for (const PicturedInstance& instance : instances)
        changes[instance.id] = {instance.placement.position + distance_};
    scene.place(label_, changes, gesture);
}

void MoveTool::click() {
    InstanceIds ids = press.isAdding() ? scene.selectedIds() : InstanceIds();
    if (std::erase(ids, grabbed_.id) == 0)
        ids.push_back(grabbed_.id);
    scene.select(std::move(ids));
}

QString MoveTool::hint() const {
    const Vec2 position = grabbed_.placement.position + distance_;
    const QString text = grid_.snaps ? tr("X %1, Y %2. Shift keeps to one axis, Alt ignores the grid, Esc cancels.")
                                     : tr("X %1, Y %2. Shift keeps to one axis, Esc cancels.");
    return text.arg(shown(position.x), shown(position.y));
}

bool MoveTool::isGrabbedSelected() const {
    const InstanceIds ids = scene.selectedIds();
    return std::find(ids.begin(), ids.end(), grabbed_.id) != ids.end();
}

void MoveTool::beginDrag(bool duplicates) {
    label_ = duplicates ? tr("Duplicate instances") : tr("Move instances");
    if (!isGrabbedSelected())
        scene.select({grabbed_.id});
    instances = scene.selected();
    if (!duplicates)
        return;
    std::map<InstanceId, InstanceId> copies;
    scene.edit(label_, [&](Layout& layout) { copies = duplicateInstances(layout, idsOf(instances)); }, gesture);
    for (PicturedInstance& instance : instances)
        instance.id = copies[instance.id];
    scene.select(idsOf(instances));
}

} // namespace topple
