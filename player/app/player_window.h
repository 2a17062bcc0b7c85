#pragma once

#include "player/desktop/game_viewport.h"
#include "player/host/game_host.h"
#include "player/runner/plain_play.h"

#include <QElapsedTimer>
#include <QTimer>

namespace topple {

// A window with nothing in it but a game. It ends the program when the game ends.
class PlayerWindow final : public GameViewport {
public:
    // Shows the window, unless the game cannot start.
    Status play(const Project& project, const Catalogue& catalogue);
    // Why the game stopped for good. Null if it did not.
    const GameNotice* halt() { return play_ ? play_->game().halt() : nullptr; }

protected:
    bool event(QEvent* event) override;

private:
    double now() const { return static_cast<double>(clock_.nsecsElapsed()) / 1e9; }
    void tick();
    void setFullscreen(bool isFullscreen);

    GameHost host_;
    std::optional<PlainPlay> play_;
    QElapsedTimer clock_;
    QTimer ticker_;
};

} // namespace topple
