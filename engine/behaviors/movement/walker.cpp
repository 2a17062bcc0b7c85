#include "engine/behaviors/movement/walker.h"

namespace topple {
namespace {

constexpr double kSupportReach = 1 + 2 * kTouchDepth;
// It finds the ground again after each stride, so that it keeps to hills at any speed.
constexpr double kLongestStride = 8;
constexpr int kMostSidesInOneMove = 8;

} // namespace

Walker::Walker(Runtime& runtime, Instance self, const PlatformFields& fields)
    : runtime_(runtime),
      self_(self),
      fields_(fields),
      mover_(runtime, self, fields.mover),
      probe_(mover_.probe()),
      down_(unitVector(self[fields.gravityAngle]) * (self[fields.gravity] < 0 ? -1 : 1)),
      right_{down_.y, -down_.x},
      leastUpness_(std::max(0.01, unitVector(self[fields.maxSlope]).x - 1e-9)) {
    if (self[fields.fallThroughFrames] <= 0)
        probe_.landOnJumpThrus(up(), leastUpness_);
}

// It slides down what is too steep to stand on, until it is wedged between two such sides.
Walker::Drop Walker::dropped(double distance) {
    Drop drop{self_.position()};
    Vec2 by = down_ * distance;
    for (int side = 0; side < kMostSidesInOneMove; ++side) {
        const auto hit = probe_.sweep(drop.position, by);
        if (!hit)
            return {drop.position + by, drop.last};
        const bool isWedged = drop.last && dot(drop.last->normal, right_) * dot(hit->normal, right_) < 0;
        drop = {hit->position, hit, isWedged || isFloor(*hit)};
        if (drop.isHeld)
            break;
        by = alongWall(by * (1 - hit->fraction), hit->normal);
    }
    return drop;
}

std::optional<SolidHit> Walker::support() {
    if (self_[fields_.velocity.y] < 0)
        return std::nullopt;
    const Drop drop = dropped(kSupportReach);
    return drop.isHeld ? drop.last : std::nullopt;
}

bool Walker::isByWall(double side) {
    const auto hit = probe_.sweep(self_.position(), right_ * (side * kSupportReach));
    return hit && !isFloor(*hit);
}

std::optional<SolidHit> Walker::stand() {
    const auto floor = support();
    if (floor) {
        self_.moveTo(floor->position);
        self_[fields_.velocity.y] = 0;
        mover_.noteBump(floor->solid);
    }
    return floor;
}

bool Walker::walk(double distance, bool isOnFloor) {
    const Vec2 ahead = right_ * (distance < 0 ? -1 : 1);
    const int strides = isOnFloor ? stepCount(distance, kLongestStride) : 1;
    const double each = std::abs(distance) / strides;
    const double steepestDrop = each * std::sqrt(1 - leastUpness_ * leastUpness_) / leastUpness_;
    for (int count = 0; count < strides && each > 0; ++count) {
        const Vec2 start = self_.position();
        const bool isClear = stride(ahead, each, isOnFloor);
        const double climbed = dot(start - self_.position(), down_);
        isOnFloor = isOnFloor && sinkToFloor(climbed + steepestDrop + self_[fields_.stepHeight] + kSupportReach);
        if (!isClear)
            return false;
    }
    return true;
}

// A slope takes nothing from the distance, which is measured level.
bool Walker::stride(Vec2 ahead, double distance, bool isOnFloor) {
    const Vec2 start = self_.position();
    Vec2 direction = ahead;
    for (int side = 0; side < kMostSidesInOneMove; ++side) {
        const auto hit = mover_.move(direction * distance);
        if (!hit)
            return true;
        distance *= 1 - hit->fraction;
        if (isFloor(*hit)) {
            direction = ahead - down_ * (dot(hit->normal, ahead) / dot(hit->normal, down_));
        } else if (stepUp(ahead * distance)) {
            return true;
        } else if (isOnFloor && direction != ahead) {
            // It may have gone on climbing past the top of the slope, where there is a low doorway.
            sinkToFloor(dot(start - self_.position(), down_) + kSupportReach);
            direction = ahead;
        } else {
            break;
        }
    }
    return false;
}

bool Walker::stepUp(Vec2 by) {
    if (self_[fields_.velocity.y] < 0)
        return false;
    const auto after = [this](Vec2 from, Vec2 move) {
        const auto hit = probe_.sweep(from, move);
        return hit ? hit->position : from + move;
    };
    const Vec2 start = self_.position();
    const Vec2 raised = after(start, up() * self_[fields_.stepHeight]);
    const auto step = probe_.sweep(after(raised, by), start - raised + down_ * kSupportReach);
    if (!step || step->isJumpThru || !isFloor(*step) || dot(step->position - start, by) <= kTouchDepth * length(by) ||
        dot(start - step->position, down_) <= kTouchDepth)
        return false;
    self_.moveTo(step->position);
    return true;
}

bool Walker::sinkToFloor(double distance) {
    const auto hit = probe_.sweep(self_.position(), down_ * std::max(distance, kSupportReach));
    if (!hit || !isFloor(*hit))
        return support().has_value();
    self_.moveTo(hit->position);
    return true;
}

bool Walker::rise(double distance) {
    Vec2 by = up() * distance;
    for (int side = 0; side < kMostSidesInOneMove; ++side) {
        const auto hit = mover_.move(by);
        if (!hit)
            return true;
        by = alongWall(by * (1 - hit->fraction), hit->normal);
        if (dot(hit->normal, down_) >= leastUpness_ || dot(by, down_) > 0)
            break;
    }
    return false;
}

void Walker::fall(double distance) {
    const Drop drop = dropped(distance);
    self_.moveTo(drop.position);
    if (drop.last)
        mover_.noteBump(drop.last->solid);
}

} // namespace topple
