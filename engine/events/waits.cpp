#include "engine/events/waits.h"

#include "engine/world/saved_tables.h"

namespace topple {

namespace {

std::vector<VariableSlot> parameterSlots(const InstructionBinding& binding) {
    std::vector<VariableSlot> slots;
    if (binding.function != nullptr)
        for (const VariableSymbol& parameter : binding.function->parameters)
            slots.push_back(binding.state.slotFor(parameter));
    return slots;
}

void keepPicks(Runtime& runtime, Wait& wait) {
    for (const Pickable type : runtime.picks.narrowed()) {
        std::vector<InstanceKey>& keys = wait.picks.emplace_back(type, std::vector<InstanceKey>()).second;

        for (const Instance& instance : runtime.picked(type))
            keys.push_back(instance.key());
    }
}

bool isUnderway(const Errand& errand, World& world, const std::set<double>& openCalls) {
    if (!errand.instance)
        return openCalls.contains(errand.ticket);
    const std::optional<Instance> instance = world.find(*errand.instance);
    if (!instance)
        return false;
    const Blueprint& blueprint = instance->table.blueprint();
    const Component& component = errand.component == 0 ? blueprint.kind : blueprint.behaviors[errand.component - 1];
    return component.kind != nullptr && codeOf(*component.kind).isOnErrand &&
           codeOf(*component.kind).isOnErrand(instance->as(component), errand.ticket);
}

std::vector<Wait> takeDueWaits(Runtime& runtime) {
    // Thirty sixtieths, added up, fall just short of a half.
    constexpr double kRoundingSlack = 1e-9;
    std::vector<Wait>& waits = runtime.state.waits;
    std::set<double> openCalls;
    if (std::any_of(waits.begin(), waits.end(), [](const Wait& wait) { return wait.until == Wait::Until::Errands; }))
        for (const Wait& wait : waits)
            openCalls.insert(wait.calls.begin(), wait.calls.end());

    std::vector<Wait> due;
    std::erase_if(waits, [&](Wait& wait) {
        std::erase_if(wait.errands,
                      [&](const Errand& errand) { return !isUnderway(errand, runtime.world, openCalls); });
        const bool isDue = wait.until != Wait::Until::Signal && wait.errands.empty() &&
                           runtime.clock.frame >= wait.earliestFrame &&
                           runtime.clock.time + kRoundingSlack >= wait.time;
        if (isDue)
            due.push_back(std::move(wait));
        return isDue;
    });
    return due;
}

void resume(Runtime& runtime, Wait& wait, const ResumePoint& point) {
    const Runtime::Nesting nesting(runtime);
    const Picks::Mark mark = runtime.picks.mark();
    for (const auto& [type, keys] : wait.picks) {
        std::vector<Instance> left;
        for (const InstanceKey key : keys)
            if (const std::optional<Instance> instance = runtime.world.find(key))
                left.push_back(*instance);
        runtime.pickOnly(type, left);
    }
    for (size_t index = 0; index < std::min(point.parameters.size(), wait.parameters.size()); ++index) {
        const Data& value = wait.parameters[index];
        runtime.state.assign(point.parameters[index],
                             point.parameters[index].type == ValueType::Text ? value : Data(savedNumberIn(value)));
    }
    runtime.loops = std::move(wait.loops);
    for (const double ticket : wait.calls)
        runtime.calls.push_back({0, ticket});
    // Events may have been replaced since it began, so that it stands in a function now.
    if (runtime.calls.empty())
        runtime.calls.emplace_back();
    runtime.runBlock(*point.block, point.step);
    runtime.isReturning = false;
    runtime.calls.clear();
    runtime.loops.clear();
    runtime.picks.restore(mark);
}

} // namespace

Pause::Pause(const InstructionBinding& binding, Prepare prepare, bool awaitsErrands)
    : id(binding.id), parameters(parameterSlots(binding)), awaitsErrands(awaitsErrands), prepare_(std::move(prepare)) {}

void Pause::run(Runtime& runtime, const RestOfEvent& rest) const {

    Wait wait{.after = id, .earliestFrame = runtime.clock.frame + (runtime.clock.isInFrame ? 1 : 0)};
    if (!prepare_(runtime, wait)) {
        rest.run(runtime);
        return;
    }
    if (runtime.state.waits.size() >= kMaxWaits)
        throw GameHalt{{TR("Engine", "More than {0} waits are pending. Something begins them without end."),
                        std::to_string(kMaxWaits)}};

    keepPicks(runtime, wait);
    for (const VariableSlot parameter : parameters)
        wait.parameters.push_back(runtime.state.valueAt(parameter));
    wait.loops = runtime.loops;
    for (RunningCall& call : runtime.calls) {
        if (call.ticket == 0)
            call.ticket = ++runtime.state.lastTicket;
        wait.calls.push_back(call.ticket);
    }
    runtime.noteGrowth(wait.bytes());
    runtime.state.waits.push_back(std::move(wait));
}

std::vector<Errand> takeErrands(Runtime& runtime) {
    std::vector<Errand> taken;
    runtime.spend(runtime.errands.size());
    std::erase_if(runtime.errands, [&](const auto& each) {
        const bool isOurs = each.first == runtime.runningStep->event;
        if (isOurs)
            taken.push_back(each.second);
        return isOurs;
    });
    return taken;
}

void releaseWaitsFor(Runtime& runtime, const std::string& signal) {
    const std::string key = nameKey(signal);
    runtime.spend(runtime.state.waits.size());
    for (Wait& wait : runtime.state.waits) {
        if (wait.until == Wait::Until::Signal && wait.signal == key) {
            wait.until = Wait::Until::Time;
            wait.earliestFrame = 0;
        }
    }
}

void resumeWaits(Runtime& runtime) {
    if (runtime.state.waits.empty())
        return;
    for (Wait& wait : takeDueWaits(runtime)) {
        // One whose action is no longer among the events is dropped.
        if (const auto point = runtime.program->resumePoints.find(wait.after);
            point != runtime.program->resumePoints.end())
            resume(runtime, wait, point->second);
        runtime.world.settle();
    }
    runtime.runningStep = nullptr;
    runtime.cursor = 0;
}

} // namespace topple
