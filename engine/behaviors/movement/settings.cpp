#include "engine/behaviors/movement/settings.h"

namespace topple {
namespace {

constexpr Phrase kVelocityXHelp = TR("Movement", "Pixels per second to the right. Below 0 is to the left.");
constexpr Phrase kVelocityYHelp = TR("Movement", "Pixels per second downward. Below 0 is upward.");

} // namespace

NumberField declareMovementEnabled(KindBuilder& kind) {
    return kind.enabledSwitch(
        TR("Movement", "While this is off, it stays where it is, and keeps its speed for later."));
}

NumberField declareMaxSpeed(KindBuilder& kind, double fallback) {
    return kind.setting({.id = "maxSpeed",
                         .label = TR("Movement", "Max speed"),
                         .help = TR("Movement", "The fastest that it goes, in pixels per second."),
                         .fallback = fallback,
                         .minimum = 0,
                         .step = 10},
                        {TR("Movement", "Set max speed"), TR("Movement", "Set max speed to {value}"), "MaxSpeed"});
}

NumberField declareAcceleration(KindBuilder& kind, double fallback, Phrase whenZero) {
    return kind.setting(
        {.id = "acceleration",
         .label = TR("Movement", "Acceleration"),
         .help = TR("Movement", "How much speed it gains in a second, in pixels per second."),
         .fallback = fallback,
         .minimum = 0,
         .step = 10,
         .whenZero = whenZero},
        {TR("Movement", "Set acceleration"), TR("Movement", "Set acceleration to {value}"), "Acceleration"});
}

NumberField declareDeceleration(KindBuilder& kind, double fallback, Phrase whenZero) {
    return kind.setting(
        {.id = "deceleration",
         .label = TR("Movement", "Deceleration"),
         .help = TR("Movement", "How much speed it loses in a second of braking, in pixels per second."),
         .fallback = fallback,
         .minimum = 0,
         .step = 10,
         .whenZero = whenZero},
        {TR("Movement", "Set deceleration"), TR("Movement", "Set deceleration to {value}"), "Deceleration"});
}

NumberField declareSetsAngle(KindBuilder& kind) {
    return kind.setting({.id = "rotate",
                         .label = TR("Movement", "Set angle"),
                         .help = TR("Movement", "Turns the object to face the way that it is going."),
                         .kind = PropertyKind::Flag,
                         .fallback = true},
                        {TR("Movement", "Set whether it turns"), TR("Movement", "Set turning to {value}")});
}

void declareCompareSpeed(KindBuilder& kind) {
    kind.comparison({"compare-speed", TR("Movement", "Compare speed"), TR("Movement", "Speed is {op} {value}"),
                     TR("Movement", "Keeps the instances whose speed, in pixels per second, passes the test.")},
                    "Speed");
}

Parameter<double> speedParameter(const char* fallback) {
    return parameter::number("value", TR("Movement", "Pixels per second"), fallback);
}

void declareAngleOfMotion(KindBuilder& kind, std::function<Degrees(Instance)> read,
                          std::function<void(Instance, Degrees)> write) {
    kind.expression("AngleOfMotion", kAngleOfMotionHelp,
                    [read = std::move(read)](Instance self) { return turnBetween(0, read(self)); });
    kind.action({"set-angle-of-motion", TR("Movement", "Set angle of motion"),
                 TR("Movement", "Set angle of motion to {angle}"), kAngleOfMotionHelp},
                Parameters(parameter::angle("angle", TR("Objects", "Angle"))), std::move(write));
}

void declareMotionReadings(KindBuilder& kind, const std::function<Vec2(Instance)>& velocityOf) {
    kind.expression("VelocityX", kVelocityXHelp, [velocityOf](Instance self) { return velocityOf(self).x; });
    kind.expression("VelocityY", kVelocityYHelp, [velocityOf](Instance self) { return velocityOf(self).y; });
    kind.condition(kIsMovingCondition, Parameters(),
                   [velocityOf](Instance self) { return velocityOf(self) != Vec2(); });
}

void declareStepping(KindBuilder& kind, const Cause& stepped, NumberField isStepping) {
    kind.trigger(
        stepped,
        {"on-step", TR("Movement", "On step"), TR("Movement", "On step"),
         TR("Movement",
            "Runs after each step, when it moves in steps. Test for overlaps here, and it cannot skip a thin wall.")});
    kind.action({"stop-stepping", TR("Movement", "Stop stepping"), TR("Movement", "Stop stepping"),
                 TR("Movement", "Leaves out the rest of this frame's steps, so that it stays at what it has hit.")},
                Parameters(), [isStepping](Instance self) { self[isStepping] = 0; });
}

void VelocityFields::set(Instance self, Vec2 velocity) const {
    self[x] = std::clamp(velocity.x, -kFastestMovement, kFastestMovement);
    self[y] = std::clamp(velocity.y, -kFastestMovement, kFastestMovement);
}

VelocityFields declareVelocity(KindBuilder& kind, bool withAngle) {
    const VelocityFields velocity{kind.numberField("velocityX"), kind.numberField("velocityY")};
    declareMotionReadings(kind, [velocity](Instance self) { return velocity.of(self); });
    kind.expression("Speed", kSpeedHelp, [velocity](Instance self) { return length(velocity.of(self)); });
    if (withAngle)
        kind.expression("AngleOfMotion", kAngleOfMotionHelp, [velocity](Instance self) {
            return velocity.of(self) == Vec2() ? 0.0 : angleOf(velocity.of(self));
        });
    declareCompareSpeed(kind);
    kind.action({"set-velocity-x", TR("Movement", "Set velocity X"), TR("Movement", "Set velocity X to {value}"),
                 kVelocityXHelp},
                Parameters(speedParameter("200")),
                [velocity](Instance self, double speed) { velocity.set(self, {speed, self[velocity.y]}); });
    kind.action({"set-velocity-y", TR("Movement", "Set velocity Y"), TR("Movement", "Set velocity Y to {value}"),
                 kVelocityYHelp},
                Parameters(speedParameter("-200")),
                [velocity](Instance self, double speed) { velocity.set(self, {self[velocity.x], speed}); });
    kind.action(kStopAction, Parameters(), [velocity](Instance self) { velocity.set(self, {}); });
    kind.action({"reverse", TR("Movement", "Reverse"), TR("Movement", "Reverse"),
                 TR("Movement", "Sends it the opposite way, at the same speed.")},
                Parameters(), [velocity](Instance self) { velocity.set(self, Vec2() - velocity.of(self)); });
    return velocity;
}

} // namespace topple
