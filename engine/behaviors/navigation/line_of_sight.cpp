#include "engine/behaviors/movement/solids.h"
#include "engine/behaviors/navigation/navigation.h"
#include "engine/events/pairs.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

struct SightFields {
    NumberField range;
    NumberField cone;
};

// What is in the way for one instance. It never hides anything from itself.
class Sight {
public:
    Sight(Runtime& runtime, Instance self)
        : runtime_(runtime),
          self_(self),
          solids_(avoidsSolids(self) ? &Solids::of(runtime, self) : nullptr),
          added_(runtime.service<ObjectLists>().of(self, ObjectLists::List::Obstacles)) {}

    std::optional<SolidHit> firstHit(Vec2 from, Vec2 to, std::optional<Uid> target = {}) const {
        std::optional<SolidHit> first;
        if (solids_ != nullptr)
            first = solids_->castRay(from, to, {.except = self_.uid(), .alsoExcept = target});
        Bounds way;
        way.include(from);
        way.include(to);
        for (const ListedObject& listed : added_) {
            forEachLiving(runtime_, listed.object, [&](Instance obstacle) {
                if (obstacle.uid() == self_.uid() || obstacle.uid() == target || obstacle[Column::Collides] == 0 ||
                    !boundsOf(obstacle).touches(way))
                    return;
                if (const auto hit = castRayAt(runtime_, obstacle, from, to);
                    hit && (!first || hit->fraction < first->fraction))
                    first = hit;
            });
        }
        return first;
    }

    bool reaches(const SightFields& fields, Vec2 point, std::optional<Uid> target = {}) const {
        const Vec2 way = point - self_.position();
        if (!(length(way) <= self_[fields.range]))
            return false;
        const Degrees facing = self_[Column::Angle] + (self_[Column::Width] < 0 ? 180 : 0);
        const bool isInCone = self_[fields.cone] >= 360 || way == Vec2() ||
                              std::abs(turnBetween(facing, angleOf(way))) <= self_[fields.cone] / 2 + 1e-9;
        return isInCone && !firstHit(self_.position(), point, target);
    }

private:
    Runtime& runtime_;
    Instance self_;
    Solids* solids_;
    const ObjectLists::Entries& added_;
};

CompiledInstruction compileSightOfObject(const InstructionBinding& binding, const SightFields& fields) {
    return stepFrom([fields, source = binding.self, object = binding.arguments[0].object,
                     isInverted = binding.isInverted](Runtime& runtime) {
        const Pick watchers = runtime.picks.of(source.type);
        const Pick targets = runtime.picks.of(object);
        runtime.scratch.pairs.clear();
        const size_t cursor = runtime.cursor;
        for (Row watcher = 0; watcher < watchers.count && targets.count > 0; ++watcher) {
            runtime.cursor = watcher;
            const Instance self = source.at(runtime.picks.rowAt(watchers, watcher));
            const Sight sight(runtime, self);
            runtime.spend(2 * size_t{targets.count});
            for (Row target = 0; target < targets.count; ++target) {
                const Instance other = runtime.world.instance(object, runtime.picks.rowAt(targets, target));
                if (other.uid() != self.uid() && sight.reaches(fields, other.position(), other.uid()))
                    runtime.scratch.pairs.push_back({watcher, target});
            }
        }
        runtime.cursor = cursor;
        return narrowToPairs(runtime, {source.type, object}, isInverted);
    });
}

Parameters<double, double, double, double> endsOfLine() {
    return Parameters(parameter::number("fromX", TR("LineOfSight", "From X"), "Self.X"),
                      parameter::number("fromY", TR("LineOfSight", "From Y"), "Self.Y"),
                      parameter::number("toX", TR("LineOfSight", "To X")),
                      parameter::number("toY", TR("LineOfSight", "To Y")));
}

void declareSightConditions(KindBuilder& kind, const SightFields& fields) {
    kind.custom(
        InstructionRole::Test,
        {"can-see-object", TR("LineOfSight", "Has line of sight to object"), TR("LineOfSight", "Can see {object}"),
         TR("LineOfSight", "Keeps the instances that see the origin of that object, and those of it that they see.")},
        Parameters(parameter::object()),
        [fields](const InstructionBinding& binding) { return compileSightOfObject(binding, fields); });
    kind.condition(
        {"can-see-position", TR("LineOfSight", "Has line of sight to position"),
         TR("LineOfSight", "Can see ({x}, {y})"),
         TR("LineOfSight", "True if the point is in range, within the cone of view, and not behind an obstacle.")},
        Parameters(parameter::x(), parameter::y()), [fields](Runtime& runtime, Instance self, double x, double y) {
            return Sight(runtime, self).reaches(fields, {x, y});
        });
    kind.condition({"is-clear-between", TR("LineOfSight", "Has line of sight between positions"),
                    TR("LineOfSight", "Nothing is between ({fromX}, {fromY}) and ({toX}, {toY})"),
                    TR("LineOfSight", "True if no obstacle is on the line. Range and cone of view play no part.")},
                   endsOfLine(),
                   [](Runtime& runtime, Instance self, double fromX, double fromY, double toX, double toY) {
                       return isUsableMeasure(fromX) && isUsableMeasure(fromY) && isUsableMeasure(toX) &&
                              isUsableMeasure(toY) && !Sight(runtime, self).firstHit({fromX, fromY}, {toX, toY});
                   });
}

