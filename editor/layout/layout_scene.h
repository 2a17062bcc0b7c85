#pragma once

#include "editor/core/workspace.h"
#include "editor/layout/hit_test.h"

namespace topple {

// One layout as the canvas, its tools and its commands see it: what is drawn where, and what is selected.
class LayoutScene : public QObject {
    Q_OBJECT

public:
    LayoutScene(Workspace& workspace, LayoutId id);

    Workspace& workspace() const { return workspace_; }
    LayoutId id() const { return id_; }
    // Null once the layout has been deleted.
    const Layout* layout() const { return findById(workspace_.project().layouts, id_); }

    // Both are made when first asked for after an edit, and good until the next one.
    const ScenePicture& picture() const;
    // It may hold more than is in the area.
    const DrawList& drawingOf(const Bounds& area) const;
    void setShowsBodies(bool showsBodies);
    const HollowTest& hollowTest() const { return isHollow_; }
    void setHollowTest(HollowTest isHollow) { isHollow_ = std::move(isHollow); }

    InstanceIds selectedIds() const { return workspace_.selection().instancesIn(id_); }
    // Those of them that can be moved, being neither hidden nor locked, from back to front.
    std::vector<PicturedInstance> selected() const;
    // Those on layers that are shown, from back to front.
    std::vector<PicturedInstance> instancesAmong(const InstanceIds& ids) const;
    // When they are all on one layer, backdrops aside, it becomes the active one.
    void select(InstanceIds ids);
    void selectKeepingLayer(InstanceIds ids) { workspace_.selection().selectInstances(id_, std::move(ids)); }

    // None once the layout has been deleted.
    LayerId activeLayer() const;
    // Scenery such as a sky or a range of hills, which would be in the way of work on the active layer.
    bool isBackdrop(const PicturedInstance& instance) const;

    void edit(const QString& label, const std::function<void(Layout&)>& change, GestureId gesture = {});
    // Joints follow the instances in these two.
    void place(const QString& label, const PlacementChanges& changes, GestureId gesture);
    void move(const QString& label, const InstanceIds& ids, Vec2 distance, GestureId gesture);

signals:
    // The picture or the selection.
    void changed();

private:
    void forgetPicture();
    void rearrange(const QString& label, const std::function<void(Project&)>& change, GestureId gesture);

    Workspace& workspace_;
    LayoutId id_;
    bool showsBodies_ = true;
    HollowTest isHollow_ = [](const PicturedInstance&, const Bounds&) { return false; };
    mutable InstanceIndex index_;
    mutable bool isIndexCurrent_ = false;
    mutable std::optional<DrawList> drawing_;
    mutable Bounds drawnArea_;
    mutable InstanceIds lastSelectedIds_;
    mutable std::optional<std::vector<PicturedInstance>> selected_;
    GestureId rearranging_;
    Project beforeRearranging_;
};

} // namespace topple
