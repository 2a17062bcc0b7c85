#pragma once

#include <optional>
#include <string_view>

namespace topple {

// The seconds that a WAV, Ogg Vorbis, Opus, MP3 or FLAC file lasts, going by its bytes and not by its name, and without
// decoding it. Nothing if it is none of those, is damaged or holds no sound.
std::optional<double> soundLength(std::string_view bytes);

} // namespace topple
