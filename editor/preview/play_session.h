#pragma once

#include "player/runner/game_runner.h"

#include <QTimer>

namespace topple {

// One game at a time, seen from the editor's thread, which it never makes wait.
class PlaySession : public QObject {
    Q_OBJECT

public:
    explicit PlaySession(const Catalogue& catalogue);

    // Stops the game before it. `layout` is a name, or empty for the project's first.
    void start(const Project& project, const std::string& layout, double displaySeconds);
    void stop();
    // Null with no game. A game that has halted stays, so that it can be looked at.
    GameRunner* runner() { return runner_.get(); }
    void setOverlay(Game::Overlay overlay);

signals:
    // Once for each frame of the display.
    void progressed(const topple::GameProgress& progress);

private:
    void poll();

    const Catalogue& catalogue_;
    Game::Overlay overlay_ = Game::Overlay::None;
    std::unique_ptr<GameRunner> runner_;
    std::vector<std::unique_ptr<GameRunner>> stopping_; // Kept until their threads end.
    QTimer timer_;
};

} // namespace topple
