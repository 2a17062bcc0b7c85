#pragma once

#include "engine/playback/playthrough.h"

namespace topple {

// Whose paths to follow. With neither instances nor objects, all that can be seen and that move.
struct TrailWish {
    std::vector<std::uint64_t> instances; // UIDs.
    std::vector<ObjectId> objects;        // With the instances that are yet to be created.
    std::uint64_t frames = 180;

    bool operator==(const TrailWish&) const = default;
};

struct Trail {
    std::uint64_t uid = 0;
    size_t layer = 0;
    std::uint64_t firstFrame = 0;
    Polygon points; // Its position after that frame, and after each that follows.
    Placement last;

    // What only trembles, or settles, is not worth drawing.
    bool goesAnywhere() const;
};

inline constexpr size_t kMostTrails = 300;

// Plays on for so many frames, or until the layout is left. Past the recording's end there is no new input.
std::vector<Trail> followTrails(Playthrough& play, const TrailWish& wish, const ProgressCheck& goesOn = {});

// Plays the future of one place in a recording, again and again, with one edit or another.
class WhatIf {
public:
    struct Outcome {
        DrawList picture; // At that place, with the edit.
        std::vector<Trail> trails;
        DrawList ending; // Where the trails end.
    };

    WhatIf(Shared<Recording> recording, RecordingPoint from, const Catalogue& catalogue,
           const std::atomic<bool>* stopRequested)
        : recording_(std::move(recording)), from_(from), catalogue_(catalogue), stopRequested_(stopRequested) {}

    // Does ahead of time the part that no edit changes. False if it was stopped.
    bool getReady(const ProgressCheck& goesOn = {});
    // With no edit, the future as it was recorded.
    Result<Outcome> play(const Project* edited, const TrailWish& wish, const ProgressCheck& goesOn = {});

private:
    Shared<Recording> recording_;
    RecordingPoint from_;
    const Catalogue& catalogue_;
    const std::atomic<bool>* stopRequested_;
    std::optional<Playthrough> ready_;
};

} // namespace topple
