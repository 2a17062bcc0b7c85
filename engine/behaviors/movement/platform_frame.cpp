#include "engine/behaviors/movement/walker.h"

namespace topple {
namespace {

// A time of whole frames must not last a frame longer through rounding.
constexpr double kNoTimeLeft = 1e-9;

// One that is put inside a floor would rather stand on it than drop out of the level.
constexpr double kCostOfComingOutBelow = 3;

struct PlatformOutcome {
    bool hasJumped = false;
    bool startedOnFloor = false;
    bool isOnFloor = false;
    bool isSqueezed = false;
};

// Whether any was left.
bool countDown(double& seconds, double dt) {
    const bool wasLeft = seconds > kNoTimeLeft;
    seconds = std::max(0.0, seconds - dt);
    return wasLeft;
}

bool decideToJump(Instance self, const PlatformFields& fields, Steering steering, bool isOnFloor, double dt) {
    const bool isHeld = steering.holds(Arrow::Up);
    const bool wasHeld = std::exchange(self[fields.heldJump], isHeld ? 1.0 : 0.0) != 0;
    const bool isFresh = steering.hasPressed(Arrow::Up) || (isHeld && !wasHeld);
    const bool isBuffered = countDown(self[fields.bufferLeft], dt);
    const bool hasJustLeftFloor = countDown(self[fields.coyoteLeft], dt) && self[fields.velocity.y] >= 0;
    if (isFresh)
        self[fields.bufferLeft] = self[fields.jumpBuffer];
    if (isOnFloor) {
        self[fields.coyoteLeft] = self[fields.coyoteTime];
        self[fields.hasDoubleJumped] = 0;
    }
    if (isOnFloor || hasJustLeftFloor)
        return isFresh || isBuffered;
    return isFresh && self[fields.doubleJump] != 0 && std::exchange(self[fields.hasDoubleJumped], 1.0) == 0;
}

// True if it jumps.
bool changeVelocity(Instance self, const PlatformFields& fields, Steering steering, bool isOnFloor, double dt) {
    const double maxSpeed = self[fields.maxSpeed];
    const double running = steeredSpeed(self[fields.velocity.x], steering.direction().x, self[fields.acceleration] * dt,
                                        self[fields.deceleration] * dt);
    self[fields.velocity.x] = std::max(0 - maxSpeed, std::min(running, maxSpeed));

    double& falling = self[fields.velocity.y];
    if (decideToJump(self, fields, steering, isOnFloor, dt)) {
        falling = 0 - self[fields.jumpStrength];
        self[fields.sustainLeft] = self[fields.jumpSustain];
        self[fields.coyoteLeft] = 0;
        self[fields.bufferLeft] = 0;
        return true;
    }
    // A ceiling or an event that has changed its speed ends the sustain too.
    if (!steering.holds(Arrow::Up) || falling != -self[fields.jumpStrength])
        self[fields.sustainLeft] = 0;
    if (!countDown(self[fields.sustainLeft], dt) && !isOnFloor)
        falling = std::min(falling + std::abs(self[fields.gravity]) * dt, self[fields.maxFallSpeed]);
    return false;
}

PlatformOutcome movePlatform(Runtime& runtime, Instance self, const PlatformFields& fields, Steering steering) {
    const double dt = runtime.dtOf(self);
    PlatformOutcome outcome;
    Walker walker(runtime, self, fields);
    walker.rideFloors();
    outcome.isSqueezed = !walker.mover().getFree(walker.up(), kCostOfComingOutBelow);
    outcome.startedOnFloor = walker.stand().has_value();
    outcome.hasJumped = changeVelocity(self, fields, steering, outcome.startedOnFloor, dt);

    const Vec2 by = fields.velocity.of(self) * dt;
    if (!walker.walk(by.x, outcome.startedOnFloor && !outcome.hasJumped))
        self[fields.velocity.x] = 0;
    if (by.y > 0)
        walker.fall(by.y);
    else if (!walker.rise(-by.y))
        self[fields.velocity.y] = 0;

    const auto floor = walker.stand();
    outcome.isOnFloor = floor.has_value();
    walker.watchFloors(floor);
    walker.mover().rest();
    self[fields.fallThroughFrames] = std::max(0.0, self[fields.fallThroughFrames] - 1);
    return outcome;
}

// Nothing at the top of a jump, and in the frame in which it leaves a ledge.
std::optional<PlatformPose> poseAfter(const PlatformOutcome& outcome, Vec2 velocity) {
    if (outcome.isOnFloor)
        return velocity.x == 0 ? PlatformPose::Standing : PlatformPose::Running;
    if (velocity.y == 0)
        return std::nullopt;
    return velocity.y < 0 ? PlatformPose::Rising : PlatformPose::Falling;
}

void announce(Runtime& runtime, Instance self, const PlatformFields& fields, const PlatformOutcome& outcome) {
    const auto numberOf = [](PlatformPose pose) { return static_cast<double>(pose); };
    const double before = self[fields.pose];
    const bool isNew = before == numberOf(PlatformPose::New);
    const bool wasOnFloor = std::exchange(self[fields.wasOnFloor], outcome.isOnFloor ? 1.0 : 0.0) != 0;
    const bool wasSqueezed = std::exchange(self[fields.isSqueezed], outcome.isSqueezed ? 1.0 : 0.0) != 0;
    const bool hasLanded = outcome.startedOnFloor ? !wasOnFloor && !isNew : outcome.isOnFloor;
    const std::optional<PlatformPose> pose = poseAfter(outcome, fields.velocity.of(self));
    if (pose)
        self[fields.pose] = numberOf(*pose);
    const bool hasChanged = self[fields.pose] != before || hasLanded;

    const std::array<std::pair<bool, const Cause*>, 6> news{
        {{outcome.isSqueezed && !wasSqueezed, &cause::kSqueezed},
         {hasLanded, &cause::kLanded},
         {outcome.hasJumped, &cause::kJumped},
         {hasChanged && pose == PlatformPose::Falling, &cause::kBeganToFall},
         {hasChanged && pose == PlatformPose::Running, &cause::kBeganToRun},
         {hasChanged && pose == PlatformPose::Standing && !isNew, &cause::kCameToStand}}};
    for (const auto& [hasHappened, what] : news)
        if (hasHappened && !fireMovementTrigger(runtime, *what, self))
            return;
}

} // namespace

void playPlatform(Runtime& runtime, Instance self, const PlatformFields& fields) {
    const Steering steering = takeSteering(runtime, self, fields.steering);
    if (self[fields.enabled] == 0) {
        // It has not kept up with its floor, and must not make up for that later.
        self[fields.mover.hasRested] = 0;
    } else if (runtime.dtOf(self) > 0) {
        announce(runtime, self, fields, movePlatform(runtime, self, fields, steering));
    }
}

} // namespace topple
