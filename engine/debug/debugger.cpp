#include "engine/debug/debugger.h"

#include "engine/events/nodes.h"
#include "engine/game.h"

namespace topple {

void Debugger::setProfiling(bool isOn) {
    if (!isOn)
        profiler_.reset();
    else if (!profiler_)
        profiler_.emplace(hooks_.clock);
}

void Debugger::beginFrame() {
    justStoppedAt_ = {};
    tracer_.beginFrame();
    if (profiler_)
        profiler_->beginFrame();
}

void Debugger::endFrame() {
    if (profiler_)
        profiler_->endFrame();
}

std::optional<DebugStop> Debugger::stopAt(EventId event) const {
    const auto breakpoint = breakpoints.find(event);
    if (stride == Stride::Event || (breakpoint != breakpoints.end() && breakpoint->second.empty()))
        return DebugStop{event};
    if (breakpoint == breakpoints.end())
        return std::nullopt;
    const Result<Data> value = hooks_.game().peek(breakpoint->second, {.event = event});
    if (!value)
        return DebugStop{.event = event, .faultInCondition = value.error().cause};
    return (value->isText() ? !value->text().empty() : isTrue(value->number())) ? std::optional(DebugStop{event})
                                                                                : std::nullopt;
}

void Debugger::standStill(const DebugStop& stop) {
    stride = Stride::Run;
    hooks_.standStill(stop);
    if (profiler_)
        profiler_->skipTime();
}

void Debugger::eventRuns(Runtime& runtime, EventId event) {
    tracer_.eventRuns(runtime, event);
    justStoppedAt_ = {};
    if (const std::optional<DebugStop> stop = mayStop ? stopAt(event) : std::nullopt) {
        standStill(*stop);
        justStoppedAt_ = event;
    }
}

void Debugger::beforeStep(Runtime& runtime, const StepSource& step) {
    tracer_.beforeStep(runtime, step);
    const bool isSamePlace = std::exchange(justStoppedAt_, {}) == step.event;
    if (mayStop && stride == Stride::Action && step.part == StepSource::Part::Action && !isSamePlace)
        standStill({step.event, step.instruction});
    if (profiler_)
        profiler_->beforeStep(runtime, step);
}

void Debugger::afterStep(Runtime& runtime, bool hasPassed) {
    if (profiler_)
        profiler_->afterStep(runtime, hasPassed);
    tracer_.afterStep(runtime, hasPassed);
}

void Debugger::beforePhysics() {
    if (profiler_)
        profiler_->beforePhysics();
}

void Debugger::afterPhysics() {
    if (profiler_)
        profiler_->afterPhysics();
}

} // namespace topple
