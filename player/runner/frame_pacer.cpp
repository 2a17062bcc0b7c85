#include "player/runner/frame_pacer.h"

#include "engine/game.h"

namespace topple {
namespace {

constexpr double kLongestDebt = 5 * kFixedFrameSeconds;
constexpr double kShortestDisplayFrame = 1.0 / 500;
constexpr double kLongestDisplayFrame = 1.0 / 30;

} // namespace

FramePacer::FramePacer(Stepping stepping, double displaySeconds)
    : stepping_(stepping), displaySeconds_(displaySeconds) {
    setStepping(stepping);
}

void FramePacer::setStepping(Stepping stepping) {
    stepping_ = stepping;
    interval_ = stepping == Stepping::Variable && displaySeconds_ > 0
                    ? std::clamp(displaySeconds_, kShortestDisplayFrame, kLongestDisplayFrame)
                    : kFixedFrameSeconds;
}

void FramePacer::restart(double now) {
    lastDue_ = now;
    lastTaken_ = now;
}

std::optional<double> FramePacer::takeFrame(double now) {
    if (now < nextFrameAt())
        return std::nullopt;
    // A variable frame covers all the time since the last, so it leaves next to nothing to make up for.
    const bool isFixed = stepping_ == Stepping::Fixed;
    lastDue_ = std::max(nextFrameAt(), now - (isFixed ? kLongestDebt : interval_ / 2));
    const double sinceLast = now - lastTaken_;
    lastTaken_ = now;
    return isFixed ? kFixedFrameSeconds : sinceLast;
}

double FramePacer::fractionAt(double now) const {
    return stepping_ == Stepping::Fixed ? std::clamp((now - lastDue_) / interval_, 0.0, 1.0) : 1;
}

} // namespace topple
