#pragma once

#include <cstddef>
#include <cstdint>

// What a game and its mixer agree on, beyond SoundChange itself.
namespace topple {

inline constexpr size_t kMaxVoices = 64;
// A sound is decoded whole, and this much takes about 200 MB.
inline constexpr int kLongestSoundMinutes = 20;

// Starting this voice plays nothing, and only gets its file ready.
inline constexpr std::uint64_t kPreloadingVoice = 0;
// As the position of a Stop: the sound has reached its end. A mixer that is a little behind should let it finish.
inline constexpr double kPlayedToItsEnd = -1;

} // namespace topple
