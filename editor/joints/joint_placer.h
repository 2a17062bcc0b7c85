#pragma once

#include "editor/joints/new_joint.h"
#include "editor/layout/layout_canvas.h"

#include <QCoreApplication>

namespace topple {

// Makes a joint from two clicks: one on the body, and one on what holds it. Nothing is changed before the second.
class JointPlacer {
    Q_DECLARE_TR_FUNCTIONS(JointPlacer)

public:
    explicit JointPlacer(LayoutCanvas& canvas) : canvas_(canvas), scene_(canvas.scene()) {}

    // With just two instances selected, it joins them at once.
    void begin(const KindDescriptor& kind);
    void end();
    bool isActive() const { return kind_ != nullptr; }
    bool hasBody() const { return body().has_value(); }

    // What to click next.
    QString instruction() const;
    // What a click here would do.
    QString hintAt(const Pointer& pointer) const;
    // The joint as a click here would leave it. Nothing while there is no body.
    std::optional<JointFigure> previewAt(const Pointer& pointer) const;
    // A drag from the body to the other end does for both clicks.
    std::unique_ptr<CanvasTool> toolFor(const Pointer& press);

private:
    class Tool;

    bool is(std::string_view kindId) const { return kind_->id == kindId; }
    QString nextStep() const;
    std::optional<PicturedInstance> body() const;
    const PlacedInstance& placed(const PicturedInstance& instance) const;
    bool isReady(const PicturedInstance& instance) const;
    PointedEnd endAt(const Pointer& pointer) const;

    void take(const Pointer& pointer);
    void joinSelected(const KindDescriptor& kind, std::vector<PicturedInstance> pair);
    void finish(JointFigure joint, bool goesOn);
    bool agreesToPhysics(const PicturedInstance& instance);
    bool agreesToAxles(const JointFigure& gear);

    LayoutCanvas& canvas_;
    LayoutScene& scene_;
    const KindDescriptor* kind_ = nullptr;
    InstanceId body_;
    Vec2 anchor_; // On the body, which may move between the clicks.
};

} // namespace topple
