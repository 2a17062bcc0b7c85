#pragma once

#include "editor/layout/tools/canvas_tool.h"
#include "editor/layout/view_transform.h"

namespace topple {

class PanTool final : public CanvasTool {
public:
    PanTool(ViewTransform& view, const Pointer& press) : view_(view), before_(view), last_(press.onScreen) {}

    void drag(const Pointer& pointer) override {
        view_.panBy(pointer.onScreen - last_);
        last_ = pointer.onScreen;
    }
    void cancel() override { view_ = before_; }
    bool scrollsAtEdges() const override { return false; }

private:
    ViewTransform& view_;
    ViewTransform before_;
    QPointF last_;
};

} // namespace topple
