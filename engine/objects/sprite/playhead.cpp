#include "engine/objects/sprite/playhead.h"

namespace topple {

Playhead Playhead::of(const Animation& animation, size_t frame) {
    return {.frame = frame, .speed = animation.speed, .repeatTo = animation.repeatTo};
}

void Playhead::rewind(const Animation& animation) {
    *this = {.frame = speed < 0 ? animation.frames.size() - 1 : 0, .speed = speed, .repeatTo = repeatTo};
}

Playhead::Step Playhead::step(const Animation& animation) {
    // Six sixtieths of a second must count as a tenth.
    constexpr double kRoundingError = 1e-9;
    const double duration = animation.frames[frame].duration;
    if (!isPlaying || speed == 0 || shownFor < duration - kRoundingError)
        return Step::None;
    shownFor = std::max(shownFor - duration, 0.0);

    const size_t last = animation.frames.size() - 1;
    const auto goesForward = [this] { return (speed > 0) != isReturning; };
    if (frame == (goesForward() ? last : 0)) {
        const bool turnsBack = animation.isPingPong && last > 0;
        const bool endsRound = !turnsBack || isReturning;
        isReturning = turnsBack && !isReturning;
        if (endsRound && !animation.loops && ++rounds >= animation.repeatCount) {
            *this = {.frame = frame, .speed = speed, .repeatTo = repeatTo, .isPlaying = false};
            return Step::Finished;
        }
        if (!turnsBack) {
            frame = speed > 0 ? std::min(repeatTo, last) : last;
            return Step::NextFrame;
        }
    }
    frame = goesForward() ? frame + 1 : frame - 1;
    return Step::NextFrame;
}

} // namespace topple
