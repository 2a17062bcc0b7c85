#pragma once

#include "engine/events/program.h"

// The causes that are shared. A kind or behavior declares its own beside its triggers.
namespace topple::cause {

inline constexpr Cause kLayoutStarted;
inline constexpr Cause kLayoutEnded;
inline constexpr Cause kCreated;
inline constexpr Cause kDestroyed;
inline constexpr Cause kSaved; // These three have the slot as their tag.
inline constexpr Cause kLoaded;
inline constexpr Cause kNotLoaded;
inline constexpr Cause kCollided; // Never set off: "On collision" is tested at its place in the sheet.
inline constexpr Cause kPressed;  // A key or a mouse button: see InputState::lastButton.
inline constexpr Cause kReleased;
inline constexpr Cause kWheelTurned;

} // namespace topple::cause
