#pragma once

#include "player/runner/runner_desk.h"

#include <thread>

namespace topple {

// Plays a game in real time on a thread of its own, and records it. No call but the destructor waits for the game.
class GameRunner {
public:
    struct Start {
        Recording recording; // With no frames, for a new game.
        bool isPaused = false;
        std::uint64_t frame = 0; // Within the recording.
        Game::Overlay overlay = Game::Overlay::None;
        DebugWishes wishes;
    };

    GameRunner(Start start, const Catalogue& catalogue, const FramePacer& pacer);
    GameRunner(const GameRunner&) = delete;
    GameRunner& operator=(const GameRunner&) = delete;
    // Stops the game, and waits for its thread.
    ~GameRunner();

    // Reaches the next frame, unless that is in the past.
    void input(const InputEvent& event);
    void setPaused(bool isPaused);
    // Lets a game that started paused go, unless a breakpoint has stopped it meanwhile.
    void release();
    // Pauses, and plays to the next event or action, but no further than the end of a frame.
    void step(Debugger::Stride stride = Debugger::Stride::Run);
    // Also redraws a game that is paused or has halted.
    void setOverlay(Game::Overlay overlay);
    void setWishes(DebugWishes wishes);

    // It reaches the game before the next frame, unless it brings a new error.
    void edit(Project edited);
    void tweak(Tweak tweak);
    // Pauses, and shows that frame, or the nearest that there is a picture of, at once. The game follows.
    void seek(std::uint64_t frame);
    // The game stays as far as it has got.
    void cancelSeek();
    void forgetFuture();

    // Even in the middle of a frame.
    void requestStop();
    bool isFinished() const { return isFinished_; }

    GameProgress takeProgress();

private:
    void order(const std::function<void(RunnerDesk::Orders&)>& change);
    void run(Recording recording, const Catalogue& catalogue);
    void haltWith(Message message);

    RunnerDesk desk_;
    std::atomic<bool> isFinished_ = false;
    std::thread thread_;
};

} // namespace topple
