#include "base/portable_math.h"
#include "engine/events/declare.h"
#include "engine/physics/free_flight.h"
#include "engine/physics/instructions/physics_behavior.h"
#include "engine/physics/physics_simulation.h"

namespace topple {
namespace {

FreeFlight flightOf(InstanceInGame self, double seconds) {
    const PhysicsSimulation& physics = physicsOf(self.runtime);
    FreeFlight flight(self, physics.gravity, physics.timing(self.runtime));
    self.runtime.spend(flight.stepsFor(seconds));
    return flight;
}

void declarePrediction(KindBuilder& physics, const char* name, double Vec2::* axis, Phrase help) {
    const Phrase seconds = TR("Physics", "seconds");
    const Phrase trialHelp = TR(
        "Physics",
        "Where it would be if it got this impulse now. For an aiming arc, ask a shot that waits with its Physics switched off.");
    const auto predict = [axis](InstanceInGame self, double time, double x, double y) {
        FreeFlight flight = flightOf(self, time);
        flight.addImpulse({x, y});
        return flight.positionAfter(time).*axis;
    };
    physics.expression(
        name, help, [predict](InstanceInGame self, double time) { return predict(self, time, 0, 0); }, seconds);
    physics.expression(
        name, trialHelp,
        [predict, axis](InstanceInGame self, double time, double size) {
            Vec2 impulse;
            impulse.*axis = size;
            return predict(self, time, impulse.x, impulse.y);
        },
        seconds, TR("Physics", "impulse along this axis"));
    physics.expression(name, trialHelp, predict, seconds, TR("Physics", "impulse X"), TR("Physics", "impulse Y"));
}

void declareForceToReach(KindBuilder& physics, const char* name, double Vec2::* axis, Phrase help, Phrase label) {
    physics.expression(
        name, help,
        [axis](InstanceInGame self, double target, double time) {
            return flightOf(self, time).forceToReach({target, target}, time).*axis;
        },
        label, TR("Physics", "seconds"));
}

} // namespace

void declarePredictions(KindBuilder& physics) {
    const Phrase seconds = TR("Physics", "seconds");
    physics.category(TR("Physics", "Aiming"));
    declarePrediction(physics, "PredictedX", &Vec2::x,
                      TR("Physics", "Its X after this long, if it touches nothing on the way."));
    declarePrediction(physics, "PredictedY", &Vec2::y,
                      TR("Physics", "Its Y after this long, if it touches nothing on the way."));
    declareForceToReach(physics, "ForceToReachX", &Vec2::x,
                        TR("Physics", "The force, applied on every frame, that takes it to this X in this time."),
                        TR("Parameters", "X"));
    declareForceToReach(physics, "ForceToReachY", &Vec2::y,
                        TR("Physics", "The force, applied on every frame, that takes it to this Y in this time."),
                        TR("Parameters", "Y"));
    physics.expression(
        "TorqueToReach",
        TR("Physics",
           "The torque, applied on every frame, that turns it to this angle in this time, the shorter way round."),
        [](InstanceInGame self, Degrees angle, double time) { return flightOf(self, time).torqueToReach(angle, time); },
        TR("Physics", "angle"), seconds);
    physics.expression(
        "BrakingForce",
        TR("Physics", "The steady force against its motion that stops it in this time, leaving gravity aside."),
        [](InstanceInGame self, double time) { return flightOf(self, time).brakingForce(time); }, seconds);
    physics.expression(
        "RollingSpin", TR("Physics", "The degrees per second at which it rolls along at this speed."),
        [](Instance self, double speed) {
            const Vec2 size = body::shapeOf(self)->bounds.size();
            return speed / std::max((size.x + size.y) / 4, kSmallestBody / 2) / portable::kRadiansPerDegree;
        },
        TR("Physics", "pixels per second"));
}

} // namespace topple
