#pragma once

#include "engine/debug/frame_trace.h"
#include "engine/events/event_observer.h"

#include <unordered_map>

namespace topple {

// Shares out the time of each frame among its events and its other parts.
class Profiler final : public EventObserver {
public:
    static constexpr size_t kFramesAveraged = 30;
    // In seconds since any moment.
    using Clock = std::function<double()>;

    explicit Profiler(Clock clock) : clock_(std::move(clock)) {}

    void beginFrame();
    void endFrame();
    void addDrawing(double seconds) { sums_.drawing += seconds; }
    // The time since the last step counts for nothing, as when the game has stood at a breakpoint.
    void skipTime() { lastRead_ = clock_(); }
    // Of the latest whole batch of frames, or of those so far.
    FrameProfile profile() const { return finished_ ? *finished_ : averaged(); }

    void beforeStep(Runtime& runtime, const StepSource& step) override;
    void afterStep(Runtime& /*runtime*/, bool /*hasPassed*/) override { leave(); }
    void beforePhysics() override { enter(sums_.physics); }
    void afterPhysics() override { leave(); }

private:
    void charge();
    void enter(double& account);
    void leave();
    FrameProfile averaged() const;

    Clock clock_;
    double lastRead_ = 0;
    size_t frames_ = 0;
    FrameProfile sums_;
    std::unordered_map<std::uint64_t, double> eventSums_;
    std::vector<double*> accounts_; // The innermost last.
    std::optional<FrameProfile> finished_;
};

} // namespace topple
