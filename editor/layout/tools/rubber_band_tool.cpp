#include "editor/layout/tools/rubber_band_tool.h"

#include "editor/layout/hit_test.h"

namespace topple {

RubberBandTool::RubberBandTool(LayoutScene& scene, const Pointer& press, InstanceId backdrop)
    : scene_(scene),
      start_(press.point),
      backdrop_(backdrop),
      before_(scene.selectedIds()),
      kept_(press.isAdding() ? before_ : InstanceIds()) {}

void RubberBandTool::drag(const Pointer& pointer) {
    band_ = Bounds{start_, start_};
    band_->include(pointer.point);
    std::set<InstanceId> passedOver(kept_.begin(), kept_.end());
    for (const PicturedInstance& instance : scene_.picture().instances)
        if (scene_.isBackdrop(instance))
            passedOver.insert(instance.id);
    InstanceIds ids = kept_;
    for (const InstanceId id : instancesTouching(scene_.picture(), *band_, scene_.hollowTest()))
        if (!passedOver.contains(id))
            ids.push_back(id);
    // What the band touches on its way must not decide the active layer.
    scene_.selectKeepingLayer(std::move(ids));
}

void RubberBandTool::click() {
    InstanceIds ids = kept_;
    if (backdrop_)
        ids.push_back(backdrop_);
    scene_.select(std::move(ids));
}

QString RubberBandTool::hint() const {
    return tr("Selected: %1").arg(scene_.selectedIds().size());
}

} // namespace topple
