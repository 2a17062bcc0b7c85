#include "engine/behaviors/movement/movement_kinds.h"
#include "engine/behaviors/movement/mover.h"
#include "engine/behaviors/movement/settings.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

constexpr Cause kSteppedStraight;
constexpr Cause kSteppedAcross;
constexpr Cause kSteppedDown;

// Both in the order of their choices.
enum class StepOrder { None, Straight, AcrossFirst, DownFirst };
enum class WayOutOfSolids { Back, Nearest, Up, Down, Left, Right };

struct CustomMovementFields {
    NumberField stepOrder;
    NumberField stepLength;
    MoverFields mover;
    NumberField enabled;
    VelocityFields velocity;
    NumberField restingHeading; // The way that it will go, while it has no speed.
    NumberField isStepping;
};

Vec2 customCourse(Instance self, const CustomMovementFields& fields) {
    const Vec2 velocity = fields.velocity.of(self);
    const double speed = length(velocity);
    return speed > 0 ? velocity / speed : unitVector(self[fields.restingHeading]);
}

void setCustomMotion(Instance self, const CustomMovementFields& fields, Vec2 course, double speed) {
    fields.velocity.set(self, course * speed);
    self[fields.restingHeading] = angleOf(course);
}

// False if it is gone.
bool moveInSteps(Runtime& runtime, Instance self, const CustomMovementFields& fields, Vec2 by, const Cause& cause) {
    const int count = by == Vec2() ? 0 : stepCount(length(by), self[fields.stepLength]);
    self[fields.isStepping] = 1;
    for (int step = 0; step < count && self[fields.isStepping] != 0 && self[fields.enabled] != 0; ++step) {
        runtime.spend(10);
        self.moveTo(self.position() + by / count);
        if (!fireMovementTrigger(runtime, cause, self))
            return false;
    }
    self[fields.isStepping] = 0;
    return true;
}

void playCustomMovement(Runtime& runtime, Instance self, const CustomMovementFields& fields) {
    const double dt = runtime.dtOf(self);
    if (self[fields.enabled] == 0 || dt <= 0 || fields.velocity.of(self) == Vec2())
        return;
    self[fields.restingHeading] = angleOf(fields.velocity.of(self));
    const auto orderIs = [&](StepOrder order) { return self[fields.stepOrder] == static_cast<double>(order); };
    const auto across = [&] {
        return moveInSteps(runtime, self, fields, {self[fields.velocity.x] * dt, 0}, kSteppedAcross);
    };
    const auto down = [&] {
        return moveInSteps(runtime, self, fields, {0, self[fields.velocity.y] * dt}, kSteppedDown);
    };
    if (orderIs(StepOrder::None))
        self.moveTo(self.position() + fields.velocity.of(self) * dt);
    else if (orderIs(StepOrder::Straight))
        moveInSteps(runtime, self, fields, fields.velocity.of(self) * dt, kSteppedStraight);
    else if (orderIs(StepOrder::AcrossFirst) && across())
        down();
    else if (orderIs(StepOrder::DownFirst) && down())
        across();
}

// With no direction, the nearest way.
void pushOutOfSolids(Runtime& runtime, Instance self, const CustomMovementFields& fields,
                     std::optional<Vec2> direction) {
    Mover mover(runtime, self, fields.mover);
    const auto place = direction ? freePlaceToward(mover.probe(), self.position(), *direction)
                                 : nearestFreePlace(mover.probe(), self.position());
    self.moveTo(place.value_or(self.position()));
}

std::optional<Vec2> directionOut(WayOutOfSolids way, Vec2 course) {
    const std::array<std::optional<Vec2>, 6> directions{course * -1, std::nullopt, Vec2{0, -1},
                                                        Vec2{0, 1},  Vec2{-1, 0},  Vec2{1, 0}};
    return directions.at(static_cast<size_t>(way));
}

CustomMovementFields declareCustomMovementFields(KindBuilder& kind) {
    return {
        kind.numberProperty(
            {.id = "stepping",
             .label = TR("CustomMovement", "Stepping"),
             .help = TR(
                 "CustomMovement",
                 "Cuts each frame's move into small steps with a trigger after each, so that events can catch it at a thin wall."),
             .kind = PropertyKind::Choice,
             .fallback = "none",
             .choices = {{"none", TR("CustomMovement", "None")},
                         {"straight", TR("CustomMovement", "Straight")},
                         {"horizontalFirst", TR("CustomMovement", "Horizontal, then vertical")},
                         {"verticalFirst", TR("CustomMovement", "Vertical, then horizontal")}}}),
        kind.numberProperty({.id = "pixelsPerStep",
                             .label = TR("CustomMovement", "Pixels per step"),
                             .help = TR("CustomMovement", "The longest that a step may be. A frame has at most 256."),
                             .fallback = 5,
                             .minimum = 1}),
        declareMover(kind),
        declareMovementEnabled(kind),
        declareVelocity(kind, false),
        kind.numberField("restingHeading"),
        kind.numberField("isStepping")};
}

