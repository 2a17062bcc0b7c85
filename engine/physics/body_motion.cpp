#include "engine/events/declare.h"
#include "engine/physics/body_fields.h"
#include "engine/physics/physics_behavior.h"

namespace topple {
namespace {

// It waits in the columns until the next update. A fixed body takes no notice.
void queuePush(Instance self, NumberField field, double amount) {
    if (body::isDynamic(self))
        self[field] += amount;
}

void declarePush(KindBuilder& physics, NumberField xField, NumberField yField, const char* strength,
                 const About& byAxes, const About& atAngle) {
    const auto push = [xField, yField](Instance self, Vec2 amount) {
        queuePush(self, xField, amount.x);
        queuePush(self, yField, amount.y);
    };
    physics.action(byAxes,
                   Parameters(parameter::number("x", TR("Physics", "X (right)")),
                              parameter::number("y", TR("Physics", "Y (down; negative is up)"))),
                   [push](Instance self, double x, double y) { push(self, {x, y}); });
    physics.action(atAngle,
                   Parameters(parameter::number("strength", TR("Physics", "Strength"), strength),
                              parameter::angle("angle", TR("Physics", "Angle (0 is right, -90 is up)"), "-90")),
                   [push](Instance self, double size, Degrees angle) { push(self, unitVector(angle) * size); });
}

void declarePushes(KindBuilder& physics) {
    const Phrase impulseHelp =
        TR("Physics", "One instant shove, as for a jump or a shot. It takes effect in the next frame.");
    const Phrase forceHelp =
        TR("Physics", "A steady push, as from an engine. It lasts one frame, so apply it on every frame.");
    physics.category(TR("Physics", "Pushes"));
    declarePush(physics, body::kImpulseX, body::kImpulseY, "5",
                {"apply-impulse", TR("Physics", "Apply impulse"), TR("Physics", "Apply impulse ({x}, {y})"),
                 impulseHelp, PushKind::Impulse},
                {"apply-impulse-at-angle", TR("Physics", "Apply impulse at angle"),
                 TR("Physics", "Apply impulse {strength} at {angle}"), impulseHelp, PushKind::Impulse});
    declarePush(physics, body::kForceX, body::kForceY, "10",
                {"apply-force", TR("Physics", "Apply force"), TR("Physics", "Apply force ({x}, {y})"), forceHelp,
                 PushKind::Force},
                {"apply-force-at-angle", TR("Physics", "Apply force at angle"),
                 TR("Physics", "Apply force {strength} at {angle}"), forceHelp, PushKind::Force});
    const auto torque = parameter::number("torque", TR("Physics", "Torque (clockwise)"), "10");
    physics.action({"apply-torque", TR("Physics", "Apply torque"), TR("Physics", "Apply torque {torque}"),
                    TR("Physics", "A steady twist, as from a motor. It lasts one frame, so apply it on every frame.")},
                   Parameters(torque), [](Instance self, double amount) { queuePush(self, body::kTorque, amount); });
    physics.action(
        {"apply-torque-impulse", TR("Physics", "Apply torque impulse"), TR("Physics", "Apply torque impulse {torque}"),
         TR("Physics", "One instant twist. It takes effect in the next frame.")},
        Parameters(torque), [](Instance self, double amount) { queuePush(self, body::kTorqueImpulse, amount); });
}

void declareVelocity(KindBuilder& physics) {
    physics.category(TR("Physics", "Velocity"));
    physics.fieldExpression("VelocityX", TR("Physics", "Pixels per second to the right."), body::kVelocityX);
    physics.fieldExpression("VelocityY", TR("Physics", "Pixels per second downward."), body::kVelocityY);
    physics.fieldExpression("AngularVelocity", TR("Physics", "Degrees per second clockwise."), body::kSpin);
    physics.expression("Speed", TR("Physics", "Pixels per second, in whatever direction."),
                       [](Instance self) { return length(body::velocityOf(self)); });
    physics.comparison(
        {"compare-speed", TR("Physics", "Compare speed"), TR("Physics", "Speed is {op} {value}"),
         TR("Physics", "Tests its speed in pixels per second. A push in this same frame does not count yet.")},
        "Speed");
    physics.action(
        {"set-velocity", TR("Physics", "Set velocity"), TR("Physics", "Set velocity to ({x}, {y})"),
         TR("Physics",
            "In pixels per second, at once and whatever its mass. It does not cancel a push that is waiting.")},
        Parameters(parameter::number("x", TR("Physics", "X (right)")),
                   parameter::number("y", TR("Physics", "Y (down; negative is up)"))),
        [](Instance self, double x, double y) {
            if (body::isDynamic(self)) {
                self[body::kVelocityX] = x;
                self[body::kVelocityY] = y;
            }
        });
    physics.action({"set-angular-velocity", TR("Physics", "Set angular velocity"),
                    TR("Physics", "Set angular velocity to {speed}"), TR("Physics", "Degrees per second clockwise.")},
                   Parameters(parameter::number("speed", TR("Physics", "Degrees per second"))),
                   [](Instance self, double speed) {
                       if (body::isDynamic(self) && self[body::kPreventRotation] == 0)
                           self[body::kSpin] = speed;
                   });
}

} // namespace

void declareBodyMotion(KindBuilder& physics) {
    declarePushes(physics);
    declareVelocity(physics);
}

} // namespace topple
