#pragma once

#include "engine/game.h"

namespace topple {

// What each frame really takes from here on. Only a project with variable stepping needs it.
struct FrameTime {
    double seconds = kFixedFrameSeconds;
};

// All that can reach a game from outside. A project is a live edit.
struct Happening {
    std::uint64_t frame = 0; // How many had been played.
    std::variant<InputEvent, FrameTime, Shared<Tweak>, Shared<Project>> what;
};

// A place in a recording: after so many frames, and so many happenings.
struct RecordingPoint {
    std::uint64_t frame = 0;
    size_t happening = 0;

    auto operator<=>(const RecordingPoint&) const = default;
};

// All that it takes to play a game again, exactly as it went.
struct Recording {
    struct Shortcut {
        RecordingPoint at;
        std::shared_ptr<const GameCheckpoint> checkpoint;
    };

    Project project; // At the start.
    GameOptions options;
    std::vector<Tweak> tweaksAtStart;
    std::vector<Happening> happenings;
    std::uint64_t length = 0; // In frames.
    // From a replay: what the state should be after the start and after each frame, as shortHashOf gives it.
    std::vector<std::uint32_t> hashes;
    std::vector<Shortcut> shortcuts; // Places from which playing can start, in order.

    // After the last live edit.
    const Project& latestProject() const;
    // Before anything that happened after that frame. At the end, after all that has happened.
    RecordingPoint playheadAt(std::uint64_t frame) const;
    // What lets go of every key, button, stick and finger that is held there.
    std::vector<InputEvent> releasesAt(RecordingPoint playhead) const;
};

std::uint32_t shortHashOf(const Game& game);

} // namespace topple
