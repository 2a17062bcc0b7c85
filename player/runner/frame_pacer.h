#pragma once

#include "model/project.h"

namespace topple {

// Decides when each frame is played. It has no clock: times are seconds since any moment.
class FramePacer {
public:
    // Variable stepping plays one frame for each that the display shows.
    FramePacer(Stepping stepping, double displaySeconds);

    void setStepping(Stepping stepping);
    // At the start, and after a pause: the time that has passed is not made up for.
    void restart(double now);
    double nextFrameAt() const { return lastDue_ + interval_; }

    // When a frame is due, counts it as played and gives its real duration. Late frames are made up for, but only a
    // few: a game that cannot keep up runs slowly, and does not race afterwards.
    std::optional<double> takeFrame(double now);

    // How far the picture should be from the frame before the latest (0) to the latest (1).
    double fractionAt(double now) const;

private:
    Stepping stepping_;
    double displaySeconds_;
    double interval_ = 0;
    double lastDue_ = 0;
    double lastTaken_ = 0;
};

} // namespace topple
