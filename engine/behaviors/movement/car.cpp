#include "engine/behaviors/movement/movement_kinds.h"
#include "engine/behaviors/movement/mover.h"
#include "engine/behaviors/movement/settings.h"
#include "engine/behaviors/movement/steering.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

// With no pedal down, as a part of its braking.
constexpr double kCoastingLoss = 0.1;
// The part of its top speed from which it steers at the full rate.
constexpr double kFullSteeringSpeed = 0.25;
constexpr Degrees kWidestSkid = 90;

struct CarFields {
    SteeringFields steering;
    NumberField maxSpeed;
    NumberField acceleration;
    NumberField deceleration;
    NumberField steerSpeed;
    NumberField driftRecovery;
    NumberField friction;
    NumberField turnsWhileStopped;
    NumberField setsAngle;
    MoverFields mover;
    NumberField enabled;
    NumberField speed;  // Below 0 in reverse.
    NumberField facing; // For one that does not turn the object.
    NumberField skid;   // From the way that it faces to the way that it goes.
};

Degrees facingOfCar(Instance self, const CarFields& fields) {
    return self[fields.setsAngle] != 0 || self[fields.mover.hasRested] == 0 ? self[Column::Angle] : self[fields.facing];
}

Vec2 velocityOfCar(Instance self, const CarFields& fields) {
    return unitVector(facingOfCar(self, fields) + self[fields.skid]) * self[fields.speed];
}

void workPedals(Instance self, const CarFields& fields, double pedal, double dt) {
    const double braking = self[fields.deceleration] * dt;
    double speed = self[fields.speed];
    if (pedal == 0)
        speed = steeredSpeed(speed, 0, 0, braking * kCoastingLoss);
    else
        speed += pedal > 0 ? self[fields.acceleration] * dt : -braking;
    self[fields.speed] = std::max(0 - self[fields.maxSpeed], std::min(speed, self[fields.maxSpeed]));
}

// How much of its steering it has: little when slow, and the other way round in reverse.
double gripOfCar(Instance self, const CarFields& fields) {
    const double speed = self[fields.speed];
    if (self[fields.turnsWhileStopped] != 0)
        return speed < 0 ? -1 : 1;
    return speed == 0 ? 0 : std::clamp(speed / (self[fields.maxSpeed] * kFullSteeringSpeed), -1.0, 1.0);
}

// A corner that swings into a wall pushes the car off it, so that it can always steer away.
bool turnCar(Mover& mover, Instance self, Degrees angle) {
    const Degrees before = self[Column::Angle];
    self.turnTo(angle);
    mover.probe().takeShapeOf(self);
    if (const auto place = shovedPlace(mover.probe(), self.position())) {
        self.moveTo(*place);
        return true;
    }
    self.turnTo(before);
    mover.probe().takeShapeOf(self);
    return false;
}

// The more squarely it hits, the more speed it loses. Head on, it rolls back.
void crashCar(Instance self, const CarFields& fields, Degrees facing, Vec2 course, Vec2 normal) {
    const Vec2 away = bounced(course, normal);
    const double sign = dot(away, unitVector(facing)) < 0 ? -1 : 1;
    self[fields.speed] = sign * std::abs(self[fields.speed]) * (1 + self[fields.friction] * dot(course, normal));
    self[fields.skid] = turnBetween(facing, angleOf(away * sign));
}

void playCar(Runtime& runtime, Instance self, const CarFields& fields) {
    const Vec2 input = takeSteering(runtime, self, fields.steering).direction();
    const double dt = runtime.dtOf(self);
    if (self[fields.enabled] == 0 || dt <= 0)
        return;
    Mover mover(runtime, self, fields.mover);
    mover.getFree();
    workPedals(self, fields, -input.y, dt);

    Degrees facing = facingOfCar(self, fields);
    Degrees turn = input.x * self[fields.steerSpeed] * gripOfCar(self, fields) * dt;
    if (turn != 0 && self[fields.setsAngle] != 0 && !turnCar(mover, self, facing + turn))
        turn = 0;
    facing = normalized(facing + turn);
    self[fields.facing] = facing;
    const Degrees skid = steeredSpeed(self[fields.skid] - turn, 0, 0, self[fields.driftRecovery] * dt);
    self[fields.skid] = self[fields.speed] == 0 ? 0 : std::clamp(skid, -kWidestSkid, kWidestSkid);

    const Vec2 course = unitVector(facing + self[fields.skid]) * (self[fields.speed] < 0 ? -1 : 1);
    if (const auto hit = mover.slide(course * (std::abs(self[fields.speed]) * dt)))
        crashCar(self, fields, facing, course, hit->normal);
    mover.rest();
}

