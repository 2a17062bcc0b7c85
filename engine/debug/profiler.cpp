#include "engine/debug/profiler.h"

namespace topple {

void Profiler::beginFrame() {
    if (frames_ == kFramesAveraged) {
        finished_ = averaged();
        frames_ = 0;
        sums_ = {};
        eventSums_.clear();
    }
    ++frames_;
    accounts_.assign(1, &sums_.behaviors);
    skipTime();
}

void Profiler::endFrame() {
    charge();
}

void Profiler::beforeStep(Runtime& /*runtime*/, const StepSource& step) {
    enter(eventSums_[step.event.bits]);
}

void Profiler::charge() {
    const double now = clock_();
    *accounts_.back() += now - std::exchange(lastRead_, now);
}

void Profiler::enter(double& account) {
    charge();
    accounts_.push_back(&account);
}

void Profiler::leave() {
    charge();
    accounts_.pop_back();
}

FrameProfile Profiler::averaged() const {
    const auto frames = static_cast<double>(std::max<size_t>(frames_, 1));
    FrameProfile profile{sums_.physics / frames, 0, sums_.behaviors / frames, sums_.drawing / frames};
    for (const auto& [bits, seconds] : eventSums_)
        profile.ownTimes.emplace(EventId{bits}, seconds / frames);
    for (const auto& [event, seconds] : profile.ownTimes)
        profile.events += seconds;
    return profile;
}

} // namespace topple
