#include "engine/phases.h"

namespace topple {

Phases::Phases(Runtime& runtime) : runtime_(runtime) {
    for (Table& table : runtime.world.tables()) {
        const Blueprint& blueprint = table.blueprint();
        std::vector<const Component*> components{&blueprint.kind};
        for (const Component& behavior : blueprint.behaviors)
            components.push_back(&behavior);
        std::erase_if(components, [&](const Component* each) {
            return each->kind == nullptr || (codeOf(*each->kind).isStill && codeOf(*each->kind).isStill(blueprint));
        });
        const bool isSimulated = std::any_of(components.begin(), components.end(), [](const Component* each) {
            return static_cast<bool>(codeOf(*each->kind).simulate);
        });

        for (size_t phase = 0; phase < troupes_.size(); ++phase) {
            Troupe troupe{&table};
            for (const Component* component : components)
                if (const auto& act = codeOf(*component->kind).act.at(phase))
                    troupe.actors.push_back({component->base, &act});
            if (!troupe.actors.empty())
                (isSimulated && static_cast<Phase>(phase) == Phase::Walk ? simulatedWalkers_ : troupes_.at(phase))
                    .push_back(std::move(troupe));
        }
    }
}

void Phases::move() {
    run(Phase::Move);
    if (!simulatedWalkers_.empty())
        run(Phase::Walk, simulatedWalkers_);
    if (runtime_.observer != nullptr)
        runtime_.observer->beforePhysics();
    for (const auto& simulation : runtime_.simulations)
        simulation->update(runtime_);
    if (runtime_.observer != nullptr)
        runtime_.observer->afterPhysics();
    run(Phase::Walk);
}

void Phases::run(Phase phase) {
    run(phase, troupes_.at(static_cast<size_t>(phase)));
}

void Phases::run(Phase phase, const std::vector<Troupe>& troupes) {
    runtime_.isInPhase = true;
    runtime_.runningStep = nullptr;
    for (const auto& simulation : runtime_.simulations)
        simulation->beforeBehaviors(runtime_.world);
    for (const auto& [spec, service] : runtime_.services)
        service->before(runtime_, phase);
    for (const Troupe& troupe : troupes)
        play(troupe);
    for (const auto& [spec, service] : runtime_.services)
        service->after(runtime_, phase);
    for (const auto& simulation : runtime_.simulations)
        simulation->afterBehaviors(runtime_.world);
    runtime_.isInPhase = false;
    runtime_.world.settle();
}

void Phases::play(const Troupe& troupe) {
    constexpr size_t kStepsToAct = 2;
    Table& table = *troupe.table;
    size_t acting = 0;
    try {
        runtime_.spend(kStepsToAct * troupe.actors.size() * table.joinedCount());
        for (Row row = 0; row < table.joinedCount(); ++row) {
            for (const Actor& actor : troupe.actors) {
                acting = actor.base.component;
                if (const Instance self{table, row, actor.base}; !self.isDestroyed())
                    (*actor.act)(runtime_, self);
            }
        }
    } catch (const GameHalt& halt) {
        if (runtime_.runningStep != nullptr)
            throw;
        throw GameHalt{halt.cause, table.blueprint().type, acting};
    }
}

} // namespace topple
