#pragma once

#include "base/geometry.h"
#include "base/ids.h"

#include <map>
#include <vector>

namespace topple {

// Where an instance was when a condition kept it. It may be gone by the end of the frame.
struct KeptInstance {
    std::uint64_t uid = 0;
    size_t layer = 0;
    Placement placement;
};

// What one condition did in a frame. In a loop or a trigger, the counts are sums over all its tests.
struct ConditionTrace {
    static constexpr size_t kMostKept = 500;

    size_t tests = 0;
    size_t passes = 0;
    bool picks = false; // Otherwise it is just true or false.
    size_t pickedBefore = 0;
    size_t pickedAfter = 0;
    std::vector<KeptInstance> kept;
};

struct FrameTrace {
    static constexpr std::uint64_t kFramesRemembered = 30;

    std::map<EventId, std::uint64_t> framesSinceRun;    // 0 for those that ran in this one.
    std::map<InstructionId, ConditionTrace> conditions; // Those that were tested in this one.
};

// In seconds per frame, over the last few.
struct FrameProfile {
    double physics = 0;
    double events = 0;
    double behaviors = 0; // And all else that a frame does.
    double drawing = 0;
    std::map<EventId, double> ownTimes; // Without sub-events, and without the functions and triggers that it set off.
};

} // namespace topple
