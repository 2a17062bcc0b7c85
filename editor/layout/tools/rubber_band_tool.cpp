#include "editor/layout/tools/rubber_band_tool.h"

#include "editor/layout/hit_test.h"

namespace topple {

RubberBandTool::RubberBandTool(LayoutScene& scene, const Pointer& press)
    : scene_(scene),
      start_(press.point),
      before_(scene.selectedIds()),
      kept_(press.isAdding() ? before_ : InstanceIds()) {}

void RubberBandTool::drag(const Pointer& pointer) {
    band_ = Bounds{start_, start_};
    band_->include(pointer.point);
    const std::set<InstanceId> alreadyIn(kept_.begin(), kept_.end());
    InstanceIds ids = kept_;
    for (const InstanceId id : instancesTouching(scene_.picture(), *band_))
        if (!alreadyIn.contains(id))
            ids.push_back(id);
    scene_.select(std::move(ids));
}

QString RubberBandTool::hint() const {
    return tr("Selected: %1").arg(scene_.selectedIds().size());
}

} // namespace topple
