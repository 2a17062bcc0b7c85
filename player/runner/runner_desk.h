#pragma once

#include "player/runner/frame_pacer.h"
#include "player/runner/game_progress.h"
#include "player/runner/picture_reel.h"

#include <condition_variable>

namespace topple {

// Seconds since any moment.
double secondsNow();
// A pad that is plugged in, or a window that has changed, is no less so for a rewind.
bool isLastingInput(const InputEvent& event);

// All that a GameRunner and its game's thread share.
struct RunnerDesk {
    // Of each but the tweaks, only the latest counts.
    struct Orders {
        Game::Overlay overlay = Game::Overlay::None;
        DebugWishes wishes;
        std::optional<Project> edited;
        std::vector<Tweak> tweaks;
        bool forgetsFuture = false;
    };

    explicit RunnerDesk(const FramePacer& pace) : pacer(pace), publishedPacer(pace) {}

    std::atomic<bool> stopRequested = false;
    std::mutex mutex; // Guards everything below, and is never held while the game works.
    std::condition_variable wake;
    FramePacer pacer;
    FramePacer publishedPacer; // As it stood when the latest frame was taken.
    std::vector<InputEvent> input;
    Orders orders;
    bool hasNewOrders = false;
    std::deque<Debugger::Stride> steps; // `Run` is to the end of a frame.
    std::optional<std::uint64_t> seekTarget;
    bool cancelsSeek = false;
    GameProgress progress;
    PictureReel reel;
};

} // namespace topple
