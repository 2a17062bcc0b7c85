// What a Runtime allows one frame in steps and stack, and the whole game in memory.
#include "engine/events/runtime.h"

namespace topple {

Runtime::Nesting::Nesting(Runtime& runtime) : runtime_(runtime) {
    // The limits on depth come first, unless every level holds very deep events or expressions too.
#ifdef __SANITIZE_ADDRESS__
    constexpr std::uintptr_t kMostStackBytes = 24'000'000; // Its frames are several times as large.
#else
    constexpr std::uintptr_t kMostStackBytes = 6'000'000;
#endif
    const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    if (runtime.eventDepth_ == 0)
        runtime.stackAtTop_ = here;
    if (std::max(here, runtime.stackAtTop_) - std::min(here, runtime.stackAtTop_) > kMostStackBytes)
        throw GameHalt{TR("Engine", "Functions and triggers run too deep inside each other, so the game was stopped.")};
    ++runtime.eventDepth_;
}

Runtime::Aside::Aside(Runtime& runtime)
    : runtime_(runtime),
      observer_(std::exchange(runtime.observer, nullptr)),
      runningStep_(std::exchange(runtime.runningStep, nullptr)),
      cursor_(std::exchange(runtime.cursor, 0)),
      mark_(runtime.picks.mark()),
      stepsLeft_(runtime.stepsLeft_),
      stepsUntilCheck_(runtime.stepsUntilCheck_) {
    runtime.resetBudget();
}

Runtime::Aside::~Aside() {
    runtime_.observer = observer_;
    runtime_.runningStep = runningStep_;
    runtime_.cursor = cursor_;
    runtime_.picks.restore(mark_);
    runtime_.stepsLeft_ = stepsLeft_;
    runtime_.stepsUntilCheck_ = stepsUntilCheck_;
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
    if (stepsLeft_ < 0 && runningStep == nullptr)
        throw GameHalt{
            TR("Engine",
               "One frame took too many steps, so the game was stopped. Look for too many instances in one place.")};
    if (stepsLeft_ < 0)
        throw GameHalt{
            TR("Engine", "One frame took too many steps, so the game was stopped. Look for a loop that never ends.")};
}

void Runtime::requireTextFits(size_t bytes) {
    if (bytes > kMaxTextBytes)
        throw GameHalt{{TR("Engine", "A text grew to more than {0} bytes, so the game was stopped."),
                        std::to_string(kMaxTextBytes)}};
}

void Runtime::spendOnText(size_t bytes) {
    requireTextFits(bytes);
    noteGrowth(bytes);
}

void Runtime::noteGrowth(size_t bytes) {
    // Most growth only replaces something, so what is really held is counted now and then.
    constexpr size_t kGrowthBetweenCounts = kMaxHeldBytes / 8;
    growthSinceCount_ += bytes;
    if (growthSinceCount_ > kGrowthBetweenCounts) {
        growthSinceCount_ = 0;
        size_t held = bytes;
        world.forEachKeptTable([&held](const Table& table) { held += bytesHeldBy(table, 0, table.size()); });
        for (const Wait& wait : state.waits)
            held += wait.bytes();
        for (const NumberOrName& value : callersValues)
            held += value.index() == 1 ? std::get<std::string>(value).size() : 0;
        if (held > kMaxHeldBytes)
            throw GameHalt{
                {TR("Engine",
                    "Texts, arrays and the like would hold more than {0} bytes together, so the game was stopped."),
                 std::to_string(kMaxHeldBytes)}};
    }
    spend(4 + bytes / kBytesCopiedPerStep);
}

void Runtime::noteGrowth(Instance created) {
    noteGrowth(bytesHeldBy(created.table, created.row, 1));
}

} // namespace topple
