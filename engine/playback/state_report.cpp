#include "engine/playback/state_report.h"

#include "engine/playback/saved_game.h"

namespace topple {
namespace {

Data reportOfInstance(Instance instance) {
    const Blueprint& blueprint = instance.table.blueprint();
    Fields variables;
    for (size_t index = 0; index < blueprint.object.variables.size(); ++index) {
        const Variable& variable = blueprint.object.variables[index];
        const size_t column = blueprint.variableColumns[index];
        if (variable.value.isText())
            variables.append(variable.name, instance[TextField{column}]);
        else
            variables.append(variable.name, variable.value.isFlag() ? Data(instance[NumberField{column}] != 0)
                                                                    : Data(instance[NumberField{column}]));
    }
    return Fields{{"object", blueprint.object.name},  {"uid", instance[Column::Uid]},     {"x", instance[Column::X]},
                  {"y", instance[Column::Y]},         {"angle", instance[Column::Angle]}, {"size", instance.size()},
                  {"variables", std::move(variables)}};
}

} // namespace

std::uint64_t hashOfState(const Runtime& runtime) {
    Hasher hasher;
    runtime.world.addTo(hasher);
    runtime.state.addTo(hasher, runtime.world);
    for (const auto& [spec, service] : runtime.services)
        hasher.addData(service->saved());
    // Saves are left out, because they hold the ids of events.
    for (const auto& [key, text] : runtime.host.stored())
        hasher.addText(key).addText(key.starts_with(keyOfSaveSlot({})) ? std::string_view() : text);
    for (const auto& simulation : runtime.simulations)
        simulation->addTo(hasher);
    const GameClock& clock = runtime.clock;
    hasher.addBits(runtime.random.state()).addNumber(clock.dt).addNumber(clock.time);
    hasher.addBits(static_cast<std::uint64_t>(clock.frame))
        .addBits(static_cast<std::uint64_t>(clock.firstFrameOfLayout));
    hasher.addNumber(clock.timeScale).addNumber(clock.unscaledTime);
    hasher.addBits(runtime.requested.layout ? *runtime.requested.layout + 1 : 0);
    hasher.addNumber(runtime.input.pointer.x).addNumber(runtime.input.pointer.y);
    for (const Button& button : runtime.input.held)
        hasher.addBits(button.index())
            .addBits(std::visit([](auto code) { return static_cast<std::uint64_t>(code); }, button));
    return hasher.value();
}

Fields reportOfState(Runtime& runtime, const Symbols& symbols) {
    Fields variables;
    for (const VariableSymbol& global : symbols.globals)
        variables.set(global.name, runtime.state.valueAt(runtime.state.slotFor(global)));
    std::map<Uid, Data> byUid;
    for (Table& table : runtime.world.tables())
        for (Row row = 0; row < table.size(); ++row)
            byUid.emplace(Instance{table, row, {}}.uid(), reportOfInstance({table, row, {}}));
    Data::List instances;
    for (auto& [uid, instance] : byUid)
        instances.push_back(std::move(instance));
    Fields report{{"layout", runtime.world.layoutName()}, {"variables", std::move(variables)}};
    report.append("instances", std::move(instances));
    return report;
}

} // namespace topple
