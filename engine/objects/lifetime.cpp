#include "engine/events/causes.h"
#include "engine/events/declare.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

constexpr Cause kDestroyed;
constexpr size_t kStepsToCreate = 10;

Row createAt(Runtime& runtime, TypeIndex type, size_t layer, Vec2 position, Degrees angle) {
    runtime.spend(kStepsToCreate);
    const Row row = runtime.world.create(type, layer, runtime.world.table(type).blueprint().newRow);
    runtime.world.instance(type, row).moveTo(position);
    runtime.world.instance(type, row).turnTo(angle);
    runtime.fire(cause::kCreated, type, row);
    return row;
}

CompiledInstruction compileCreate(const InstructionBinding& binding) {
    return stepFrom([type = binding.arguments[0].object, layer = binding.number(1), x = binding.number(2),
                     y = binding.number(3)](Runtime& runtime) {
        // Skipping the creation would leave every instance picked for the actions that were meant for the new one.
        const auto usable = [&](double number) {
            if (isUsableMeasure(number))
                return number;
            warnOfUnusableMeasure(runtime, &runtime.world.table(type));
            return 0.0;
        };
        const size_t index = fromNumber<OptionalIndex>(layer->value(runtime)).value_or(runtime.world.mainLayer());
        const Vec2 position{usable(x->value(runtime)), usable(y->value(runtime))};
        runtime.picks.setOne(type, createAt(runtime, type, index, position, 0));
    });
}

CompiledInstruction compileSpawn(const InstructionBinding& binding) {
    return stepFrom([spawner = binding.self.type, type = binding.arguments[0].object,
                     layer = binding.number(1)](Runtime& runtime) {
        const Pick pick = runtime.picks.of(spawner);
        const size_t spawned = runtime.picks.reserve(pick.count);
        OptionalIndex index;
        for (size_t position = 0; position < pick.count; ++position) {
            runtime.cursor = position;
            if (position == 0 || layer->varies())
                index = fromNumber<OptionalIndex>(layer->value(runtime));
            const Instance from = runtime.world.instance(spawner, runtime.picks.rowAt(pick, position));
            const Row row = createAt(runtime, type, index.value_or(from.layer()), from.position(), from[Column::Angle]);
            runtime.picks.list(spawned)[position] = row;
        }
        if (type != spawner)
            runtime.picks.setList(type, spawned, pick.count);
    });
}

} // namespace

void declareCreate(KindBuilder& system) {
    system.custom(InstructionRole::Action,
                  {"create", TR("System", "Create object"), TR("System", "Create {object} at ({x}, {y})"),
                   TR("System", "Makes a new instance. The actions after this one apply to it alone.")},
                  Parameters(parameter::object(), parameter::layer(), parameter::x(), parameter::y()), compileCreate);
}

void declareLifetime(KindBuilder& kind) {
    kind.category(TR("Objects", "Create and destroy"));
    kind.trigger(cause::kCreated, {"on-created", TR("Objects", "On created"), TR("Objects", "On created"),
                                   TR("Objects", "Runs for each new instance, those placed in the layout too.")});
    kind.trigger(kDestroyed, {"on-destroyed", TR("Objects", "On destroyed"), TR("Objects", "On destroyed"),
                              TR("Objects", "Runs for an instance as it is destroyed, while it can still be read.")});
    kind.action(
        {"destroy", TR("Objects", "Destroy"), TR("Objects", "Destroy"), TR("Objects", "Removes it from the game.")},
        Parameters(), [](Runtime& runtime, Instance self) {
            const TypeIndex type = self.table.blueprint().type;
            if (runtime.world.destroy(type, self.row))
                runtime.fire(kDestroyed, type, self.row);
        });
    kind.custom(
        InstructionRole::Action,
        {"spawn", TR("Objects", "Spawn another object"), TR("Objects", "Spawn {object}"),
         TR("Objects",
            "Makes a new instance here, at the same angle. The actions after this one apply to the new ones alone.")},
        Parameters(parameter::object(), parameter::layer()), compileSpawn);
}

} // namespace topple
