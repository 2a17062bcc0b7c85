#include "engine/events/causes.h"
#include "engine/events/declare.h"
#include "engine/lanes/lane_plan.h"
#include "engine/objects/kinds.h"
#include "engine/objects/sprite/image_points.h"

namespace topple {
namespace {

// Skipping a creation would leave every instance picked for the actions that were meant for the new one.
double usableOrZero(Runtime& runtime, const NumberPtr& measure, const Table* table) {
    const double number = measure->value(runtime);
    if (isUsableMeasure(number))
        return number;
    warnOfUnusableMeasure(runtime, table);
    return 0;
}

size_t layerOrMain(Runtime& runtime, const NumberPtr& layer) {
    return fromNumber<OptionalIndex>(layer->value(runtime)).value_or(runtime.world.view().mainLayer());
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
        constexpr size_t kStepsForOnePart = 200;
        const Uid firstNew = runtime.world.nextUid();
        runtime.world.build(*which, index, position, turn);
        const std::vector<InstanceKey> created = runtime.world.instancesFrom(firstNew);
        runtime.spend(kStepsForOnePart * created.size() + runtime.world.tables().size());
        // Only now, so that each finds the others, and its joints.
        runtime.welcome(created);
        std::vector<PickedRow> parts;
        parts.reserve(created.size());
        for (const InstanceKey key : created)
            parts.push_back({key.type, runtime.world.find(key).value().row});
        runtime.picks.setEach(parts);
    });
}

// With a family, the member that it turned out to be is picked too.
void createAndPick(Runtime& runtime, Pickable type, const std::vector<BoundArgument>& arguments) {
    const size_t layer = layerOrMain(runtime, arguments[1].value.number);
    const Table* table = runtime.world.roster(type).isFamily ? nullptr : runtime.world.roster(type).members.front();
    const Vec2 position{usableOrZero(runtime, arguments[2].value.number, table),
                        usableOrZero(runtime, arguments[3].value.number, table)};
    const std::optional<Instance> created = runtime.create(type, layer, position, 0);
    if (!created)
        return runtime.picks.setList(type, 0, 0);
    runtime.picks.setOne(created->table.blueprint().type, created->row);
    if (table == nullptr)
        runtime.picks.setOne(type, runtime.world.rowIn(type, *created).value());
}

CompiledInstruction compileCreate(const InstructionBinding& binding) {
    return stepFrom(
        [arguments = binding.arguments](Runtime& runtime) { createAndPick(runtime, arguments[0].object, arguments); });
}

CompiledInstruction compileCreateByName(const InstructionBinding& binding) {
    return stepFrom([arguments = binding.arguments](Runtime& runtime) {
        const std::string name = arguments[0].value.text->value(runtime);
        if (const std::optional<Pickable> type = runtime.world.named(name))
            createAndPick(runtime, *type, arguments);
        else
            runtime.warn(TR("Checker", "There is no object “{0}”."), name);
    });
}

CompiledInstruction compileSpawn(const InstructionBinding& binding) {
    return stepFrom([spawner = binding.self.type, type = binding.arguments[0].object, layer = binding.number(1),
                     point = binding.arguments[2].value](Runtime& runtime) {
        const Pick pick = runtime.picks.of(spawner);
        const size_t spawned = runtime.picks.reserve(pick.count);
        OptionalIndex index;
        NumberOrName which;
        size_t count = 0;
        for (size_t position = 0; position < pick.count; ++position) {
            runtime.cursor = position;
            if (position == 0 || layer->varies())
                index = fromNumber<OptionalIndex>(layer->value(runtime));
            if (position == 0 || point.node().varies())
                which = point.value(runtime);
            const Instance from = runtime.world.instance(spawner, runtime.picks.rowAt(pick, position));
            const Vec2 place = imagePointOf(runtime, from, which).value_or(from.position());
            if (const auto created = runtime.create(type, index.value_or(from.layer()), place, from[Column::Angle]))
                runtime.picks.list(spawned)[count++] = runtime.world.rowIn(type, *created).value();
        }
        if (type != spawner)
            runtime.picks.setList(type, spawned, count);
    });
}

