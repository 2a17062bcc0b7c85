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

// Skipping a creation would leave every instance picked for the actions that were meant for the new one.
double usableOrZero(Runtime& runtime, const NumberPtr& measure, const Table* table) {
    const double number = measure->value(runtime);
    if (isUsableMeasure(number))
        return number;
    warnOfUnusableMeasure(runtime, table);
    return 0;
}

size_t layerOrMain(Runtime& runtime, const NumberPtr& layer) {
    return fromNumber<OptionalIndex>(layer->value(runtime)).value_or(runtime.world.mainLayer());
}

CompiledInstruction compileCreateAssembly(const InstructionBinding& binding) {
    return stepFrom([assembly = binding.number(0), layer = binding.number(1), x = binding.number(2),
                     y = binding.number(3), angle = binding.number(4)](Runtime& runtime) {
        const auto which = fromNumber<OptionalIndex>(assembly->value(runtime));
        const size_t index = layerOrMain(runtime, layer);
        const Vec2 position{usableOrZero(runtime, x, nullptr), usableOrZero(runtime, y, nullptr)};
        const Degrees turn = usableOrZero(runtime, angle, nullptr);
        if (!which)
            return;
        std::vector<TypedRow> parts;
        for (const InstanceKey key : runtime.world.build(*which, index, position, turn))
            parts.push_back({key.type, runtime.world.find(key).value().row});
        runtime.spend(20 * kStepsToCreate * parts.size());
        // Only now, so that each finds the others, and its joints.
        for (const TypedRow part : parts)
            runtime.fire(cause::kCreated, part.type, part.row);
        runtime.picks.setEach(parts);
    });
}

CompiledInstruction compileCreate(const InstructionBinding& binding) {
    return stepFrom([type = binding.arguments[0].object, layer = binding.number(1), x = binding.number(2),
                     y = binding.number(3)](Runtime& runtime) {
        const size_t index = layerOrMain(runtime, layer);
        const Table* table = &runtime.world.table(type);
        const Vec2 position{usableOrZero(runtime, x, table), usableOrZero(runtime, y, table)};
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
    system.custom(
        InstructionRole::Action,
        {"create-assembly", TR("System", "Create assembly"),
         TR("System", "Create assembly {assembly} at ({x}, {y}), turned by {angle}"),
         TR("System",
            "Makes all the instances and joints of an assembly. The actions after this one apply to the new parts alone.")},
        Parameters(Parameter<OptionalIndex>{{"assembly", TR("Parameters", "Assembly"), ParameterKind::Assembly}},
                   parameter::layer(), parameter::x(), parameter::y(),
                   parameter::angle("angle", TR("Objects", "Angle"))),
        compileCreateAssembly);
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
