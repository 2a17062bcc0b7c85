#pragma once

#include "base/geometry.h"

namespace topple {

// Box2D is tuned for bodies of 0.1 to 10 metres. At 2500 px per metre, its contact tolerance would be 12 px.
inline constexpr double kPixelsPerMetre = 50;
// What an impulse of 1 does to a Mass of 1, in px/s. Users see 50 times Box2D's kilograms, which makes this 50².
inline constexpr double kPixelsPerUnit = kPixelsPerMetre * kPixelsPerMetre;
// The same for a torque, in degrees per second, before dividing by the square of the radius of gyration.
inline constexpr double kDegreesPerUnit = kPixelsPerUnit * kPixelsPerMetre;

// The solver moves and turns a body no further than this in one step.
inline constexpr double kLongestStep = 100;
inline constexpr Degrees kWidestStep = 90;

// In the order of the "type" property's choices.
enum class BodyType { Dynamic, Fixed, Kinematic };

struct BodyPose {
    Vec2 position; // Of the instance's origin.
    Degrees angle = 0;

    bool operator==(const BodyPose&) const = default;
};

struct BodyVelocity {
    Vec2 linear;     // px/s, of the centre of mass.
    double spin = 0; // Degrees per second.

    bool operator==(const BodyVelocity&) const = default;
};

// A limit of 0 is none.
inline Vec2 cappedAt(Vec2 velocity, double limit) {
    return limit > 0 && length(velocity) > limit ? velocity * (limit / length(velocity)) : velocity;
}
inline double cappedAt(double spin, double limit) {
    return limit > 0 ? std::clamp(spin, -limit, limit) : spin;
}

} // namespace topple
