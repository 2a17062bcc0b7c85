#pragma once

#include "engine/debug/event_tracer.h"
#include "engine/debug/profiler.h"

namespace topple {

class Game;

// For each event that has one, the expression that must be true for it to stop the game. Empty for always.
using Breakpoints = std::map<EventId, std::string>;

// Where a game stands within a frame: before an action, or before all those of an event whose conditions have passed.
struct DebugStop {
    EventId event;
    InstructionId action;
    std::optional<Message> faultInCondition; // A breakpoint whose condition cannot be read stops the game too.
};

// Stops a game at breakpoints and after steps, and traces and times it on the way.
class Debugger final : public EventObserver {
public:
    enum class Stride { Run, Event, Action };

    struct Hooks {
        std::function<Game&()> game;
        std::function<void(const DebugStop&)> standStill; // Returns when the game may go on.
        Profiler::Clock clock;
    };

    explicit Debugger(Hooks hooks) : hooks_(std::move(hooks)) {}

    // These may change at a stop too.
    Breakpoints breakpoints;
    Stride stride = Stride::Run; // To the next stop.
    bool mayStop = true;

    // Between frames.
    void setProfiling(bool isOn);
    void beginFrame();
    void endFrame();

    EventTracer& tracer() { return tracer_; }
    // Null while it is not profiling.
    Profiler* profiler() { return profiler_ ? &*profiler_ : nullptr; }

    void eventRuns(Runtime& runtime, EventId event) override;
    void beforeStep(Runtime& runtime, const StepSource& step) override;
    void afterStep(Runtime& runtime, bool hasPassed) override;
    void loopPasses(Runtime& runtime) override { tracer_.loopPasses(runtime); }
    void beforePhysics() override;
    void afterPhysics() override;

private:
    std::optional<DebugStop> stopAt(EventId event) const;
    void standStill(const DebugStop& stop);

    Hooks hooks_;
    EventTracer tracer_;
    std::optional<Profiler> profiler_;
    EventId justStoppedAt_; // Its first action is the same place.
};

} // namespace topple
