#include "engine/events/declare.h"
#include "engine/physics/instructions/physics_behavior.h"
#include "engine/physics/instructions/physics_traits.h"
#include "engine/physics/physics_simulation.h"

namespace topple {
namespace {

void declareSpeeds(KindBuilder& physics) {
    physics.fieldExpression("VelocityX", TR("Physics", "Pixels per second to the right."), body::kVelocityX);
    physics.fieldExpression("VelocityY", TR("Physics", "Pixels per second downward."), body::kVelocityY);
    physics.fieldExpression("AngularVelocity", TR("Physics", "Degrees per second clockwise."), body::kSpin);
    physics.expression("Speed", TR("Physics", "Pixels per second, in whatever direction."),
                       [](Instance self) { return length(body::velocityOf(self)); });
    physics.expression("AngleOfMotion", TR("Physics", "The direction that it moves in: 0 is right and 90 is down."),
                       [](Instance self) { return normalized(angleOf(body::velocityOf(self))); });
    const Phrase help = TR("Physics", "Tests how fast it moves. A push in this same frame does not count yet.");
    physics.traits(PhysicsTraits{PhysicsTraits::Role::SpeedTest});
    physics.comparison({"compare-speed", TR("Physics", "Compare speed"), TR("Physics", "Speed is {op} {value}"), help},
                       "Speed");
    physics.comparison(
        {"compare-velocity-x", TR("Physics", "Compare X velocity"), TR("Physics", "X velocity is {op} {value}"), help},
        "VelocityX");
    physics.comparison(
        {"compare-velocity-y", TR("Physics", "Compare Y velocity"), TR("Physics", "Y velocity is {op} {value}"), help},
        "VelocityY");
    physics.comparison({"compare-angular-velocity", TR("Physics", "Compare angular velocity"),
                        TR("Physics", "Angular velocity is {op} {value}"), help},
                       "AngularVelocity");
}

void declareSetVelocity(KindBuilder& physics) {
    const Phrase help = TR(
        "Physics", "In pixels per second, at once and whatever its mass. It does not cancel a push that is waiting.");
    physics.traits(PhysicsTraits{.ignoredBy = {BodyType::Fixed}});
    physics.action({"set-velocity", TR("Physics", "Set velocity"), TR("Physics", "Set velocity to ({x}, {y})"), help},
                   Parameters(parameter::number("x", TR("Physics", "X (right)")),
                              parameter::number("y", TR("Physics", "Y (down; negative is up)"))),
                   [](Instance self, double x, double y) { body::setVelocity(self, {x, y}); });
    const Phrase oneAxisHelp =
        TR("Physics", "In pixels per second. It keeps its speed along the other axis: for walking and jumping.");
    physics.action(
        {"set-velocity-x", TR("Physics", "Set X velocity"), TR("Physics", "Set X velocity to {value}"), oneAxisHelp},
        Parameters(parameter::number("value", TR("Physics", "X (right)"))),
        [](Instance self, double x) { body::setVelocityX(self, x); });
    physics.action(
        {"set-velocity-y", TR("Physics", "Set Y velocity"), TR("Physics", "Set Y velocity to {value}"), oneAxisHelp},
        Parameters(parameter::number("value", TR("Physics", "Y (down; negative is up)"))),
        [](Instance self, double y) { body::setVelocityY(self, y); });
    physics.action(
        {"set-velocity-at-angle", TR("Physics", "Set velocity at angle"),
         TR("Physics", "Set velocity to {speed} at {angle}"), help},
        Parameters(parameter::number("speed", TR("Physics", "Pixels per second"), "300"),
                   parameter::angle("angle", TR("Physics", "Angle (0 is right, -90 is up)"))),
        [](Instance self, double speed, Degrees angle) { body::setVelocity(self, unitVector(angle) * speed); });
    physics.action({"set-angular-velocity", TR("Physics", "Set angular velocity"),
                    TR("Physics", "Set angular velocity to {speed}"), TR("Physics", "Degrees per second clockwise.")},
                   Parameters(parameter::number("speed", TR("Physics", "Degrees per second"))),
                   [](Instance self, double speed) { body::setSpin(self, speed); });
    physics.action({"wake", TR("Physics", "Wake"), TR("Physics", "Wake up"),
                    TR("Physics", "Ends its sleep in the next frame. Anything that disturbs it does that too.")},
                   Parameters(), [](Instance self) { self[body::kWakes] = 1; });
}

void declareKinematicMoves(KindBuilder& physics) {
    const auto seconds = parameter::number("seconds", TR("Physics", "Seconds (0 is by the next frame)"));
    physics.traits(PhysicsTraits{.ignoredBy = {BodyType::Dynamic, BodyType::Fixed}});
    physics.action(
        {"move-to", TR("Physics", "Move to"), TR("Physics", "Move to ({x}, {y}) in {seconds} seconds"),
         TR("Physics",
            "Glides a kinematic body there, and stops it. On the way it pushes other bodies, and carries those that rest on it.")},
        Parameters(parameter::x(), parameter::y(), seconds),
        [](Runtime& runtime, Instance self, double x, double y, double time) {
            body::glideTo(self, {x, y}, time, physicsOf(runtime).timing(runtime));
        });
    physics.action(
        {"turn-to", TR("Physics", "Turn to"), TR("Physics", "Turn to {angle} in {seconds} seconds"),
         TR("Physics",
            "Swings a kinematic body about its origin, the shorter way round, and stops it: for a flipper or a gate.")},
        Parameters(parameter::angle("angle", TR("Objects", "Angle")), seconds),
        [](Runtime& runtime, Instance self, Degrees angle, double time) {
            body::swingTo(self, angle, time, physicsOf(runtime).timing(runtime));
        });
}

void declareMotionTests(KindBuilder& physics) {
    physics.traits({});
    physics.condition({"is-moving-to-target", TR("Physics", "Is moving to a target"),
                       TR("Physics", "Is moving to a target"),
                       TR("Physics", "True from “Move to” or “Turn to” until it has stopped there.")},
                      Parameters(), [](Instance self) { return body::isBound(self); });
    physics.condition({"is-sleeping", TR("Physics", "Is sleeping"), TR("Physics", "Is sleeping"),
                       TR("Physics", "True once it has lain still for half a second.")},
                      Parameters(), [](Instance self) { return self[body::kAsleep] != 0; });
    physics.condition(
        {"is-ccd-active", TR("Physics", "Is CCD active"), TR("Physics", "CCD is active"),
         TR("Physics",
            "True if it is set to Fast-moving, and has just moved more than half its thickness in one frame.")},
        Parameters(), [](Instance self) { return self[body::kCcd] != 0 && self[body::kIsCcdActive] != 0; });
    physics.condition({"is-dragged", TR("Physics", "Is being dragged"), TR("Physics", "Is being dragged"),
                       TR("Physics", "True while the player holds it with the mouse. It must be Draggable.")},
                      Parameters(),
                      [](Runtime& runtime, Instance self) { return physicsOf(runtime).isDragged(self.uid()); });
}

} // namespace

void declareBodyMotion(KindBuilder& physics) {
    physics.category(TR("Physics", "Velocity"));
    declareSpeeds(physics);
    declareSetVelocity(physics);
    declareKinematicMoves(physics);
    declareMotionTests(physics);
}

} // namespace topple
