#pragma once

#include "engine/live/edit_guard.h"
#include "engine/playback/playthrough.h"
#include "player/runner/runner_desk.h"

namespace topple {

// The game's side of a GameRunner: it takes orders from the desk, and leaves its progress there.
class GameThread {
public:
    GameThread(RunnerDesk& desk, Playthrough play, const Catalogue& catalogue);
    GameThread(const GameThread&) = delete;
    GameThread& operator=(const GameThread&) = delete;

    // Until a stop is requested.
    void run();

private:
    struct Task {
        std::optional<RunnerDesk::Orders> orders;
        std::optional<std::uint64_t> seekTarget;
        std::optional<double> frameSeconds; // With none, no frame is played.
        Debugger::Stride stride = Debugger::Stride::Run;
    };

    // Nothing once a stop is requested.
    std::optional<Task> awaitTask();
    std::optional<RunnerDesk::Orders> takeOrders();
    void carryOut(Task task);
    void heed(RunnerDesk::Orders& orders);
    void makeTweaks(const std::vector<Tweak>& tweaks);
    void vetEdit();
    void applyEdit();
    void noteRewrite();

    void observed(const std::function<void()>& play);
    void forgetFuture();
    void rejoinPresent();
    void playFrame(double seconds);
    void seek(std::uint64_t frame);
    void retrace();
    EventTracer& freshTracer();
    void standStill(const DebugStop& stop);

    std::shared_ptr<const DebugReport> makeReport(bool isStill);
    void passOnRequests();
    void publish(bool isNewFrame);

    RunnerDesk& desk_;
    const Catalogue& catalogue_;
    Playthrough play_;
    Debugger debugger_;
    EditGuard guard_;
    Game::Overlay overlay_ = Game::Overlay::None;
    DebugWishes wishes_;
    std::optional<DebugStop> stop_;

    Project wanted_; // The editor's.
    bool isWantedNew_ = false;
    std::optional<Shared<Project>> waitingEdit_;
    std::optional<GameNotice> editFault_;

    std::optional<Shared<Recording>> snapshot_;
    std::vector<GameNotice> ownWarnings_;
    std::optional<std::uint64_t> toldRefusal_; // Its frame.
    StoredTexts storedAtHost_;
    bool isHeard_ = true;         // False while the frame that is being played has been played before.
    bool hasLeftPresent_ = false; // The host and the player's hands are out of step with the game.
    bool hasTrace_ = false;
    bool hasQuit_ = false;
};

} // namespace topple
