#pragma once

#include "engine/frame_loop.h"

namespace topple {

// Runs its action now, whatever its stop. Refused if that has an error, or would wait.
Status runTweak(FrameLoop& loop, const Tweak& tweak);

// Counts the stops of a frame, and makes each tweak that is due at one. The rest is passed on to another observer.
class StopCounter final : public EventObserver {
public:
    void setObserver(EventObserver* observer) { observer_ = observer; }
    void schedule(Tweak tweak) { due_.push_back(std::move(tweak)); }
    // The stop that a frame is at. 0 between frames.
    size_t count() const { return count_; }

    // Plays a frame, or the start. Afterwards no tweak is due. Fails if one was refused, or its stop never came.
    Status play(FrameLoop& loop, const std::function<void()>& frame);

    void eventRuns(Runtime& runtime, EventId event) override;
    void beforeStep(Runtime& runtime, const StepSource& step) override;
    void afterStep(Runtime& runtime, bool hasPassed) override;
    void loopPasses(Runtime& runtime) override;
    void beforePhysics() override;
    void afterPhysics() override;

private:
    void reachStop();

    EventObserver* observer_ = nullptr;
    FrameLoop* loop_ = nullptr;
    std::vector<Tweak> due_;
    size_t count_ = 0;
    Status status_;
};

} // namespace topple
