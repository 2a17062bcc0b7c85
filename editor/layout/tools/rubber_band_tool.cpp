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
    const IsAmong isKept(kept_);
    const auto isPassedOver = [&](const PicturedInstance& instance, const Bounds& area) {
        return isKept(instance) || scene_.isBackdrop(instance) || scene_.hollowTest()(instance, area);
    };
    InstanceIds ids = instancesTouching(scene_.picture(), *band_, isPassedOver);
    ids.insert(ids.begin(), kept_.begin(), kept_.end());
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