CarFields declareCarFields(KindBuilder& kind) {
    const std::vector<Choice> controls{{"left", TR("Movement", "left")},
                                       {"right", TR("Movement", "right")},
                                       {"accelerate", TR("Car", "accelerate")},
                                       {"brake", TR("Car", "brake")}};
    return {
        declareSteering(
            kind,
            TR("Car",
               "Up drives, Down brakes and reverses, and Left and Right steer. For other keys, turn this off and use “Simulate control”."),
            controls),
        declareMaxSpeed(kind, 350),
        declareAcceleration(kind, 200),
        declareDeceleration(kind, 300),
        kind.setting({.id = "steerSpeed",
                      .label = TR("Car", "Steer speed"),
                      .help = TR("Car", "How fast it turns, in degrees per second."),
                      .fallback = 225,
                      .minimum = 0,
                      .step = 10},
                     {TR("Car", "Set steer speed"), TR("Car", "Set steer speed to {value}"), "SteerSpeed"}),
        kind.setting(
            {.id = "driftRecovery",
             .label = TR("Car", "Drift recovery"),
             .help = TR(
                 "Car",
                 "How fast its motion follows its nose, in degrees per second. The further below the steer speed, the more it skids."),
             .fallback = 185,
             .minimum = 0,
             .step = 10},
            {TR("Car", "Set drift recovery"), TR("Car", "Set drift recovery to {value}"), "DriftRecovery"}),
        kind.setting(
            {.id = "friction",
             .label = TR("Car", "Crash friction"),
             .help = TR(
                 "Car",
                 "The part of its speed that it loses when it hits a solid head on, from 0 to 1. A graze costs less."),
             .fallback = 0.4,
             .minimum = 0,
             .maximum = 1,
             .step = 0.1},
            {TR("Car", "Set crash friction"), TR("Car", "Set crash friction to {value}"), "Friction"}),
        kind.setting({.id = "turnWhileStopped",
                      .label = TR("Car", "Turn while stopped"),
                      .help = TR("Car", "Lets it turn on the spot, like a tank."),
                      .kind = PropertyKind::Flag,
                      .fallback = false},
                     {TR("Car", "Set turn while stopped"), TR("Car", "Set turn while stopped to {value}")}),
        declareSetsAngle(kind),
        declareMover(kind),
        declareMovementEnabled(kind),
        kind.numberField("speed"),
        kind.numberField("facing"),
        kind.numberField("skid")};
}

void declareCarInstructions(KindBuilder& kind, const CarFields& fields) {
    const NumberField speed = fields.speed;
    const Phrase help = TR("Car", "In pixels per second. Below 0 it is reversing.");
    kind.fieldExpression("Speed", help, speed);
    declareCompareSpeed(kind);
    declareMotionReadings(kind, [fields](Instance self) { return velocityOfCar(self, fields); });
    kind.expression("AngleOfMotion", kAngleOfMotionHelp, [fields](Instance self) {
        return turnBetween(0, facingOfCar(self, fields) + self[fields.skid] + (self[fields.speed] < 0 ? 180 : 0));
    });
    kind.fieldExpression("Skid",
                         TR("Car", "The degrees from the way that it faces to the way that it slides: for tire marks."),
                         fields.skid);
    kind.action({"set-speed", TR("Movement", "Set speed"), TR("Movement", "Set speed to {value}"), help},
                Parameters(speedParameter("200")), [speed](Instance self, double value) { self[speed] = value; });
    kind.action(kStopAction, Parameters(), [speed](Instance self) { self[speed] = 0; });
}

} // namespace

KindDescriptor carKind() {
    KindBuilder kind(
        {.id = "Car",
         .name = TR("Car", "Car"),
         .help = TR("Car", "Drives, steers and skids, seen from above, and bumps off solids. Draw it facing right."),
         .icon = "car-front",
         .role = KindRole::Behavior,
         .category = category::kMovement});
    const CarFields fields = declareCarFields(kind);
    declareCarInstructions(kind, fields);
    kind.during(Phase::Move, [fields](Runtime& runtime, Instance self) { playCar(runtime, self, fields); });
    return kind.finish();
}

} // namespace topple
