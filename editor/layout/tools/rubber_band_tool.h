#pragma once

#include "editor/layout/layout_scene.h"
#include "editor/layout/tools/canvas_tool.h"

#include <QCoreApplication>

namespace topple {

// Starts on empty space or on a backdrop, and selects what the band touches, backdrops aside.
class RubberBandTool final : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(RubberBandTool)

public:
    // A click selects the `backdrop`, if there is one.
    RubberBandTool(LayoutScene& scene, const Pointer& press, InstanceId backdrop = {});

    void drag(const Pointer& pointer) override;
    void click() override;
    void finish() override { scene_.select(scene_.selectedIds()); }
    void cancel() override { scene_.selectKeepingLayer(before_); }
    QString hint() const override;
    std::optional<Bounds> band() const override { return band_; }

private:
    LayoutScene& scene_;
    Vec2 start_;
    InstanceId backdrop_;
    InstanceIds before_;
    InstanceIds kept_;
    std::optional<Bounds> band_;
};

} // namespace topple
