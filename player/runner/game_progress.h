#pragma once

#include "engine/debug/debugger.h"
#include "engine/debug/inspection.h"
#include "engine/playback/recording.h"

// What passes between a running game and the thread that shows it.
namespace topple {

// What nobody wants to know costs the game nothing.
struct DebugWishes {
    Breakpoints breakpoints;
    std::vector<std::string> watches; // Expressions.
    bool traces = false;
    bool profiles = false;
    bool inspects = false;
    std::optional<std::uint64_t> instance; // The UID of the one to inspect.
    ObjectId object;                       // Or else the first of this one's.

    bool operator==(const DebugWishes&) const = default;
};

// The answers to those wishes. A game that is playing renews them every few frames.
struct DebugReport {
    std::optional<FrameTrace> trace; // With its conditions only while the game stands still.
    std::optional<FrameProfile> profile;
    std::map<std::string, Result<Data>> watches;
    std::vector<InspectedObject> objects;
    std::vector<InspectedGroup> variables;
    std::optional<std::uint64_t> inspected;
    std::vector<InspectedGroup> instance; // Empty if that one is gone.
};

struct WatchSample {
    std::string expression;
    std::uint64_t frame = 0;
    double value = 0;
};

// What a running game has to show.
struct GameProgress {
    std::shared_ptr<const DrawList> latest;   // Null until the game has started.
    std::shared_ptr<const DrawList> previous; // Null when there is nothing to slide from.
    double fraction = 1;                      // How far the picture should be from `previous` to `latest` by now.
    std::uint64_t frameCount = 0;             // Where it is, or is on its way to.
    std::uint64_t recordedFrames = 0;
    bool isPaused = false;          // A game also pauses by itself: at a stop, and at the end of its past.
    std::optional<double> seekDone; // From 0 to 1, while it is on its way.
    std::optional<GameNotice> halt; // Why it cannot go on from here, or could not start.
    std::optional<DebugStop> stop;
    size_t stopCount = 0;
    std::optional<std::uint64_t> departure; // See Playthrough.
    std::shared_ptr<const DebugReport> report;

    std::optional<GameNotice> editFault; // Why the latest edit has been kept away from the game.
    // Paused in the past, an edit waits until the game goes on.
    std::optional<Shared<Project>> waitingEdit;
    // Only while it stands still. Until something changes, it is the same one.
    std::optional<Shared<Recording>> recording;
    RecordingPoint playhead;

    // These three are those since progress was last taken.
    std::vector<GameNotice> warnings;
    std::vector<HostRequest> requests; // None come of the past. After one to quit, no more frames are played.
    std::vector<WatchSample> samples;

    bool isInPast() const { return frameCount < recordedFrames; }
};

} // namespace topple
