#pragma once

#include "base/geometry.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>

namespace topple {

// What a game asks of the program that plays it. Nothing comes back but input, so a game is the same with no host.

// A voice is one playing of a sound. The game ends it by its own time; the mixer only follows.
struct SoundChange {
    enum class Kind { Start, Adjust, Seek, Stop };

    Kind kind = Kind::Start;
    std::uint64_t voice = 0;
    std::string path; // Within the project.
    bool isLooping = false;
    bool isMusic = false;
    bool isPaused = false;
    double gain = 1;     // A factor on the samples, with the master volume and muting in it.
    double pan = 0;      // From -1, left, to 1.
    double rate = 1;     // 2 is twice as fast, and an octave higher.
    double position = 0; // Seconds into the sound, for Start and Seek.
};

// What lasts between runs of one game: its stored values and its saves. A key is any text, and never a path.
using StoredTexts = std::map<std::string, std::string>;

struct StorageChange {
    std::string key;
    std::optional<std::string> text; // Nothing removes it.
};

struct FullscreenRequest {
    bool isFullscreen = true;
};

struct CursorRequest {
    enum class Shape { Arrow, Hand, Text, Crosshair, Move, Wait, Hidden };

    Shape shape = Shape::Arrow;
};

struct RumbleRequest {
    size_t pad = 0;
    double strength = 1; // From 0 to 1.
    double seconds = 0;
};

struct QuitRequest {};

using HostRequest =
    std::variant<SoundChange, StorageChange, FullscreenRequest, CursorRequest, RumbleRequest, QuitRequest>;

} // namespace topple
