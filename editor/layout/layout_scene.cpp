#include "editor/layout/layout_scene.h"

#include "model/joint_following.h"

namespace topple {

LayoutScene::LayoutScene(Workspace& workspace, LayoutId id)
    : workspace_(workspace), id_(id), index_(workspace.catalogue()) {
    connect(&workspace, &Workspace::changed, this, &LayoutScene::forgetPicture);
    connect(&workspace.selection(), &Selection::changed, this, &LayoutScene::changed);
}

const ScenePicture& LayoutScene::picture() const {
    if (!std::exchange(isIndexCurrent_, true))
        index_.update(workspace_.project(), layout() != nullptr ? *layout() : Layout());
    return index_.picture();
}

const DrawList& LayoutScene::drawingOf(const Bounds& area) const {
    // Text, sparks and bodies can reach beyond their instance's rectangle.
    constexpr Vec2 kOverhang{400, 400};
    const Bounds needed{area.min - kOverhang, area.max + kOverhang};
    if (drawing_ && isWithin(drawnArea_, needed) && drawnArea_.size().x < 4 * needed.size().x)
        return *drawing_;
    // With room to scroll a little.
    drawnArea_ = {needed.min - area.size() / 8, needed.max + area.size() / 8};
    picture();
    drawing_ = layout() != nullptr ? index_.drawingOf(workspace_.project(), *layout(), drawnArea_) : DrawList();
    for (DrawLayer& layer : drawing_->layers) {
        // The canvas has its own way of showing joints.
        layer.marks.clear();
        if (!showsBodies_)
            layer.bodies.clear();
    }
    return *drawing_;
}

void LayoutScene::setShowsBodies(bool showsBodies) {
    if (std::exchange(showsBodies_, showsBodies) != showsBodies)
        forgetPicture();
}

std::vector<PicturedInstance> LayoutScene::selected() const {
    if (InstanceIds ids = selectedIds(); !selected_ || ids != lastSelectedIds_) {
        selected_ = instancesAmong(ids);
        std::erase_if(*selected_, [](const PicturedInstance& instance) { return instance.isLocked; });
        lastSelectedIds_ = std::move(ids);
    }
    return *selected_;
}

std::vector<PicturedInstance> LayoutScene::instancesAmong(const InstanceIds& ids) const {
    std::vector<PicturedInstance> found;
    if (!ids.empty())
        std::ranges::copy_if(picture().instances, std::back_inserter(found), IsAmong(ids));
    return found;
}

void LayoutScene::select(InstanceIds ids) {
    selectKeepingLayer(std::move(ids));
    std::set<LayerId> layers;
    for (const PicturedInstance& instance : selected())
        if (!isBackdrop(instance))
            layers.insert(instance.layer);
    if (layers.size() == 1)
        workspace_.selection().setActiveLayer(id_, *layers.begin());
}

LayerId LayoutScene::activeLayer() const {
    return layout() != nullptr ? workspace_.selection().activeLayer(*layout()) : LayerId();
}

bool LayoutScene::isBackdrop(const PicturedInstance& instance) const {
    const Vec2 size = instance.bounds.size();
    const Vec2 viewport = workspace_.project().viewport;
    const double across = size.x / viewport.x;
    const double down = size.y / viewport.y;
    // Most of the viewport one way, and thicker than a floor or a wall the other way.
    return std::max(across, down) >= 0.75 && std::min(across, down) >= 0.25 && instance.layer != activeLayer();
}

void LayoutScene::edit(const QString& label, const std::function<void(Layout&)>& change, GestureId gesture) {
    const auto edit = [&](Layout& layout) {
        change(layout);
        return Status();
    };
    workspace_.editLayout(label, id_, edit, gesture);
}

void LayoutScene::place(const QString& label, const PlacementChanges& changes, GestureId gesture) {
    rearrange(label, [&](Project& draft) { changePlacements(draft, id_, changes); }, gesture);
}

void LayoutScene::move(const QString& label, const InstanceIds& ids, Vec2 distance, GestureId gesture) {
    // A nudge counts from where the last one left the instances.
    rearranging_ = {};
    rearrange(label, [&](Project& draft) { moveInstances(*editById(draft.layouts, id_), ids, distance); }, gesture);
}

// Joints follow from where they were when the gesture began, so that rounding never adds up.
void LayoutScene::rearrange(const QString& label, const std::function<void(Project&)>& change, GestureId gesture) {
    if (layout() == nullptr)
        return;
    if (std::exchange(rearranging_, gesture) != gesture || !gesture)
        beforeRearranging_ = workspace_.project();
    const auto edit = [&](Project& draft) {
        change(draft);
        editById(draft.layouts, id_)->joints = findById(beforeRearranging_.layouts, id_)->joints;
        makeJointsFollow(beforeRearranging_, draft);
        return Status();
    };
    workspace_.apply(label, edit, gesture);
}

void LayoutScene::forgetPicture() {
    isIndexCurrent_ = false;
    drawing_.reset();
    selected_.reset();
    emit changed();
}

} // namespace topple
