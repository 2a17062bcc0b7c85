#include "editor/joints/joint_handles.h"

namespace topple {

std::vector<JointHandle> handlesOf(const JointFigure& joint, double zoom) {
    using Kind = JointHandle::Kind;
    const Vec2 anchor = joint.anchor();
    const Vec2 axis = unitVector(joint.axis());
    std::vector<JointHandle> handles;
    if (joint.has("anchor"))
        handles.push_back({Kind::Anchor, "anchor", anchor});
    if (joint.has("otherAnchor"))
        handles.push_back({Kind::OtherAnchor, "otherAnchor", joint.otherAnchor()});
    for (const char* pulley : {"pulley", "otherPulley"})
        if (joint.has(pulley))
            handles.push_back({Kind::Pulley, pulley, joint.values[pulley].pair()});
    if (joint.has("axis")) {
        const double travel = joint.isOn("limited") ? std::max(joint.number("upper"), 0.0) : 0;
        handles.push_back({Kind::Axis, "axis", anchor + axis * std::max(travel + 26 / zoom, 56 / zoom)});
    }
    if (!joint.isOn("limited"))
        return handles;
    // The two stand apart, so that each can be taken when the limits are equal.
    for (const auto& [limit, side] : {std::pair("lower", -1.0), std::pair("upper", 1.0)}) {
        const double value = joint.number(limit);
        if (joint.has("axis"))
            handles.push_back({Kind::SlideLimit, limit,
                               anchor + axis * value + rotated(axis, 90) * (side * kLimitTickLength / zoom)});
        else
            handles.push_back(
                {Kind::TurnLimit, limit,
                 anchor + unitVector(joint.restDirection() + value) * ((kLimitArcRadius + 5 + 5 * side) / zoom)});
    }
    return handles;
}

std::optional<JointHandle> handleAt(const JointFigure& joint, Vec2 point, double zoom) {
    constexpr double kReach = 9; // On the screen.
    std::optional<JointHandle> nearest;
    for (const JointHandle& handle : handlesOf(joint, zoom))
        if (length(handle.point - point) <= (nearest ? length(nearest->point - point) : kReach / zoom))
            nearest = handle;
    return nearest;
}

QString hintFor(const JointHandle& handle) {
    switch (handle.kind) {
    case JointHandle::Kind::Anchor:
    case JointHandle::Kind::OtherAnchor:
        return translated(TR("JointHandles", "Drag to move the anchor. Click to select what lies under it."));
    case JointHandle::Kind::Pulley:
        return translated(TR("JointHandles", "Drag to move the pulley."));
    case JointHandle::Kind::Axis:
        return translated(TR("JointHandles", "Drag to turn the axis that the body slides along."));
    case JointHandle::Kind::TurnLimit:
        return translated(TR("JointHandles", "Drag to set how far the body can turn."));
    case JointHandle::Kind::SlideLimit:
        break;
    }
    return translated(TR("JointHandles", "Drag to set how far the body can slide."));
}

} // namespace topple
