#pragma once

#include "engine/physics/body_shape.h"

namespace topple {

inline constexpr std::string_view kPhysicsKind = "Physics";

// Box2D is tuned for bodies of 0.1 to 10 metres. At 2500 px per metre, its contact tolerance would be 12 px.
inline constexpr double kPixelsPerMetre = 50;
// What an impulse of 1 does to a Mass of 1, in px/s. Users see 50 times Box2D's kilograms, which makes this 50².
inline constexpr double kPixelsPerUnit = kPixelsPerMetre * kPixelsPerMetre;
// The same for a torque, in degrees per second, before dividing by the square of the radius of gyration.
inline constexpr double kDegreesPerUnit = kPixelsPerUnit * kPixelsPerMetre;

// The Physics behavior's columns. They are the truth about a body: events only read and write these, and the
// simulation brings Box2D into line before each update. So a body cannot fall out of step with its instance, and no
// event can reach Box2D with a bad value or at a bad moment.
namespace body {

enum class Type { Dynamic, Fixed };

inline constexpr std::array kFieldNames{
    "type",           "shape",        "density",         "mass",     "friction",      "elasticity", "linearDamping",
    "angularDamping", "gravityScale", "preventRotation", "ccd",      "canSleep",      "velocityX",  "velocityY",
    "spin",           "asleep",       "impulseX",        "impulseY", "torqueImpulse", "forceX",     "forceY",
    "torque"};

consteval NumberField field(std::string_view name) {
    size_t index = 0;
    while (kFieldNames.at(index) != name)
        ++index;
    return {index};
}

inline constexpr NumberField kType = field("type");
inline constexpr NumberField kShape = field("shape");
inline constexpr NumberField kDensity = field("density");
inline constexpr NumberField kInitialMass = field("mass");
inline constexpr NumberField kFriction = field("friction");
inline constexpr NumberField kElasticity = field("elasticity");
inline constexpr NumberField kLinearDamping = field("linearDamping");
inline constexpr NumberField kAngularDamping = field("angularDamping");
inline constexpr NumberField kGravityScale = field("gravityScale");
inline constexpr NumberField kPreventRotation = field("preventRotation");
inline constexpr NumberField kCcd = field("ccd");
inline constexpr NumberField kCanSleep = field("canSleep");
inline constexpr NumberField kVelocityX = field("velocityX");
inline constexpr NumberField kVelocityY = field("velocityY");
inline constexpr NumberField kSpin = field("spin");
inline constexpr NumberField kAsleep = field("asleep");
// The pushes that wait for the next update.
inline constexpr NumberField kImpulseX = field("impulseX");
inline constexpr NumberField kImpulseY = field("impulseY");
inline constexpr NumberField kTorqueImpulse = field("torqueImpulse");
inline constexpr NumberField kForceX = field("forceX");
inline constexpr NumberField kForceY = field("forceY");
inline constexpr NumberField kTorque = field("torque");

inline bool isDynamic(Instance self) {
    return self[kType] == static_cast<double>(Type::Dynamic);
}
inline Vec2 velocityOf(Instance self) {
    return {self[kVelocityX], self[kVelocityY]};
}

SizedShape shapeOf(Instance self);
// 0 for a fixed body.
double massOf(Instance self);
void setDensity(Instance self, double density);
void setMass(Instance self, double mass);

} // namespace body
} // namespace topple
