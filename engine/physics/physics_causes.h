#pragma once

#include "engine/events/program.h"

// Each comes with a Touch.
namespace topple::cause {

inline constexpr Cause kAboutToCollide;
inline constexpr Cause kContactStarted;
inline constexpr Cause kContactLasted;
inline constexpr Cause kContactLost;
inline constexpr Cause kOverlapStarted;
inline constexpr Cause kOverlapEnded;
inline constexpr Cause kWentInside;
inline constexpr Cause kWentOutside;
inline constexpr Cause kJointBroke;

} // namespace topple::cause
