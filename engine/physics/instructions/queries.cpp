#include "engine/events/declare.h"
#include "engine/physics/instructions/physics_behavior.h"
#include "engine/physics/physics_simulation.h"

namespace topple {
namespace {

QueryFilter queryFilter(const Runtime& runtime, OptionalIndex filter, bool findsSensors) {
    return {filter.value_or(0) > 0 ? std::optional(runtime.world.filters().bitsAt(static_cast<double>(*filter)))
                                   : std::nullopt,
            findsSensors};
}

// Construct has one world for all its layouts.
class LastingGravity final : public Service {
public:
    std::optional<Vec2> gravity;

    void beginLayout(Runtime& runtime) override {
        if (gravity)
            physicsOf(runtime).gravity = *gravity;
    }
    Data saved() const override { return gravity ? Data(*gravity) : Data(); }
    void restore(Runtime& /*runtime*/, const Data& saved) override { gravity = asPair(saved); }
};

void setWorldGravity(Runtime& runtime, Vec2 gravity) {
    physicsOf(runtime).gravity = gravity;
    if (physicsOf(runtime).compatibility() == Compatibility::Construct)
        runtime.service<LastingGravity>().gravity = gravity;
}

void declareGravity(KindBuilder& system) {
    system.service<LastingGravity>("lastingGravity");
    system.action(
        {"set-gravity", TR("Physics", "Set gravity"), TR("Physics", "Set gravity to ({x}, {y})"),
         TR("Physics", "For all bodies, in pixels per second squared, until the layout ends. The usual is (0, 500).")},
        Parameters(parameter::number("x", TR("Physics", "X (right)")),
                   parameter::number("y", TR("Physics", "Y (down; negative is up)"), "500")),
        [](Runtime& runtime, double x, double y) { setWorldGravity(runtime, {x, y}); });
    system.expression("GravityX", TR("Physics", "The pull to the right, in pixels per second squared."),
                      [](Runtime& runtime) { return physicsOf(runtime).gravity.x; });
    system.expression("GravityY", TR("Physics", "The pull downward, in pixels per second squared."),
                      [](Runtime& runtime) { return physicsOf(runtime).gravity.y; });
}

void declareQueries(KindBuilder& system) {
    Parameter<OptionalIndex> filter = parameter::extra(parameter::filterOr(TR("Physics", "anything")));
    filter.descriptor.label = TR("Physics", "Only what collides with");
    const auto sensors = [](bool fallback) {
        return parameter::extra(parameter::flag("sensors", TR("Physics", "Finds sensors"), fallback));
    };
    system.action(
        {"cast-ray", TR("Physics", "Cast ray"), TR("Physics", "Cast a ray from ({fromX}, {fromY}) to ({toX}, {toY})"),
         TR("Physics",
            "Finds the first body on a straight line, leaving out what it starts in. Then test “Was hit by ray or point”, or read HitX, HitY and the like.")},
        Parameters(parameter::number("fromX", TR("Physics", "From X")),
                   parameter::number("fromY", TR("Physics", "From Y")), parameter::number("toX", TR("Physics", "To X")),
                   parameter::number("toY", TR("Physics", "To Y")), filter, sensors(false)),
        [](Runtime& runtime, double x, double y, double toX, double toY, OptionalIndex only, bool findsSensors) {
            PhysicsSimulation& physics = physicsOf(runtime);
            physics.hit = castRay(runtime, {x, y}, {toX, toY}, queryFilter(runtime, only, findsSensors));
            physics.missedAt = {toX, toY};
            physics.missedAfter = length({toX - x, toY - y});
            physics.noteRay({x, y}, {toX, toY});
        });
    system.action(
        {"query-point", TR("Physics", "Find body at point"), TR("Physics", "Find the body at ({x}, {y})"),
         TR("Physics",
            "Finds the front body that covers a point. Then test “Was hit by ray or point”. HitDistance, HitNormalX and HitNormalY give the nearest way out of it.")},
        Parameters(parameter::x("Mouse.X"), parameter::y("Mouse.Y"), filter, sensors(true)),
        [](Runtime& runtime, double x, double y, OptionalIndex only, bool findsSensors) {
            PhysicsSimulation& physics = physicsOf(runtime);
            physics.hit = queryPoint(runtime, {x, y}, queryFilter(runtime, only, findsSensors));
            physics.missedAt = {x, y};
            physics.missedAfter = 0;
        });
    system.condition({"has-hit", TR("Physics", "Ray or point hit something"),
                      TR("Physics", "The last ray or point hit something"),
                      TR("Physics", "True if the last “Cast ray” or “Find body at point” found a body.")},
                     Parameters(), [](Runtime& runtime) { return physicsOf(runtime).hit.has_value(); });
}

void declareHitFacts(KindBuilder& system) {
    const auto declare = [&](const char* name, Phrase help, double (*read)(const QueryHit&)) {
        system.expression(name, help, [read](Runtime& runtime) {
            const PhysicsSimulation& physics = physicsOf(runtime);
            return read(physics.hit.value_or(QueryHit{.point = physics.missedAt, .distance = physics.missedAfter}));
        });
    };
    system.expression("HitUID", TR("Physics", "The UID of what the last ray or point hit. -1 if it hit nothing."),
                      [](Runtime& runtime) {
                          const std::optional<QueryHit>& hit = physicsOf(runtime).hit;
                          return hit ? static_cast<double>(hit->instance.uid) : -1;
                      });
    system.expression("HitElement", TR("Physics", "The number of the element that was hit, from 1."),
                      [](Runtime& runtime) {
                          const std::optional<QueryHit>& hit = physicsOf(runtime).hit;
                          return hit ? static_cast<double>(hit->element + 1) : 0;
                      });
    declare("HitX", TR("Physics", "The X where the last ray or point hit. If it hit nothing, where it ended."),
            [](const QueryHit& hit) { return hit.point.x; });
    declare("HitY", TR("Physics", "The Y where the last ray or point hit. If it hit nothing, where it ended."),
            [](const QueryHit& hit) { return hit.point.y; });
    declare("HitNormalX", TR("Physics", "Which way the surface that was hit faces, from -1 for left to 1 for right."),
            [](const QueryHit& hit) { return hit.normal.x; });
    declare("HitNormalY", TR("Physics", "Which way the surface that was hit faces, from -1 for up to 1 for down."),
            [](const QueryHit& hit) { return hit.normal.y; });
    declare("HitDistance", TR("Physics", "How many pixels the last ray went before it hit or ended."),
            [](const QueryHit& hit) { return hit.distance; });
    system.expression("HitElementName", TR("Physics", "The name of the element that was hit."), [](Runtime& runtime) {
        const std::optional<QueryHit>& hit = physicsOf(runtime).hit;
        const std::optional<Instance> instance = hit ? runtime.world.find(hit->instance) : std::nullopt;
        return instance ? body::nameOfElement(body::of(*instance).value(), hit->element) : std::string();
    });
}

} // namespace

void declareSystemPhysics(KindBuilder& system) {
    system.category(TR("Physics", "Physics"));
    declareGravity(system);
    system.expression("BodyCount", TR("Physics", "How many bodies took part in the last physics update."),
                      [](Runtime& runtime) { return static_cast<double>(physicsOf(runtime).bodyCount()); });
    declareQueries(system);
    declareHitFacts(system);
}

void declareBodyQueries(KindBuilder& physics) {
    physics.category(TR("Physics", "Rays and points"));
    physics.condition(
        {"was-hit", TR("Physics", "Was hit by ray or point"), TR("Physics", "Was hit by the last ray or point"),
         TR("Physics", "Keeps the instance that System's last “Cast ray” or “Find body at point” found.")},
        Parameters(), [](Runtime& runtime, Instance self) {
            const std::optional<QueryHit>& hit = physicsOf(runtime).hit;
            return hit && hit->instance == self.key();
        });
}

} // namespace topple
