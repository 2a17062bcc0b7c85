#pragma once

#include "engine/game.h"
#include "player/runner/frame_pacer.h"

#include <condition_variable>
#include <thread>

namespace topple {

// What a running game has to show.
struct GameProgress {
    std::shared_ptr<const DrawList> latest;   // Null until the game has started.
    std::shared_ptr<const DrawList> previous; // Null when there is nothing to slide from.
    double fraction = 1;                      // How far the picture should be from `previous` to `latest` by now.
    std::uint64_t frameCount = 0;
    std::vector<GameNotice> warnings;  // Those since progress was last taken.
    std::vector<HostRequest> requests; // Likewise. After one to quit, no more frames are played.
    std::optional<GameNotice> halt;    // Why it has stopped for good, or could not start.
};

// Plays a game in real time on a thread of its own. No call but the destructor waits for the game.
class GameRunner {
public:
    // Called on the game's thread. It must pass the flag on as GameOptions::stopRequested.
    using Start = std::function<Result<Game>(const std::atomic<bool>& stopRequested)>;

    GameRunner(Start start, const FramePacer& pacer, Game::Overlay overlay = Game::Overlay::None);
    GameRunner(const GameRunner&) = delete;
    GameRunner& operator=(const GameRunner&) = delete;
    // Stops the game, and waits for its thread.
    ~GameRunner();

    // Reaches the next frame.
    void input(const InputEvent& event);
    void setPaused(bool isPaused);
    // Pauses, and plays one frame.
    void step();
    // Also redraws a game that is paused or has halted.
    void setOverlay(Game::Overlay overlay);
    // Even in the middle of a frame.
    void requestStop();
    bool isFinished() const { return isFinished_; }

    GameProgress takeProgress();

private:
    // With no duration, the game is only drawn.
    struct Task {
        std::optional<double> frameSeconds;
        std::vector<InputEvent> input;
        Game::Overlay overlay = Game::Overlay::None;
    };

    void run(const Start& start);
    void play(Game& game);
    // Nothing once a stop is requested.
    std::optional<Task> awaitTask();
    void publish(Game& game, const Task& task);
    void haltWith(Message message);

    std::mutex mutex_; // Guards everything down to `progress_`, and is never held while the game works.
    std::condition_variable wake_;
    FramePacer pacer_;
    FramePacer publishedPacer_; // As it stood when the latest frame was taken.
    std::vector<InputEvent> input_;
    Game::Overlay overlay_;
    bool needsDrawing_ = true;
    bool isPaused_ = false;
    bool hasQuit_ = false;
    int stepsWanted_ = 0;
    GameProgress progress_;

    std::atomic<bool> stopRequested_ = false;
    std::atomic<bool> isFinished_ = false;
    std::thread thread_; // Last, so that all else is ready when it starts.
};

} // namespace topple
