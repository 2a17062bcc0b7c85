#include "engine/physics/kinematic_moves.h"

namespace topple::body {
namespace {

constexpr double kUnderway = 1;
constexpr double kArrives = 2; // In the coming update, or did in the last.

struct Leg {
    double perSecond = 0; // The part of the way that is left.
    bool arrives = false;
};

Leg legFor(double distance, double seconds, double longestStep, UpdateTiming timing) {
    // A hair less than the solver allows, so that its own cap never shortens a step.
    const double quickest = timing.dt * distance / (0.9999 * longestStep * timing.subSteps);
    const double duration = std::max({seconds, quickest, timing.dt});
    return {duration > 1e-9 ? 1 / duration : 0, timing.dt > 1e-9 && duration <= timing.dt * (1 + 1e-6)};
}

bool headForTarget(Instance self, UpdateTiming timing) {
    const Vec2 way = Vec2{self[kMoveX], self[kMoveY]} - self.position();
    const double quickest = self[kMaxSpeed] > 0 ? length(way) / self[kMaxSpeed] : 0;
    const Leg leg = legFor(length(way), std::max(self[kMoveSeconds], quickest), kLongestStep, timing);
    setVelocity(self, way * leg.perSecond);
    self[kMoveStage] = kUnderway;
    return leg.arrives;
}

bool turnToTarget(Instance self, UpdateTiming timing) {
    const Degrees way = turnBetween(self[Column::Angle], self[kTurnAngle]);
    const double quickest = self[kMaxSpin] > 0 ? std::abs(way) / self[kMaxSpin] : 0;
    const Leg leg = legFor(std::abs(way), std::max(self[kTurnSeconds], quickest), kWidestStep, timing);
    setSpin(self, way * leg.perSecond);
    self[kTurnStage] = kUnderway;
    return leg.arrives;
}

} // namespace

void glideTo(Instance self, Vec2 target, double seconds, UpdateTiming timing) {
    if (typeOf(self) != BodyType::Kinematic)
        return;
    self[kMoveX] = target.x;
    self[kMoveY] = target.y;
    self[kMoveSeconds] = seconds;
    headForTarget(self, timing);
}

void swingTo(Instance self, Degrees target, double seconds, UpdateTiming timing) {
    if (typeOf(self) != BodyType::Kinematic)
        return;
    self[kTurnAngle] = normalized(target);
    self[kTurnSeconds] = seconds;
    turnToTarget(self, timing);
}

void nudge(Instance self, Vec2 velocity) {
    setVelocity(self, velocity);
    self[kMoveStage] = kArrives;
}

void steer(Instance self, UpdateTiming timing) {
    if (self[kMoveStage] == kArrives)
        setVelocity(self, {});
    else if (self[kMoveStage] == kUnderway && headForTarget(self, timing))
        self[kMoveStage] = kArrives;
    if (self[kTurnStage] == kArrives)
        setSpin(self, 0);
    else if (self[kTurnStage] == kUnderway && turnToTarget(self, timing))
        self[kTurnStage] = kArrives;
    for (const NumberField seconds : {kMoveSeconds, kTurnSeconds})
        self[seconds] = std::max(self[seconds] - timing.dt, 0.0);
}

bool land(Instance self) {
    constexpr double kRounding = 0.05;
    const BodyPose before = poseOf(self);
    const Vec2 target{self[kMoveX], self[kMoveY]};
    if (self[kMoveStage] == kArrives && length(target - before.position) < kRounding)
        self.moveTo(target);
    if (self[kTurnStage] == kArrives && std::abs(turnBetween(before.angle, self[kTurnAngle])) < kRounding)
        self.turnTo(self[kTurnAngle]);
    return poseOf(self) != before;
}

} // namespace topple::body
