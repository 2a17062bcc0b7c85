#include "engine/behaviors/movement/movement_kinds.h"
#include "engine/behaviors/movement/mover.h"
#include "engine/behaviors/movement/settings.h"
#include "engine/behaviors/movement/steering.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

// Both in the order of their choices.
enum class AllowedWays { Eight, Four, LeftAndRight, UpAndDown };
enum class Facing { Smooth, Eighths, Quarters, Fixed };

struct EightDirectionFields {
    SteeringFields steering;
    NumberField maxSpeed;
    NumberField acceleration;
    NumberField deceleration;
    NumberField ways;
    NumberField facing;
    NumberField slides;
    MoverFields mover;
    NumberField enabled;
    VelocityFields velocity;
};

template <class Enum>
bool isChosen(double choice, Enum value) {
    return choice == static_cast<double>(value);
}

Vec2 allowedInput(Vec2 input, double ways) {
    if (isChosen(ways, AllowedWays::LeftAndRight))
        return {input.x, 0};
    if (isChosen(ways, AllowedWays::UpAndDown) || (isChosen(ways, AllowedWays::Four) && input.y != 0))
        return {0, input.y};
    return input;
}

Degrees facingAngle(Vec2 velocity, double facing) {
    if (isChosen(facing, Facing::Smooth))
        return angleOf(velocity);
    const double notch = isChosen(facing, Facing::Eighths) ? 45 : 90;
    return std::floor(angleOf(velocity) / notch + 0.5) * notch;
}

// Gives the velocity that is left.
Vec2 moveAxisByAxis(Mover& mover, Vec2 velocity, double dt) {
    if (mover.move({velocity.x * dt, 0}))
        velocity.x = 0;
    if (mover.move({0, velocity.y * dt}))
        velocity.y = 0;
    return velocity;
}

Vec2 moveSliding(Mover& mover, Instance self, Vec2 velocity, double dt) {
    const Vec2 start = self.position();
    const auto hit = mover.slide(velocity * dt);
    if (!hit)
        return velocity;
    return length(self.position() - start) < kTouchDepth ? Vec2() : alongWall(velocity, hit->normal);
}

void playEightDirection(Runtime& runtime, Instance self, const EightDirectionFields& fields) {
    const Vec2 input = allowedInput(takeSteering(runtime, self, fields.steering).direction(), self[fields.ways]);
    const double dt = runtime.dtOf(self);
    if (self[fields.enabled] == 0 || dt <= 0)
        return;
    const double gain = self[fields.acceleration] * dt;
    const double loss = self[fields.deceleration] * dt;
    Vec2 velocity{steeredSpeed(self[fields.velocity.x], input.x, gain, loss),
                  steeredSpeed(self[fields.velocity.y], input.y, gain, loss)};
    if (const double speed = length(velocity); speed > self[fields.maxSpeed])
        velocity = velocity / speed * self[fields.maxSpeed];

    Mover mover(runtime, self, fields.mover);
    mover.getFree();
    velocity = self[fields.slides] != 0 ? moveSliding(mover, self, velocity, dt) : moveAxisByAxis(mover, velocity, dt);
    fields.velocity.set(self, velocity);
    if (velocity != Vec2() && !isChosen(self[fields.facing], Facing::Fixed))
        mover.turnTo(facingAngle(velocity, self[fields.facing]));
    mover.rest();
}

void declareWaysAndFacing(KindBuilder& kind, EightDirectionFields& fields) {
    fields.ways = kind.numberProperty(
        {.id = "directions",
         .label = TR("EightDirection", "Directions"),
         .help = TR("EightDirection",
                    "The ways in which it can be steered. With four, up and down win over left and right."),
         .kind = PropertyKind::Choice,
         .fallback = "eight",
         .choices = {{"eight", TR("EightDirection", "Eight")},
                     {"four", TR("EightDirection", "Four")},
                     {"horizontal", TR("EightDirection", "Left and right")},
                     {"vertical", TR("EightDirection", "Up and down")}}});
    fields.facing = kind.numberProperty(
        {.id = "rotate",
         .label = TR("Movement", "Set angle"),
         .help = TR("EightDirection",
                    "How the object turns to face the way that it is going. It does not turn into a solid."),
         .kind = PropertyKind::Choice,
         .fallback = "smooth",
         .choices = {{"smooth", TR("EightDirection", "Smoothly")},
                     {"45", TR("EightDirection", "In steps of 45°")},
                     {"90", TR("EightDirection", "In steps of 90°")},
                     {"no", TR("EightDirection", "Not at all")}}});
    fields.slides = kind.setting(
        {.id = "slide",
         .label = TR("EightDirection", "Slide along slants"),
         .help = TR("EightDirection", "Lets it glide along slanted and round solids, which would otherwise stop it."),
         .kind = PropertyKind::Flag,
         .fallback = false},
        {TR("EightDirection", "Set sliding"), TR("EightDirection", "Set sliding along slants to {value}")});
}

} // namespace

KindDescriptor eightDirectionKind() {
    KindBuilder kind(
        {.id = "EightDirection",
         .name = TR("EightDirection", "8 Direction"),
         .help = TR("EightDirection", "Walks up, down, left, right and diagonally, seen from above. Solids stop it."),
         .icon = "arrows-move",
         .role = KindRole::Behavior,
         .category = category::kMovement});
    EightDirectionFields fields;
    fields.steering = declareSteering(
        kind,
        TR("Movement",
           "The arrow keys move it. For other keys, or for an enemy, turn this off and use “Simulate control”."),
        arrowChoices());
    fields.maxSpeed = declareMaxSpeed(kind, 200);
    fields.acceleration = declareAcceleration(kind, 600);
    fields.deceleration = declareDeceleration(kind, 500);
    declareWaysAndFacing(kind, fields);
    fields.mover = declareMover(kind);
    fields.enabled = declareMovementEnabled(kind);
    fields.velocity = declareVelocity(kind);
    kind.during(Phase::Move, [fields](Runtime& runtime, Instance self) { playEightDirection(runtime, self, fields); });
    return kind.finish();
}

} // namespace topple
