#pragma once

#include "engine/events/program.h"

namespace topple {

// Hears of every step that events take. With none, running an event costs one more test of a pointer.
// `eventRuns` and `beforeStep` of an action are the stops: there it may block, and look at or tweak the game.
class EventObserver {
public:
    virtual ~EventObserver() = default;

    // Its conditions have passed. For a loop, once in each pass.
    virtual void eventRuns(Runtime& /*runtime*/, EventId /*event*/) {}
    // These nest, since a step may run other events. A halt leaves some without their `afterStep`.
    virtual void beforeStep(Runtime& /*runtime*/, const StepSource& /*step*/) {}
    virtual void afterStep(Runtime& /*runtime*/, bool /*hasPassed*/) {}
    // The innermost step is a loop, and lets the rest of its event run once more.
    virtual void loopPasses(Runtime& /*runtime*/) {}
    virtual void beforePhysics() {}
    virtual void afterPhysics() {}
};

} // namespace topple
