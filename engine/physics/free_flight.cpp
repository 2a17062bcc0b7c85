#include "engine/physics/free_flight.h"

namespace topple {

FreeFlight::FreeFlight(Instance self, Vec2 gravity, body::UpdateTiming timing)
    : self_(self),
      balance_(body::balanceOf(self)),
      subSteps_(static_cast<size_t>(timing.subSteps)),
      dt_(timing.dt / timing.subSteps) {
    using namespace body;
    const BodyVelocity kick = velocityFrom(self, balance_, {self[kImpulseX], self[kImpulseY]}, self[kTorqueImpulse]);
    start_ = {centreOf(self),
              self[Column::Angle],
              {velocityOf(self) + kick.linear, self[kPreventRotation] == 0 ? self[kSpin] + kick.spin : 0}};
    waitingAcceleration_ = velocityFrom(self, balance_, {self[kForceX], self[kForceY]}, self[kTorque]);
    if (!isDynamic(self)) {
        if (self[kMoveStage] != 0)
            start_.wayLeft = length(Vec2{self[kMoveX], self[kMoveY]} - self.position());
        if (self[kTurnStage] != 0)
            start_.turnLeft = std::abs(turnBetween(start_.angle, self[kTurnAngle]));
        return;
    }
    gravity_ = gravity * self[kGravityScale];
    speedKept_ = std::max(0.0, 1 - self[kLinearDamping] * dt_);
    spinKept_ = std::max(0.0, 1 - self[kAngularDamping] * dt_);
}

void FreeFlight::addImpulse(Vec2 impulse) {
    start_.velocity.linear = start_.velocity.linear + body::velocityFrom(self_, balance_, impulse, 0).linear;
}

size_t FreeFlight::stepsFor(double seconds) const {
    constexpr double kMostSteps = 100'000;
    // A time that is a whole number of steps must not lose one to rounding.
    return seconds > 0 ? static_cast<size_t>(std::min(seconds / dt_ + 1e-6, kMostSteps)) : 0;
}

size_t FreeFlight::stepsOfWholeFrames(double seconds) const {
    return std::max<size_t>(stepsFor(seconds + dt_ * static_cast<double>(subSteps_) / 2) / subSteps_, 1) * subSteps_;
}

void FreeFlight::advance(Motion& motion, size_t step, Caps caps) const {
    const BodyVelocity pushed = step < subSteps_ ? waitingAcceleration_ : BodyVelocity{};
    const auto cap = [&](NumberField field) { return caps == Caps::Kept ? self_[field] : 0; };
    BodyVelocity& velocity = motion.velocity;
    velocity.linear = cappedAt(velocity.linear + (pushed.linear + gravity_) * dt_, cap(body::kMaxSpeed)) * speedKept_;
    velocity.spin = cappedAt(velocity.spin + pushed.spin * dt_, cap(body::kMaxSpin)) * spinKept_;
    if (caps == Caps::Kept)
        velocity = {cappedAt(velocity.linear, kLongestStep / dt_), cappedAt(velocity.spin, kWidestStep / dt_)};
    const Vec2 way = motion.wayLeft > 0 ? cappedAt(velocity.linear * dt_, motion.wayLeft) : Vec2{};
    const Degrees turn = motion.turnLeft > 0 ? cappedAt(velocity.spin * dt_, motion.turnLeft) : 0;
    motion.centre = motion.centre + way;
    motion.angle += turn;
    motion.wayLeft -= length(way);
    motion.turnLeft -= std::abs(turn);
}

FreeFlight::Motion FreeFlight::after(size_t steps, Caps caps) const {
    Motion motion = start_;
    for (size_t step = 0; step < steps; ++step)
        advance(motion, step, caps);
    return motion;
}

Vec2 FreeFlight::originOf(const Motion& motion) const {
    return motion.centre - rotated(balance_.centre, motion.angle);
}

Vec2 FreeFlight::positionAfter(double seconds) const {
    const size_t steps = stepsFor(seconds);
    Motion motion = after(steps, Caps::Kept);
    const Vec2 before = originOf(motion);
    advance(motion, steps, Caps::Kept);
    const double fraction = seconds > 0 ? std::clamp(seconds / dt_ - static_cast<double>(steps), 0.0, 1.0) : 0;
    return before + (originOf(motion) - before) * fraction;
}

FreeFlight::Gain FreeFlight::gainAfter(size_t steps, double keptPerStep) const {
    Gain gain;
    for (size_t step = 0; step < steps; ++step) {
        gain.speed = (gain.speed + dt_) * keptPerStep;
        gain.distance += gain.speed * dt_;
    }
    return gain;
}

Vec2 FreeFlight::forceToReach(Vec2 target, double seconds) const {
    const size_t steps = stepsOfWholeFrames(seconds);
    const double gain = gainAfter(steps, speedKept_).distance;
    return gain > 0 ? (target - originOf(after(steps, Caps::LeftAside))) * (balance_.amount / kPixelsPerUnit / gain)
                    : Vec2{};
}

double FreeFlight::torqueToReach(Degrees angle, double seconds) const {
    const size_t steps = stepsOfWholeFrames(seconds);
    const double gain = gainAfter(steps, spinKept_).distance * body::velocityFrom(self_, balance_, {}, 1).spin;
    const Degrees target = start_.angle + turnBetween(start_.angle, angle);
    return gain > 0 ? (target - after(steps, Caps::LeftAside).angle) / gain : 0;
}

double FreeFlight::brakingForce(double seconds) const {
    const size_t steps = stepsOfWholeFrames(seconds);
    const double gain = gainAfter(steps, speedKept_).speed;
    double speed = length(start_.velocity.linear);
    for (size_t step = 0; step < steps; ++step)
        speed *= speedKept_;
    return gain > 0 ? speed / gain * balance_.amount / kPixelsPerUnit : 0;
}

} // namespace topple
