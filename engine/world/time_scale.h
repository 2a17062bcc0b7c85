#pragma once

namespace topple {

// The highest time scale, of the game and of an instance.
inline constexpr double kFastestTime = 1000;

} // namespace topple
