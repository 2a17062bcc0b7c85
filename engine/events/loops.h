#pragma once

#include "engine/events/runtime.h"

namespace topple {

// Runs passes until `pass(number)` says that there are no more, or the loop is stopped.
template <class Pass>
void runPasses(Runtime& runtime, std::string name, Pass pass) {
    if (runtime.loops.size() >= Runtime::kMaxLoopDepth)
        throw GameHalt{{TR("Engine", "Loops run inside each other more than {0} deep, so the game was stopped."),
                        std::to_string(Runtime::kMaxLoopDepth)}};
    const StepSource* source = runtime.runningStep;
    runtime.loops.push_back({0, std::move(name)});
    for (std::int64_t number = 0; !runtime.loops.back().isStopped; ++number) {
        runtime.runningStep = source;
        runtime.loops.back().index = static_cast<double>(number);
        if (!pass(static_cast<double>(number)))
            break;
    }
    runtime.loops.pop_back();
}

} // namespace topple
