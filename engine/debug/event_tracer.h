#pragma once

#include "engine/debug/frame_trace.h"
#include "engine/events/event_observer.h"

#include <unordered_map>

namespace topple {

// Notes which events run, and what their conditions keep.
class EventTracer final : public EventObserver {
public:
    void beginFrame();
    // When the game has jumped, and what ran before means nothing.
    void forget() { *this = {}; }
    FrameTrace trace(bool withConditions) const;

    void eventRuns(Runtime& runtime, EventId event) override;
    void beforeStep(Runtime& runtime, const StepSource& step) override;
    void afterStep(Runtime& runtime, bool hasPassed) override;
    void loopPasses(Runtime& runtime) override;

private:
    struct Condition {
        std::uint64_t frame = 0;
        ConditionTrace trace;
    };
    struct OpenStep {
        const StepSource* source = nullptr;
        ConditionTrace* trace = nullptr; // Null unless it is a condition.
    };

    static void notePass(Runtime& runtime, const OpenStep& step);

    std::uint64_t frame_ = 0;
    std::unordered_map<std::uint64_t, std::uint64_t> lastRuns_;
    std::unordered_map<std::uint64_t, Condition> conditions_;
    std::vector<OpenStep> open_;
};

} // namespace topple
