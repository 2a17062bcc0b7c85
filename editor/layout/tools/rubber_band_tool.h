#pragma once

#include "editor/layout/layout_scene.h"
#include "editor/layout/tools/canvas_tool.h"

#include <QCoreApplication>

namespace topple {

// Starts on empty space, and selects what the band touches.
class RubberBandTool final : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(RubberBandTool)

public:
    RubberBandTool(LayoutScene& scene, const Pointer& press);

    void drag(const Pointer& pointer) override;
    void click() override { scene_.select(kept_); }
    void cancel() override { scene_.select(before_); }
    QString hint() const override;
    std::optional<Bounds> band() const override { return band_; }

private:
    LayoutScene& scene_;
    Vec2 start_;
    InstanceIds before_;
    InstanceIds kept_;
    std::optional<Bounds> band_;
};

} // namespace topple
