#include "editor/joints/joint_tools.h"

#include "base/number_text.h"
#include "editor/joints/anchor_snapping.h"
#include "model/joint_edits.h"

namespace topple {
namespace {

// Whole degrees, drawn to the eighths of a turn.
Degrees snappedAngle(Degrees angle, const Pointer& pointer) {
    constexpr Degrees kEighth = 45;
    constexpr Degrees kPull = 3;
    const Degrees eighth = std::round(angle / kEighth) * kEighth;
    if (pointer.has(Qt::ShiftModifier))
        return std::round(angle / 5) * 5;
    return std::abs(angle - eighth) <= kPull && !pointer.has(Qt::AltModifier) ? eighth : std::round(angle);
}

} // namespace

JointHandleTool::JointHandleTool(LayoutCanvas& canvas, JointFigure joint, const JointHandle& handle,
                                 std::function<void()> onClick)
    : canvas_(canvas),
      joint_(std::move(joint)),
      handle_(handle),
      onClick_(std::move(onClick)),
      value_(joint_.values[handle.property]) {}

void JointHandleTool::drag(const Pointer& pointer) {
    value_ = valueFor(pointer);
    const auto edit = [&](Layout& layout) {
        if (PlacedJoint* joint = editJoint(layout, joint_.id))
            setJointValue(*joint, *joint_.descriptor, handle_.property, value_);
    };
    canvas_.scene().edit(tr("Adjust joint"), edit, gesture_);
}

QString JointHandleTool::hint() const {
    const auto shown = [](double number) { return toQt(numberText(tidy(number))); };
    const QString label = translated(joint_.descriptor->findProperty(handle_.property)->label);
    if (value_.isList())
        return tr("%1: X %2, Y %3. Alt ignores snapping, Esc cancels.")
            .arg(label, shown(value_.pair().x), shown(value_.pair().y));
    const QString text = handle_.kind == JointHandle::Kind::SlideLimit
                             ? tr("%1: %2 px. Shift goes in steps of 5, Esc cancels.")
                             : tr("%1: %2°. Shift turns in steps of 5°, Esc cancels.");
    return text.arg(label, shown(value_.number()));
}

Data JointHandleTool::valueFor(const Pointer& pointer) const {
    const Vec2 reach = pointer.point - joint_.anchor();
    switch (handle_.kind) {
    case JointHandle::Kind::Anchor:
        return anchorOn(joint_.body.placement, placeFor(pointer));
    case JointHandle::Kind::OtherAnchor:
        return anchorOn(joint_.other ? joint_.other->placement : Placement(), placeFor(pointer));
    case JointHandle::Kind::Pulley:
        return tidyPlace(placeFor(pointer));
    case JointHandle::Kind::Axis:
        return tidy(turnBetween(joint_.body.placement.angle, snappedAngle(angleOf(reach), pointer)));
    case JointHandle::Kind::TurnLimit: {
        // From its last value, so that it can be wound past half a turn.
        const Degrees last = value_.number();
        return withinOtherLimit(
            snappedAngle(last + turnBetween(joint_.restDirection() + last, angleOf(reach)), pointer));
    }
    case JointHandle::Kind::SlideLimit:
        break;
    }
    const double step = pointer.has(Qt::ShiftModifier) ? 5 : 1;
    return withinOtherLimit(std::round(dot(reach, unitVector(joint_.axis())) / step) * step);
}

Vec2 JointHandleTool::placeFor(const Pointer& pointer) const {
    std::vector<Placement> attractions{joint_.body.placement};
    if (joint_.other)
        attractions.push_back(joint_.other->placement);
    // A rope hangs straight from a pulley that is right above its anchor.
    if (handle_.kind == JointHandle::Kind::Pulley)
        attractions = {{.position = {joint_.anchor().x, whole(pointer.point).y}},
                       {.position = {joint_.otherAnchor().x, whole(pointer.point).y}}};
    return snappedAnchor(pointer, attractions, canvas_.options().grid, canvas_.view().zoom());
}

double JointHandleTool::withinOtherLimit(double limit) const {
    return tidy(std::string_view(handle_.property) == "lower" ? std::min(limit, joint_.number("upper"))
                                                              : std::max(limit, joint_.number("lower")));
}

void JointClickTool::drag(const Pointer& pointer) {
    if (!usual_)
        usual_ = canvas_.usualToolFor(press_);
    usual_->drag(pointer);
}

void JointClickTool::finish() {
    if (usual_)
        usual_->finish();
}

void JointClickTool::cancel() {
    if (usual_)
        usual_->cancel();
}

} // namespace topple
