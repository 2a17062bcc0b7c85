#include "engine/debug/event_tracer.h"

#include "engine/events/runtime.h"

namespace topple {

void EventTracer::beginFrame() {
    ++frame_;
    open_.clear();
}

FrameTrace EventTracer::trace(bool withConditions) const {
    FrameTrace trace;
    for (const auto& [bits, frame] : lastRuns_)
        if (frame_ - frame < FrameTrace::kFramesRemembered)
            trace.framesSinceRun.emplace(EventId{bits}, frame_ - frame);
    for (const auto& [bits, condition] : conditions_)
        if (withConditions && condition.frame == frame_)
            trace.conditions.emplace(InstructionId{bits}, condition.trace);
    return trace;
}

void EventTracer::eventRuns(Runtime& /*runtime*/, EventId event) {
    lastRuns_[event.bits] = frame_;
}

void EventTracer::beforeStep(Runtime& runtime, const StepSource& step) {
    using Part = StepSource::Part;
    open_.push_back({&step});
    // After a wait, an event goes on with an action.
    if (step.part == Part::Action)
        eventRuns(runtime, step.event);
    if (step.part != Part::Condition && step.part != Part::Trigger)
        return;
    Condition& condition = conditions_[step.instruction.bits];
    if (std::exchange(condition.frame, frame_) != frame_) {
        condition.trace.kept.clear();
        condition.trace = {.kept = std::move(condition.trace.kept)};
    }
    ConditionTrace& trace = *(open_.back().trace = &condition.trace);
    ++trace.tests;
    const std::optional<Pickable> subject = step.subjects[0];
    trace.picks = subject.has_value();
    if (subject && step.part == Part::Condition)
        trace.pickedBefore += runtime.picks.of(*subject).count;
    // A trigger finds the one that it is about picked already.
    if (subject && step.part == Part::Trigger && trace.tests == 1)
        for (const Table* member : runtime.world.roster(*subject).members)
            trace.pickedBefore += member->size();
}

void EventTracer::afterStep(Runtime& runtime, bool hasPassed) {
    if (hasPassed)
        notePass(runtime, open_.back());
    open_.pop_back();
}

void EventTracer::loopPasses(Runtime& runtime) {
    notePass(runtime, open_.back());
}

void EventTracer::notePass(Runtime& runtime, const OpenStep& step) {
    if (step.trace == nullptr)
        return;
    ConditionTrace& trace = *step.trace;
    ++trace.passes;
    if (const std::optional<Pickable> subject = step.source->subjects[0])
        trace.pickedAfter += runtime.picks.of(*subject).count;
    for (const std::optional<Pickable>& subject : step.source->subjects) {
        const Pick pick = subject ? runtime.picks.of(*subject) : Pick();
        for (size_t position = 0; position < pick.count && trace.kept.size() < ConditionTrace::kMostKept; ++position)
            if (const Instance kept = runtime.world.instance(*subject, runtime.picks.rowAt(pick, position));
                kept.table.blueprint().isPlaced())
                trace.kept.push_back({kept.uid(), kept.layer(), kept.placement()});
    }
}

} // namespace topple
