#pragma once

#include "model/animations.h"

namespace topple {

// How far an animation has been played. The animation must have a frame.
struct Playhead {
    enum class Step { None, NextFrame, Finished };

    size_t frame = 0;
    double speed = 0;    // Frames per second. Below 0 it plays backward.
    double shownFor = 0; // In the unit of a frame's duration.
    size_t rounds = 0;   // Those that are over.
    size_t repeatTo = 0;
    bool isReturning = false; // In the second half of a ping-pong round.
    bool isPlaying = true;

    static Playhead of(const Animation& animation, size_t frame = 0);

    void rewind(const Animation& animation);
    void pass(double seconds) { shownFor += isPlaying ? seconds * std::abs(speed) : 0; }
    // Goes on by one frame, if this one has had its time.
    Step step(const Animation& animation);
};

} // namespace topple
