#pragma once

#include "engine/events/declare.h"

// What several movements declare alike.
namespace topple {

// In px/s. It keeps every sum finite.
inline constexpr double kFastestMovement = 1e9;

inline constexpr Phrase kSpeedHelp = TR("Movement", "Pixels per second, in whatever direction.");
inline constexpr Phrase kAngleOfMotionHelp =
    TR("Movement", "The way that it is going: 0 is right, 90 is down and -90 is up.");
inline constexpr About kIsMovingCondition{"is-moving", TR("Movement", "Is moving"), TR("Movement", "Is moving"),
                                          TR("Movement", "Keeps the instances that this behavior is moving.")};
inline constexpr About kStopAction{"stop", TR("Movement", "Stop"), TR("Movement", "Stop"),
                                   TR("Movement", "Takes away all its speed at once.")};

NumberField declareMovementEnabled(KindBuilder& kind);
NumberField declareMaxSpeed(KindBuilder& kind, double fallback);
NumberField declareAcceleration(KindBuilder& kind, double fallback, Phrase whenZero = {});
NumberField declareDeceleration(KindBuilder& kind, double fallback, Phrase whenZero = {});
NumberField declareSetsAngle(KindBuilder& kind);
// After the expression "Speed".
void declareCompareSpeed(KindBuilder& kind);
Parameter<double> speedParameter(const char* fallback);
// The expression, and the action that sets it.
void declareAngleOfMotion(KindBuilder& kind, std::function<Degrees(Instance)> read,
                          std::function<void(Instance, Degrees)> write);
// VelocityX, VelocityY and "Is moving".
void declareMotionReadings(KindBuilder& kind, const std::function<Vec2(Instance)>& velocityOf);
// "On step", and the action that sets the field to 0.
void declareStepping(KindBuilder& kind, const Cause& stepped, NumberField isStepping);

struct VelocityFields {
    NumberField x;
    NumberField y;

    Vec2 of(Instance self) const { return {self[x], self[y]}; }
    void set(Instance self, Vec2 velocity) const;
};

// With all that reads it, and the actions that set it or stop it. Its angle is left to a movement that keeps one at
// rest.
VelocityFields declareVelocity(KindBuilder& kind, bool withAngle = true);

} // namespace topple
