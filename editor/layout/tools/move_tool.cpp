#include "editor/layout/tools/move_tool.h"

#include "editor/arrange/instance_actions.h"
#include "editor/arrange/partners.h"
#include "model/assembly_edits.h"

namespace topple {

MoveTool::MoveTool(LayoutScene& target, const Pointer& start, const PicturedInstance& grabbed,
                   const CanvasOptions& options, const ViewTransform& view)
    : PlacingTool(target, start),
      grabbed_(grabbed),
      grid_(options.grid),
      hasGuides_(options.hasGuides && !options.grid.snaps),
      view_(view) {
    if (!press.isAdding() && !isGrabbedSelected())
        scene.select({grabbed_.id});
}

void MoveTool::drag(const Pointer& pointer) {
    if (label_.isEmpty())
        beginDrag(pointer.has(Qt::ControlModifier));
    const Vec2 wish = pointer.point - press.point;
    distance_ = gridFor(grid_, pointer).moveFor(grabbed_.placement, wish);
    const auto moved = [this] { return Bounds{frame_.min + distance_, frame_.max + distance_}; };
    std::optional<SmartGuides> guides;
    if (hasGuides_ && !pointer.has(Qt::AltModifier)) {
        constexpr double kGuideReach = 5; // On the screen.
        guides = guidesNear(moved());
        distance_ = distance_ + guides->pullOn(moved(), kGuideReach / view_.zoom());
    }
    if (pointer.has(Qt::ShiftModifier))
        (std::abs(wish.x) < std::abs(wish.y) ? distance_.x : distance_.y) = 0;
    guides_ = guides ? guides->linesFor(moved()) : std::vector<Bounds>();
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
    const QString text = grid_.snaps  ? tr("X %1, Y %2. Shift keeps to one axis, Alt ignores the grid, Esc cancels.")
                         : hasGuides_ ? tr("X %1, Y %2. Shift keeps to one axis, Alt ignores the guides, Esc cancels.")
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
    frame_ = boundsOf(instances);
    if (duplicates)
        duplicate();
}

void MoveTool::duplicate() {
    InstanceIds copies;
    const auto edit = [&](Layout& layout) {
        for (const auto& [original, copy] :
             duplicateWithPartners(scene.workspace().project(), layout, idsOf(instances)))
            copies.push_back(copy);
    };
    InstanceActions(scene.workspace(), scene.id()).edit(label_, edit, gesture);
    // From the layout, because a partner may be on a hidden layer.
    instances.clear();
    for (const PlacedInstance& copy : assemblyOf(*scene.layout(), copies).instances)
        instances.push_back({.id = copy.id, .placement = {.position = copy.position}});
    scene.select(std::move(copies));
}

SmartGuides MoveTool::guidesNear(const Bounds& moved) const {
    std::vector<Bounds> frames{{{}, scene.workspace().project().viewport}};
    if (const Layout* layout = scene.layout())
        frames.push_back({{}, layout->size});
    return {scene.picture(), IsAmong(idsOf(instances)), moved, view_.visible(), std::move(frames)};
}

} // namespace topple
