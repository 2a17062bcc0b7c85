#include "engine/events/runtime.h"

namespace topple {
namespace {

void runChildren(Runtime& runtime, const std::vector<Block>& blocks, bool areTopLevel);

// Whether the actions were reached. A loop counts as not having run, as in Construct.
bool runFrom(Runtime& runtime, const Block& block, size_t firstStep) {
    const size_t count = block.instructions.size();

    for (size_t index = firstStep; index < count; ++index) {
        const CompiledInstruction& instruction = block.instructions[index];
        runtime.cursor = 0;
        if (instruction.loop) {
            runtime.runningStep = &instruction.loop->source;
            instruction.loop->run(runtime, {block, index + 1});
            return false;
        }
        runtime.runningStep = &instruction.step->source;
        runtime.spend(1);
        if (!instruction.step->run(runtime))
            return false;
    }
    if (!block.children.empty())
        runChildren(runtime, block.children, false);
    return true;
}

void runChildren(Runtime& runtime, const std::vector<Block>& blocks, bool areTopLevel) {
    bool hasChainRun = false;
    for (const Block& block : blocks) {
        if (block.role == Block::Role::Else && hasChainRun)
            continue;
        const bool hasRun = RestOfEvent(block, 0).run(runtime);
        if (block.role != Block::Role::Declaration)
            hasChainRun = hasRun;
        if (areTopLevel)
            runtime.world.settle();
    }
}

} // namespace

bool RestOfEvent::run(Runtime& runtime) const {
    runtime.spend(1);
    const Picks::Mark mark = runtime.picks.mark();
    const bool hasRun = runFrom(runtime, block_, firstStep_);
    runtime.picks.restore(mark);
    return hasRun;
}

void Runtime::runSheet() {
    if (sheet == nullptr)
        return;
    ++eventDepth_;
    runChildren(*this, sheet->events, true);
    --eventDepth_;
    runningStep = nullptr;
    cursor = 0;
}

void Runtime::fire(const Cause& cause) {
    if (sheet != nullptr)
        runHandlers(sheet->otherHandlers, cause, {});
}

void Runtime::fire(const Cause& cause, TypeIndex type, Row row) {
    if (sheet != nullptr && !sheet->handlersByType[static_cast<size_t>(type)].empty())
        runHandlers(sheet->handlersByType[static_cast<size_t>(type)], cause, std::array{TypedRow{type, row}});
}

void Runtime::fire(const Cause& cause, const Touch& about, Other need) {
    const std::optional<Instance> self = world.find(about.self);
    const std::optional<Instance> other = about.other ? world.find(*about.other) : std::nullopt;
    const bool isOtherGone = about.other && !other;
    if (sheet == nullptr || !self || (isOtherGone && need == Other::Needed))
        return;
    const std::array both{TypedRow{about.self.type, self->row},
                          other ? TypedRow{about.other->type, other->row} : TypedRow{}};
    const Touch* interrupted = std::exchange(touch, &about);
    runHandlers(sheet->handlersByType[static_cast<size_t>(about.self.type)], cause,
                std::span(both).first(other ? 2 : 1));
    touch = interrupted;
}

void Runtime::runHandlers(const std::vector<TriggerHandler>& handlers, const Cause& cause,
                          std::span<const TypedRow> picked) {
    if (eventDepth_ > kMaxTriggerDepth)
        throw GameHalt{{TR("Engine", "Triggers set each other off more than {0} deep, so the game was stopped."),
                        std::to_string(kMaxTriggerDepth)}};
    const StepSource* interruptedStep = runningStep;
    const size_t interruptedCursor = cursor;
    for (const TriggerHandler& handler : handlers) {
        if (handler.cause != &cause)
            continue;
        std::vector<Data> interruptedLocals;
        if (eventDepth_ > 0)
            for (const VariableSlot local : handler.locals)
                interruptedLocals.push_back(state.valueAt(local));
        const Picks::Mark mark = picks.mark();
        picks.pickAllOfEverything();
        picks.setEach(picked);
        ++eventDepth_;
        runFrom(*this, handler.block, 0);
        --eventDepth_;
        picks.restore(mark);
        for (size_t index = 0; index < interruptedLocals.size(); ++index)
            state.assign(handler.locals[index], interruptedLocals[index]);
        // Settling would move the row that the next handler is about, so that is left to the caller.
        if (eventDepth_ == 0 && picked.empty())
            world.settle();
    }
    runningStep = interruptedStep;
    cursor = interruptedCursor;
}

void Runtime::resetBudget() {
    stepsLeft_ = kStepsPerFrame;
    stepsUntilCheck_ = 0;
}

void Runtime::checkBudget() {
    constexpr std::int64_t kStepsBetweenChecks = 20'000;
    stepsLeft_ -= kStepsBetweenChecks - stepsUntilCheck_;
    stepsUntilCheck_ = kStepsBetweenChecks;
    if (options.stopRequested != nullptr && options.stopRequested->load(std::memory_order_relaxed))
        throw GameHalt{TR("Engine", "The game was stopped.")};
    if (stepsLeft_ < 0)
        throw GameHalt{
            TR("Engine", "One frame took too many steps, so the game was stopped. Look for a loop that never ends.")};
}

void Runtime::spendOnText(size_t bytes) {
    if (bytes > kMaxTextBytes)
        throw GameHalt{{TR("Engine", "A text grew to more than {0} bytes, so the game was stopped."),
                        std::to_string(kMaxTextBytes)}};
    spend(4 + bytes / 4);
}

GameNotice Runtime::noticeHere(Message cause) const {
    if (runningStep == nullptr)
        return {std::move(cause)};
    return {{TR("Files", "{0}: {1}"), runningStep->where, std::move(cause)}, runningStep->place};
}

} // namespace topple
