// Runs a sheet's events from top to bottom.
#include "engine/events/runtime.h"

namespace topple {

namespace {

void runChildren(Runtime& runtime, const std::vector<Block>& blocks, bool areTopLevel);

void announce(Runtime& runtime, const Block& block) {
    if (runtime.observer != nullptr && block.event)
        runtime.observer->eventRuns(runtime, block.event);
}

void runSheetOnce(Runtime& runtime, size_t sheet, bool isTopLevel) {
    if (runtime.hasSheetRun[sheet])
        return;
    runtime.hasSheetRun[sheet] = true;
    const Runtime::Nesting nesting(runtime);
    const Picks::Mark mark = runtime.picks.mark();
    runtime.picks.pickAllOfEverything();
    runChildren(runtime, runtime.program->sheets[sheet].events, isTopLevel);
    runtime.picks.restore(mark);
}

// A long sheet does not fit the nearer caches, and each of its events runs only once in a frame.
void prefetchAfter(const Block& block, const std::vector<Block>& blocks) {
    constexpr std::ptrdiff_t kEventsAhead = 3;
    constexpr size_t kCacheLine = 64;
    if (&blocks.back() - &block < 2 * kEventsAhead)
        return;
    __builtin_prefetch((&block + 2 * kEventsAhead)->instructions.data());
    for (const CompiledInstruction& instruction : (&block + kEventsAhead)->instructions)
        for (size_t line = 0; instruction.step && line < 2; ++line)
            __builtin_prefetch(reinterpret_cast<const char*>(instruction.step.get()) + line * kCacheLine);
}

void runChildren(Runtime& runtime, const std::vector<Block>& blocks, bool areTopLevel) {
    bool hasChainRun = false;
    for (const Block& block : blocks) {
        if (areTopLevel)
            prefetchAfter(block, blocks);
        if (block.role == Block::Role::Include) {
            if (runtime.isReturning)
                continue;
            announce(runtime, block);
            runSheetOnce(runtime, block.includedSheet, areTopLevel);
        } else if (block.role == Block::Role::Group) {
            if (!block.instructions.front().step->run(runtime))
                continue;
            announce(runtime, block);
            runChildren(runtime, block.children, areTopLevel);
        } else if (block.role != Block::Role::Else || !hasChainRun) {
            const bool hasRun = RestOfEvent(block, 0).run(runtime);
            if (block.role != Block::Role::Declaration)
                hasChainRun = hasRun;
            if (areTopLevel)
                runtime.world.settle();
        }
    }
}

// As Runtime::runBlock, which is kept free of all this.
[[gnu::noinline]] bool runObserved(Runtime& runtime, const Block& block, size_t firstStep) {
    if (firstStep > 0 && firstStep <= block.firstAction)
        runtime.observer->loopPasses(runtime);
    for (size_t index = firstStep;; ++index) {
        if (index == block.firstAction)
            announce(runtime, block);
        if (index == block.instructions.size())
            break;
        const CompiledInstruction& instruction = block.instructions[index];
        runtime.cursor = 0;
        runtime.runningStep = &instruction.source();
        if (instruction.step)
            runtime.spend(1);
        if (!runtime.runStep(instruction, RestOfEvent(block, index + 1)))
            return index >= block.firstAction;
    }
    runChildren(runtime, block.children, false);
    return true;
}

} // namespace

bool Runtime::runStep(const CompiledInstruction& instruction, const std::optional<RestOfEvent>& rest) {
    runningStep = &instruction.source();
    if (observer != nullptr)
        observer->beforeStep(*this, *runningStep);
    if (instruction.loop)
        instruction.loop->run(*this, rest.value());
    const bool hasPassed = instruction.step && instruction.step->run(*this);
    if (observer != nullptr)
        observer->afterStep(*this, hasPassed);
    return hasPassed;
}

bool Runtime::runBlock(const Block& block, size_t firstStep) {
    if (observer != nullptr) [[unlikely]]
        return runObserved(*this, block, firstStep);
    const size_t count = block.instructions.size();
    for (size_t index = firstStep; index < count; ++index) {
        const CompiledInstruction& instruction = block.instructions[index];
        cursor = 0;
        if (instruction.loop) {
            runningStep = &instruction.loop->source;
            instruction.loop->run(*this, {block, index + 1});
            // A loop counts as not having run, as in Construct.
            return index >= block.firstAction;
        }
        runningStep = instruction.step->source.get();
        spend(1);
        if (!instruction.step->run(*this))
            return index >= block.firstAction;
    }
    if (!block.children.empty())
        runChildren(*this, block.children, false);
    return true;
}

bool RestOfEvent::run(Runtime& runtime) const {
    if (runtime.isReturning)
        return false;
    runtime.spend(1);
    const Picks::Mark mark = runtime.picks.mark();
    const bool hasRun = runtime.runBlock(block_, firstStep_);
    runtime.picks.restore(mark);
    return hasRun;
}

void Runtime::useSheet(std::optional<size_t> sheet) {
    sheet_ = sheet;
    listeningSheets_.reset();
    hasSheetRun.assign(program->sheets.size(), false);
}

void Runtime::runSheet() {
    if (sheet_)
        runSheetOnce(*this, *sheet_, true);
    runningStep = nullptr;
    cursor = 0;
}

void Runtime::setGroupActive(VariableSlot group, bool isActive) {
    const double value = isActive ? 1 : 0;
    if (std::exchange(state.numbers[group.index], value) != value)
        listeningSheets_.reset();
}

} // namespace topple
