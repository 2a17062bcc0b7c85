#pragma once

#include "player/host/game_host.h"
#include "player/runner/game_runner.h"

#include <QTimer>

namespace topple {

// One game at a time, seen from the editor's thread, which never waits for a frame.
class PlaySession : public QObject {
    Q_OBJECT

public:
    explicit PlaySession(const Catalogue& catalogue);
    ~PlaySession() override;

    // Stops the game before it. `layout` is a name, or empty for the project's first.
    void start(const Project& project, const std::string& layout, double displaySeconds);
    void stop();
    // A game that has halted stays, so that it can be looked at.
    bool hasGame() const { return runner_ != nullptr; }

    // With no game, these do nothing.
    void input(const InputEvent& event);
    void setPaused(bool isPaused);
    // Pauses, and plays one frame.
    void step();

    // These last from one game to the next.
    void setOverlay(Game::Overlay overlay);
    void setMuted(bool isMuted) { host_.setMuted(isMuted); }

signals:
    // Once for each frame of the display.
    void progressed(const topple::GameProgress& progress, const topple::WindowWishes& wishes);
    // Of the machine's sound or storage, which may still fail as the game stops.
    void warned(const topple::Message& warning);

private:
    void poll();
    void passOnGamepads();
    void passOnWarnings();

    const Catalogue& catalogue_;
    Game::Overlay overlay_ = Game::Overlay::None;
    bool isPaused_ = false;
    GameHost host_;
    std::unique_ptr<GameRunner> runner_;
    std::vector<std::unique_ptr<GameRunner>> stopping_; // Kept until their threads end.
    QTimer timer_;
};

} // namespace topple
