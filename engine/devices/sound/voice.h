#pragma once

#include "engine/devices/sound/sound_library.h"

namespace topple {

// These bring any number, NaN too, into its range. Volumes are percent, and a pan runs from -100 to 100.
double usableVolume(double percent);
double usablePan(double pan);
double usableRate(double rate);

struct VolumeFade {
    double from = 0;
    double to = 0;
    double seconds = 0;
    double elapsed = 0;
    bool stopsAfter = false;
};

// Where in the layout a sound comes from.
struct SoundSource {
    Vec2 position;
    double range = 1000;                 // It cannot be heard from further away.
    std::optional<InstanceKey> instance; // What it moves with.
};

// One playing of a sound.
struct Voice {
    std::uint64_t id = 0; // Only for the mixer, so it is neither hashed nor saved.
    SoundFile file;
    std::string tag;
    bool isLooping = false;
    bool isMusic = false;
    bool isPaused = false;
    bool isMuted = false;
    bool isLatest = false;
    bool hasJumped = false; // Since the mixer was last told.
    double position = 0;
    double volume = 100;
    double pan = 0;
    double rate = 1;
    std::optional<VolumeFade> fade;
    std::optional<SoundSource> source;

    // One whose file is missing ends at once, so that what waits for its end still runs.
    bool isReal() const { return !file.path.empty(); }
    bool isPlaying() const { return isReal() && !isPaused; }
    // An empty tag stands for the sound that was started last.
    bool answersTo(std::string_view wanted) const { return wanted.empty() ? isLatest : sameName(tag, wanted); }
    void seek(double seconds);
    // Each gives true when it comes to its end.
    bool playOn(double seconds);
    bool fadeOn(double seconds);

    Data saved() const;
    static Voice restored(Runtime& runtime, SoundLibrary& library, const Fields& saved);
};

} // namespace topple