class DestroyStep final : public Step {
public:
    explicit DestroyStep(Pickable type) : type_(type) {}

    bool run(Runtime& runtime) const override {
        const Pick pick = runtime.picks.of(type_);
        runtime.spend(pick.count);
        for (size_t position = 0; position < pick.count; ++position)
            runtime.destroy(runtime.world.instance(type_, runtime.picks.rowAt(pick, position)));
        return true;
    }

    bool keepsPlaces(const Runtime& runtime) const override { return isUnheard(runtime); }

    // Then it only marks the instance.
    bool isUnheard(const Runtime& runtime) const {
        const auto isHeard = [&](TypeIndex each) { return runtime.isHeard(cause::kDestroyed, each); };
        const auto isMissed = [&](const Table* member) {
            const Blueprint& object = member->blueprint();
            return isHeard(object.type) || std::any_of(object.partners.begin(), object.partners.end(), isHeard);
        };
        const std::vector<Table*>& members = runtime.world.roster(type_).members;
        return runtime.destructionWatchers.empty() && std::none_of(members.begin(), members.end(), isMissed);
    }

    void planLanes(LanePlan& plan) const override {
        plan.requireOwn({type_});
        // A member's partner could be another lane's instance.
        const Roster& roster = plan.world().roster(type_);
        for (const Table* member : roster.members)
            if (roster.isFamily && !member->blueprint().partners.empty())
                LanePlan::refuse();
        plan.require([this](const Runtime& runtime) { return isUnheard(runtime); });
        plan.act([type = type_](Runtime& runtime, const Batch& batch) {
            for (size_t lane = 0; lane < batch.count; ++lane)
                runtime.destroy(runtime.world.instance(type, batch.row(lane)));
        });
    }

private:
    Pickable type_;
};

CompiledInstruction compileDestroy(const InstructionBinding& binding) {
    return {.step = makeAs<Step, DestroyStep>(binding.self.type)};
}

} // namespace

void declareCreate(KindBuilder& system) {
    system.custom(InstructionRole::Action,
                  {"create", TR("System", "Create object"), TR("System", "Create {object} at ({x}, {y})"),
                   TR("System", "Makes a new instance. The actions after this one apply to it alone.")},
                  Parameters(parameter::object(), parameter::layer(), parameter::x(), parameter::y()), compileCreate);
    system.custom(
        InstructionRole::Action,
        {"create-by-name", TR("System", "Create object by name"),
         TR("System", "Create the object called {name} at ({x}, {y})"),
         TR("System", "Like “Create object”, for a name that is worked out while the game runs.")},
        Parameters(parameter::text("name", TR("System", "Name")), parameter::layer(), parameter::x(), parameter::y()),
        compileCreateByName);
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
    kind.trigger(cause::kDestroyed,
                 {"on-destroyed", TR("Objects", "On destroyed"), TR("Objects", "On destroyed"),
                  TR("Objects", "Runs for an instance as it is destroyed, while it can still be read.")});
    kind.custom(
        InstructionRole::Action,
        {"destroy", TR("Objects", "Destroy"), TR("Objects", "Destroy"), TR("Objects", "Removes it from the game.")},
        Parameters(), compileDestroy);
}

void declareSpawn(KindBuilder& kind) {
    kind.category(TR("Objects", "Create and destroy"));
    kind.custom(
        InstructionRole::Action,
        {"spawn", TR("Objects", "Spawn another object"), TR("Objects", "Spawn {object}"),
         TR("Objects",
            "Makes a new instance here, or at an image point, at the same angle. The actions after this one apply to the new ones alone.")},
        Parameters(parameter::object(), parameter::layer(),
                   parameter::extra(parameter::numberOrName("point", TR("Objects", "At image point"), "0",
                                                            Suggestions::ImagePoints))),
        compileSpawn);
}

} // namespace topple
