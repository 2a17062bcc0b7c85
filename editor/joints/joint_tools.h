#pragma once

#include "editor/joints/joint_handles.h"
#include "editor/layout/layout_canvas.h"

#include <QCoreApplication>

namespace topple {

// Drags one handle of the selected joint.
class JointHandleTool final : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(JointHandleTool)

public:
    JointHandleTool(LayoutCanvas& canvas, JointFigure joint, const JointHandle& handle, std::function<void()> onClick);

    void drag(const Pointer& pointer) override;
    void click() override { onClick_(); }
    void cancel() override { canvas_.scene().workspace().document().cancel(gesture_); }
    QString hint() const override;

private:
    Data valueFor(const Pointer& pointer) const;
    Vec2 placeFor(const Pointer& pointer) const;
    double withinOtherLimit(double limit) const;

    LayoutCanvas& canvas_;
    JointFigure joint_; // As it was at the press.
    JointHandle handle_;
    std::function<void()> onClick_;
    Data value_;
    GestureId gesture_ = GestureId::random();
};

// Starts on a joint. A click is for the joint, and a drag is for whatever lies under it, so that joints are never in
// the way of moving a body.
class JointClickTool final : public CanvasTool {
public:
    JointClickTool(LayoutCanvas& canvas, const Pointer& press, std::function<void()> onClick)
        : canvas_(canvas), press_(press), onClick_(std::move(onClick)) {}

    void drag(const Pointer& pointer) override;
    void click() override { onClick_(); }
    void finish() override;
    void cancel() override;
    QString hint() const override { return usual_ ? usual_->hint() : QString(); }
    std::optional<Bounds> band() const override { return usual_ ? usual_->band() : std::nullopt; }
    std::vector<Bounds> guides() const override { return usual_ ? usual_->guides() : std::vector<Bounds>(); }

private:
    LayoutCanvas& canvas_;
    Pointer press_;
    std::function<void()> onClick_;
    std::unique_ptr<CanvasTool> usual_;
};

} // namespace topple
