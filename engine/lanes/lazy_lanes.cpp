#include "engine/lanes/lazy_lanes.h"

#include "engine/lanes/lane_plan.h"

namespace topple {

template <class Plan>
const LaneProgram* LazyLanes::usable(Runtime& runtime, Plan plan) const {
    if (!runtime.options.runsInBatches)
        return nullptr;
    if (!std::exchange(isPlanned_, true))
        program_ = plan();
    const auto holds = [&](const auto& guard) { return guard(runtime); };
    if (!program_ || !std::all_of(program_->guards.begin(), program_->guards.end(), holds))
        return nullptr;
    ++runtime.laneRuns;
    return program_.get();
}

bool LazyLanes::runStep(Runtime& runtime, const Step& step, Pickable type) const {
    const LaneProgram* program = usable(runtime, [&] { return LanePlan::ofStep(runtime, step, type); });
    if (program != nullptr)
        program->runInstances(runtime, type, program->steps.back().kind == LaneStep::Kind::Keep);
    return program != nullptr;
}

bool LazyLanes::runForEach(Runtime& runtime, const RestOfEvent& rest, Pickable type) const {
    if (runtime.picks.of(type).count < kFewestLanes)
        return false;
    const LaneProgram* program = usable(runtime, [&] { return LanePlan::ofLoop(runtime, rest, type, {}); });
    if (program != nullptr)
        program->runInstances(runtime, type, false);
    return program != nullptr;
}

bool LazyLanes::runPasses(Runtime& runtime, const RestOfEvent& rest, const std::string& name,
                          const LoopRange& range) const {
    if (!(range.passes >= kFewestLanes))
        return false;
    const LaneProgram* program = usable(runtime, [&] { return LanePlan::ofLoop(runtime, rest, std::nullopt, name); });
    if (program != nullptr)
        program->runPasses(runtime, range);
    return program != nullptr;
}

} // namespace topple