void declareCustomSpeeds(KindBuilder& kind, const CustomMovementFields& fields) {
    kind.action({"set-speed", TR("Movement", "Set speed"), TR("Movement", "Set speed to {value}"),
                 TR("CustomMovement", "Changes its speed, and keeps its direction.")},
                Parameters(speedParameter("200")), [fields](Instance self, double speed) {
                    setCustomMotion(self, fields, customCourse(self, fields), speed);
                });
    declareAngleOfMotion(
        kind, [fields](Instance self) { return angleOf(customCourse(self, fields)); },
        [fields](Instance self, Degrees angle) {
            setCustomMotion(self, fields, unitVector(angle), length(fields.velocity.of(self)));
        });

    const auto amount = parameter::number("acceleration", TR("CustomMovement", "Speed gained in a second"), "200");
    const auto push = [velocity = fields.velocity](Runtime& runtime, Instance self, Degrees angle,
                                                   double acceleration) {
        velocity.set(self, velocity.of(self) + unitVector(angle) * (acceleration * runtime.dtOf(self)));
    };
    kind.action(
        {"accelerate", TR("CustomMovement", "Accelerate"), TR("CustomMovement", "Accelerate by {acceleration}"),
         TR("CustomMovement",
            "Speeds it up the way that it is going, or slows it to a stop if below 0. Repeat it in every frame.")},
        Parameters(amount), [fields](Runtime& runtime, Instance self, double acceleration) {
            const double speed = length(fields.velocity.of(self)) + acceleration * runtime.dtOf(self);
            setCustomMotion(self, fields, customCourse(self, fields), std::max(0.0, speed));
        });
    kind.action(
        {"accelerate-toward-angle", TR("CustomMovement", "Accelerate at angle"),
         TR("CustomMovement", "Accelerate by {acceleration} at {angle}"),
         TR("CustomMovement", "Pushes it one way, like an engine, or like gravity at 90. Repeat it in every frame.")},
        Parameters(parameter::angle("angle", TR("Objects", "Angle")), amount), push);
    kind.action({"accelerate-toward-position", TR("CustomMovement", "Accelerate toward position"),
                 TR("CustomMovement", "Accelerate by {acceleration} toward ({x}, {y})"),
                 TR("CustomMovement", "Pulls it toward a point, like a magnet. Repeat it in every frame.")},
                Parameters(parameter::x(), parameter::y(), amount),
                [push](Runtime& runtime, Instance self, double x, double y, double acceleration) {
                    if (const Vec2 way = Vec2{x, y} - self.position(); way != Vec2())
                        push(runtime, self, angleOf(way), acceleration);
                });
}

void declareCustomSolids(KindBuilder& kind, const CustomMovementFields& fields) {
    kind.condition(
        {"is-overlapping-solid", TR("CustomMovement", "Is in a solid"), TR("CustomMovement", "Is in a solid"),
         TR("CustomMovement", "Keeps the instances that overlap a solid. Just touching one does not count.")},
        Parameters(), [fields](Runtime& runtime, Instance self) {
            return !Mover(runtime, self, fields.mover).probe().isFree(self.position());
        });
    std::vector<Choice> ways{{"back", TR("CustomMovement", "the way it came")},
                             {"nearest", TR("CustomMovement", "the shortest way")},
                             {"up", TR("Movement", "up")},
                             {"down", TR("Movement", "down")},
                             {"left", TR("Movement", "left")},
                             {"right", TR("Movement", "right")}};
    const Phrase help = TR("CustomMovement", "Moves it until it is in no solid. Its speed stays as it is.");
    kind.action({"push-out-solid", TR("CustomMovement", "Push out of solids"),
                 TR("CustomMovement", "Push out of solids, {way}"), help},
                Parameters(parameter::choice("way", TR("CustomMovement", "Way"), std::move(ways))),
                [fields](Runtime& runtime, Instance self, size_t way) {
                    pushOutOfSolids(runtime, self, fields,
                                    directionOut(static_cast<WayOutOfSolids>(way), customCourse(self, fields)));
                });
    kind.action({"push-out-solid-at-angle", TR("CustomMovement", "Push out of solids at angle"),
                 TR("CustomMovement", "Push out of solids at {angle}"), help},
                Parameters(parameter::angle("angle", TR("Objects", "Angle"), "-90")),
                [fields](Runtime& runtime, Instance self, Degrees angle) {
                    pushOutOfSolids(runtime, self, fields, unitVector(angle));
                });
}

} // namespace

KindDescriptor customMovementKind() {
    KindBuilder kind(
        {.id = "CustomMovement",
         .name = TR("CustomMovement", "Custom movement"),
         .help = TR("CustomMovement",
                    "Moves at whatever speed events give it, and leaves all the rules to them: for a spaceship, say."),
         .icon = "sliders",
         .role = KindRole::Behavior,
         .category = category::kMovement});
    const CustomMovementFields fields = declareCustomMovementFields(kind);
    declareCustomSpeeds(kind, fields);
    declareCustomSolids(kind, fields);
    declareStepping(kind, kSteppedStraight, fields.isStepping);
    kind.trigger(kSteppedAcross,
                 {"on-horizontal-step", TR("CustomMovement", "On horizontal step"),
                  TR("CustomMovement", "On horizontal step"),
                  TR("CustomMovement", "Runs after each step left or right, when it steps one axis at a time.")});
    kind.trigger(kSteppedDown,
                 {"on-vertical-step", TR("CustomMovement", "On vertical step"),
                  TR("CustomMovement", "On vertical step"),
                  TR("CustomMovement", "Runs after each step up or down, when it steps one axis at a time.")});
    kind.during(Phase::Move, [fields](Runtime& runtime, Instance self) { playCustomMovement(runtime, self, fields); });
    return kind.finish();
}

} // namespace topple
