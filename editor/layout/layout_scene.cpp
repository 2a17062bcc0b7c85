#include "editor/layout/layout_scene.h"

#include "model/joint_following.h"

namespace topple {

LayoutScene::LayoutScene(Workspace& workspace, LayoutId id) : workspace_(workspace), id_(id) {
    connect(&workspace, &Workspace::changed, this, &LayoutScene::forgetPicture);
    connect(&workspace.selection(), &Selection::changed, this, &LayoutScene::changed);
}

const LayoutPicture& LayoutScene::picture() const {
    if (picture_)
        return *picture_;
    picture_ = layout() != nullptr ? pictureOfLayout(workspace_.project(), workspace_.catalogue(), *layout())
                                   : LayoutPicture();
    for (DrawLayer& layer : picture_->drawing.layers) {
        // The canvas has its own way of showing joints.
        layer.marks.clear();
        if (!showsBodies_)
            layer.bodies.clear();
    }
    return *picture_;
}

void LayoutScene::setShowsBodies(bool showsBodies) {
    if (std::exchange(showsBodies_, showsBodies) != showsBodies)
        forgetPicture();
}

std::vector<PicturedInstance> LayoutScene::selected() const {
    const InstanceIds list = selectedIds();
    const std::set<InstanceId> ids(list.begin(), list.end());
    std::vector<PicturedInstance> found;
    for (const PicturedInstance& instance : picture().instances)
        if (ids.contains(instance.id))
            found.push_back(instance);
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
    const Vec2 size = instance.placement.bounds().size();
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
    picture_.reset();
    emit changed();
}

} // namespace topple
