#include "base/portable_math.h"
#include "engine/objects/sprite/image_points.h"
#include "engine/physics/instructions/physics_behavior.h"
#include "engine/physics/instructions/physics_traits.h"
#include "engine/physics/physics_simulation.h"

namespace topple {
namespace {

// It waits in the columns until the next update. Only a dynamic body takes any notice.
void queuePush(Runtime& runtime, Instance self, PushKind kind, Vec2 push, double twist) {
    using namespace body;
    if (!isDynamic(self) || !isEnabled(self))
        return;
    const bool isImpulse = kind == PushKind::Impulse;
    if (isImpulse && physicsOf(runtime).compatibility() == Compatibility::Construct) {
        const BodyVelocity kick = velocityFrom(self, balanceOf(self), push, twist);
        setVelocity(self, velocityOf(self) + kick.linear);
        setSpin(self, self[kSpin] + kick.spin);
        return;
    }
    self[isImpulse ? kImpulseX : kForceX] += push.x;
    self[isImpulse ? kImpulseY : kForceY] += push.y;
    self[isImpulse ? kTorqueImpulse : kTorque] += twist;
}

// `pushFrom` gives the push, and may ask where it is applied.
template <class PushFrom>
void pushAtPoint(Runtime& runtime, Instance self, PushKind kind, const NumberOrName& point, PushFrom pushFrom) {
    if (point == NumberOrName(0.0))
        return queuePush(runtime, self, kind, pushFrom([&] { return body::centreOf(self); }), 0);
    const Vec2 centre = body::centreOf(self);
    const Vec2 place = imagePointOf(runtime, self, point).value_or(centre);
    const Vec2 push = pushFrom([&] { return place; });
    queuePush(runtime, self, kind, push, cross(place - centre, push) / kPixelsPerMetre / portable::kRadiansPerDegree);
}

Vec2 towardOrNothing(Vec2 way) {
    return length(way) > 0 ? way / length(way) : Vec2{};
}

void markAsPush(KindBuilder& physics, PushKind kind) {
    physics.traits(PhysicsTraits{kind == PushKind::Impulse ? PhysicsTraits::Role::Impulse : PhysicsTraits::Role::Force,
                                 {BodyType::Fixed, BodyType::Kinematic}});
}

void declarePush(KindBuilder& physics, PushKind kind, Phrase help, std::array<About, 3> abouts) {
    for (About& about : abouts)
        about = {about.id, about.name, about.sentence, help, kind};
    const auto strength =
        parameter::number("strength", TR("Physics", "Strength"), kind == PushKind::Impulse ? "5" : "10");
    const auto point = parameter::extra(parameter::numberOrName(
        "point", TR("Physics", "At image point (0 is the center of mass)"), "0", Suggestions::ImagePoints));
    markAsPush(physics, kind);
    physics.action(abouts[0],
                   Parameters(parameter::number("x", TR("Physics", "X (right)")),
                              parameter::number("y", TR("Physics", "Y (down; negative is up)")), point),
                   [kind](Runtime& runtime, Instance self, double x, double y, const NumberOrName& at) {
                       pushAtPoint(runtime, self, kind, at, [&](auto /*place*/) { return Vec2{x, y}; });
                   });
    physics.action(
        abouts[1],
        Parameters(strength, parameter::angle("angle", TR("Physics", "Angle (0 is right, -90 is up)"), "-90"), point),
        [kind](Runtime& runtime, Instance self, double size, Degrees angle, const NumberOrName& at) {
            pushAtPoint(runtime, self, kind, at, [&](auto /*place*/) { return unitVector(angle) * size; });
        });
    physics.action(abouts[2], Parameters(strength, parameter::x(), parameter::y(), point),
                   [kind](Runtime& runtime, Instance self, double size, double x, double y, const NumberOrName& at) {
                       pushAtPoint(runtime, self, kind, at,
                                   [&](auto place) { return towardOrNothing(Vec2{x, y} - place()) * size; });
                   });
}

void declareTwists(KindBuilder& physics) {
    const auto torque = parameter::number("torque", TR("Physics", "Torque (clockwise)"), "10");
    markAsPush(physics, PushKind::Force);
    physics.action({"apply-torque", TR("Physics", "Apply torque"), TR("Physics", "Apply torque {torque}"),
                    TR("Physics", "A steady twist, as from a motor. It lasts one frame, so apply it on every frame.")},
                   Parameters(torque), [](Runtime& runtime, Instance self, double amount) {
                       queuePush(runtime, self, PushKind::Force, {}, amount);
                   });
    physics.action(
        {"apply-torque-toward-angle", TR("Physics", "Apply torque toward angle"),
         TR("Physics", "Apply torque {torque} toward {angle}"),
         TR("Physics",
            "A steady twist, the shorter way round to an angle. It lasts one frame. Add angular damping, or it swings past.")},
        Parameters(parameter::number("torque", TR("Physics", "Strength"), "10"),
                   parameter::angle("angle", TR("Objects", "Angle"))),
        [](Runtime& runtime, Instance self, double amount, Degrees angle) {
            if (const Degrees way = turnBetween(self[Column::Angle], angle); way != 0)
                queuePush(runtime, self, PushKind::Force, {}, way > 0 ? amount : -amount);
        });
    markAsPush(physics, PushKind::Impulse);
    physics.action({"apply-torque-impulse", TR("Physics", "Apply torque impulse"),
                    TR("Physics", "Apply torque impulse {torque}"),
                    TR("Physics", "One instant twist. It takes effect in the next frame.")},
                   Parameters(torque), [](Runtime& runtime, Instance self, double amount) {
                       queuePush(runtime, self, PushKind::Impulse, {}, amount);
                   });
}

void declareBlast(KindBuilder& physics) {
    markAsPush(physics, PushKind::Impulse);
    physics.action(
        {"apply-blast", TR("Physics", "Apply blast"),
         TR("Physics", "Apply blast {strength} from ({x}, {y}) within {radius} pixels"),
         TR("Physics",
            "An explosion: an impulse away from a point. It is full at the point, and fades to nothing at the radius. A negative one pulls in.")},
        Parameters(parameter::number("strength", TR("Physics", "Strength"), "10"), parameter::x(), parameter::y(),
                   parameter::number("radius", TR("Physics", "Radius in pixels"), "200")),
        [](Runtime& runtime, Instance self, double strength, double x, double y, double radius) {
            const Vec2 away = body::centreOf(self) - Vec2{x, y};
            if (length(away) < radius)
                queuePush(runtime, self, PushKind::Impulse,
                          towardOrNothing(away) * (strength * (1 - length(away) / radius)), 0);
        });
}

} // namespace

void declarePushes(KindBuilder& physics) {
    physics.category(TR("Physics", "Pushes"));
    declarePush(physics, PushKind::Impulse,
                TR("Physics", "One instant shove, as for a jump or a shot. It takes effect in the next frame."),
                {{{"apply-impulse", TR("Physics", "Apply impulse"), TR("Physics", "Apply impulse ({x}, {y})")},
                  {"apply-impulse-at-angle", TR("Physics", "Apply impulse at angle"),
                   TR("Physics", "Apply impulse {strength} at {angle}")},
                  {"apply-impulse-toward-position", TR("Physics", "Apply impulse toward position"),
                   TR("Physics", "Apply impulse {strength} toward ({x}, {y})")}}});
    declarePush(physics, PushKind::Force,
                TR("Physics", "A steady push, as from an engine. It lasts one frame, so apply it on every frame."),
                {{{"apply-force", TR("Physics", "Apply force"), TR("Physics", "Apply force ({x}, {y})")},
                  {"apply-force-at-angle", TR("Physics", "Apply force at angle"),
                   TR("Physics", "Apply force {strength} at {angle}")},
                  {"apply-force-toward-position", TR("Physics", "Apply force toward position"),
                   TR("Physics", "Apply force {strength} toward ({x}, {y})")}}});
    declareTwists(physics);
    declareBlast(physics);
    physics.traits({});
}

} // namespace topple
