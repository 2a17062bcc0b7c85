#pragma once

#include "editor/joints/joint_figure.h"

namespace topple {

// On the screen.
inline constexpr double kLimitArcRadius = 46;
inline constexpr double kLimitTickLength = 15;

struct JointHandle {
    enum class Kind { Anchor, OtherAnchor, Pulley, Axis, TurnLimit, SlideLimit };

    Kind kind = Kind::Anchor;
    const char* property = nullptr; // What it changes.
    Vec2 point;                     // Where it is drawn, in the layout's pixels.
};

std::vector<JointHandle> handlesOf(const JointFigure& joint, double zoom);
// The nearest within reach.
std::optional<JointHandle> handleAt(const JointFigure& joint, Vec2 point, double zoom);
// What a drag would do, for the status bar.
QString hintFor(const JointHandle& handle);

} // namespace topple