void declareSightRays(KindBuilder& kind) {
    kind.category(TR("LineOfSight", "Rays"));
    const auto result = [&](const char* id, const char* name, Phrase help) {
        const NumberField field = kind.numberField(id);
        kind.fieldExpression(name, help, field);
        return field;
    };
    const NumberField x =
        result("hitX", "HitX", TR("LineOfSight", "The X at which the last ray hit, or else that of its end."));
    const NumberField y =
        result("hitY", "HitY", TR("LineOfSight", "The Y at which the last ray hit, or else that of its end."));
    const NumberField distance =
        result("hitDistance", "HitDistance", TR("LineOfSight", "How far the last ray went, in pixels."));
    const NumberField normal =
        result("normalAngle", "NormalAngle",
               TR("LineOfSight", "The direction straight out of the surface that the last ray hit."));
    const NumberField reflection = result("reflectionAngle", "ReflectionAngle",
                                          TR("LineOfSight", "The direction in which the last ray would bounce off."));
    const NumberField hasHit = kind.numberField("hasHit");
    const NumberField uid = kind.numberField("hitUid");
    kind.expression("HitUID", TR("LineOfSight", "The UID of what the last ray hit, or -1."),
                    [=](Instance self) { return self[hasHit] != 0 ? self[uid] : -1; });
    kind.action(
        {"cast-ray", TR("LineOfSight", "Cast ray"),
         TR("LineOfSight", "Cast a ray from ({fromX}, {fromY}) to ({toX}, {toY})"),
         TR("LineOfSight",
            "Finds the first obstacle on a line, for “Ray hit something”, HitX and HitY. Range and cone of view play no part.")},
        endsOfLine(), [=](Runtime& runtime, Instance self, double fromX, double fromY, double toX, double toY) {
            const Vec2 from{fromX, fromY};
            const Vec2 to{toX, toY};
            const std::optional<SolidHit> hit = Sight(runtime, self).firstHit(from, to);
            const Vec2 end = hit ? hit->position : to;
            self[hasHit] = hit ? 1 : 0;
            self[uid] = hit ? static_cast<double>(hit->solid.uid) : 0;
            self[x] = end.x;
            self[y] = end.y;
            self[distance] = length(end - from);
            self[normal] = hit ? angleOf(hit->normal) : 0;
            self[reflection] = hit ? angleOf(to - from - hit->normal * (2 * dot(to - from, hit->normal))) : 0;
        });
    kind.condition({"has-hit", TR("LineOfSight", "Ray hit something"), TR("LineOfSight", "The ray hit something"),
                    TR("LineOfSight", "True if the last “Cast ray” met an obstacle.")},
                   Parameters(), [hasHit](Instance self) { return self[hasHit] != 0; });
}

} // namespace

KindDescriptor lineOfSightKind() {
    KindBuilder kind({.id = "LineOfSight",
                      .name = TR("LineOfSight", "Line of sight"),
                      .help = TR("LineOfSight",
                                 "Tells whether it can see something, or a wall is in between: for guards and lasers."),
                      .icon = "eye",
                      .role = KindRole::Behavior,
                      .category = category::kEnemies});
    declareObstacles(kind);
    const SightFields fields{
        kind.setting({.id = "range",
                      .label = TR("LineOfSight", "Range"),
                      .help = TR("LineOfSight", "How far it sees, in pixels."),
                      .fallback = 10000,
                      .minimum = 0,
                      .step = 10},
                     {TR("LineOfSight", "Set range"), TR("LineOfSight", "Set range to {value}"), "Range"}),
        kind.setting(
            {.id = "cone",
             .label = TR("LineOfSight", "Cone of view"),
             .help = TR(
                 "LineOfSight",
                 "How wide it sees, in degrees around the way that it faces. 360 is all round. Mirroring it turns the cone round."),
             .fallback = 360,
             .minimum = 0,
             .maximum = 360,
             .step = 5},
            {TR("LineOfSight", "Set cone of view"), TR("LineOfSight", "Set cone of view to {value} degrees"), "Cone"})};
    declareSightConditions(kind, fields);
    declareSightRays(kind);
    return kind.finish();
}

} // namespace topple
