#include "engine/live/tweaks.h"

#include "engine/events/compile_step.h"

namespace topple {
namespace {

std::optional<Message> firstErrorIn(const CheckedInstruction& action) {
    std::vector<Diagnostic> all = action.diagnostics;
    for (const CheckedArgument& argument : action.arguments)
        all.insert(all.end(), argument.diagnostics.begin(), argument.diagnostics.end());
    for (const Diagnostic& diagnostic : all)
        if (diagnostic.severity == Severity::Error)
            return diagnostic.message;
    return std::nullopt;
}

} // namespace

Status runTweak(FrameLoop& loop, const Tweak& tweak) {
    const CheckedInstruction action = checkInstruction(tweak.action, false, {&loop.symbols});
    if (std::optional<Message> error = firstErrorIn(action))
        return fail(Error{.cause = std::move(*error)});
    if (action.descriptor->remembers)
        return fail(TR("Engine", "“{0}” can only be used in an event."), action.descriptor->name);
    Runtime& runtime = loop.runtime;
    const std::optional<Instance> instance = tweak.instance ? runtime.world.find(*tweak.instance) : std::nullopt;
    if (tweak.instance && !instance)
        return fail(TR("Engine", "There is no instance with the UID {0}."), std::to_string(*tweak.instance));

    const Runtime::Aside aside(runtime);
    const CompiledInstruction compiled = compileStep(action, {loop.symbols}, runtime);
    if (!compiled.step)
        return fail(TR("Engine", "“{0}” can only be used in an event."), action.descriptor->name);
    const Runtime::Nesting nesting(runtime);
    if (instance && action.object->hasInstances())
        runtime.pickOnly(Pickable(action.object->index), {*instance});
    compiled.step->run(runtime);
    return {};
}

Status StopCounter::play(FrameLoop& loop, const std::function<void()>& frame) {
    loop_ = &loop;
    loop.runtime.observer = observer_ != nullptr || !due_.empty() ? this : nullptr;
    loop.guarded(frame);
    loop.runtime.observer = nullptr;
    for (const Tweak& tweak : std::exchange(due_, {}))
        if (tweak.atStop > count_ && status_)
            status_ =
                fail(TR("Engine", "A value was to be changed at an event or action that this frame did not reach."));
    count_ = 0;
    return std::exchange(status_, {});
}

void StopCounter::reachStop() {
    ++count_;
    for (const Tweak& tweak : due_)
        if (tweak.atStop == count_)
            if (Status status = runTweak(*loop_, tweak); status_)
                status_ = std::move(status);
}

void StopCounter::eventRuns(Runtime& runtime, EventId event) {
    reachStop();
    if (observer_ != nullptr)
        observer_->eventRuns(runtime, event);
}

void StopCounter::beforeStep(Runtime& runtime, const StepSource& step) {
    if (step.part == StepSource::Part::Action)
        reachStop();
    if (observer_ != nullptr)
        observer_->beforeStep(runtime, step);
}

void StopCounter::afterStep(Runtime& runtime, bool hasPassed) {
    if (observer_ != nullptr)
        observer_->afterStep(runtime, hasPassed);
}

void StopCounter::loopPasses(Runtime& runtime) {
    if (observer_ != nullptr)
        observer_->loopPasses(runtime);
}

void StopCounter::beforePhysics() {
    if (observer_ != nullptr)
        observer_->beforePhysics();
}

void StopCounter::afterPhysics() {
    if (observer_ != nullptr)
        observer_->afterPhysics();
}

} // namespace topple
