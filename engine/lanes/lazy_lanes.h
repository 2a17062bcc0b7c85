#pragma once

#include "engine/lanes/lane_program.h"

namespace topple {

inline constexpr size_t kFewestLanes = 8;

// A step's or a loop's LaneProgram. It is planned when it is first worth having, which for most is never.
// Each function gives false, having done nothing, if that must be done one at a time.
class LazyLanes {
public:
    bool runStep(Runtime& runtime, const Step& step, Pickable type) const;
    bool runForEach(Runtime& runtime, const RestOfEvent& rest, Pickable type) const;
    // `name` must be the same every time.
    bool runPasses(Runtime& runtime, const RestOfEvent& rest, const std::string& name, const LoopRange& range) const;

private:
    template <class Plan>
    const LaneProgram* usable(Runtime& runtime, Plan plan) const;

    mutable std::shared_ptr<const LaneProgram> program_;
    mutable bool isPlanned_ = false;
};

} // namespace topple
