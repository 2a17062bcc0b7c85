#include "editor/layout/layout_scene.h"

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
    if (!showsBodies_)
        for (DrawLayer& layer : picture_->drawing.layers)
            layer.bodies.clear();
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
    const auto edit = [&](Project& draft) {
        changePlacements(draft, id_, changes);
        return Status();
    };
    workspace_.apply(label, edit, gesture);
}

void LayoutScene::forgetPicture() {
    picture_.reset();
    emit changed();
}

} // namespace topple
