#pragma once

#include "engine/game.h"
#include "player/runner/frame_pacer.h"

namespace topple {

// Plays a finished game in real time on the caller's thread, with no recording. Times are seconds since any moment.
class PlainPlay {
public:
    PlainPlay(Game game, double now);

    Game& game() { return game_; }
    // It has quit or halted.
    bool isOver() const { return hasQuit_ || game_.halt() != nullptr; }

    // Once for each picture that the display shows: plays the frames that are due, and gives what they asked for.
    std::vector<HostRequest> advanceTo(double now);
    DrawList pictureAt(double now) const;

private:
    void takeRequests(std::vector<HostRequest>& requests);

    Game game_;
    FramePacer pacer_;
    DrawList previous_;
    DrawList latest_;
    bool hasQuit_ = false;
};

} // namespace topple
