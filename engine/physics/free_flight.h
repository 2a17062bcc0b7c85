#pragma once

#include "engine/physics/kinematic_moves.h"

namespace topple {

// How a body will move if it touches nothing, worked out step by step as the solver would.
class FreeFlight {
public:
    // With the pushes that wait for the next update. A body that is switched off counts as switched on now, so that a
    // shot can be aimed while it waits in the barrel.
    FreeFlight(Instance self, Vec2 gravity, body::UpdateTiming timing);

    void addImpulse(Vec2 impulse);

    // How many steps looking this far ahead takes. There is a limit.
    size_t stepsFor(double seconds) const;
    // Of its origin.
    Vec2 positionAfter(double seconds) const;
    // These are applied on every frame, and leave the caps on speed and spin aside. 0 where nothing would do it.
    Vec2 forceToReach(Vec2 target, double seconds) const;
    double torqueToReach(Degrees angle, double seconds) const;
    double brakingForce(double seconds) const;

private:
    struct Motion {
        Vec2 centre;
        Degrees angle = 0;
        BodyVelocity velocity;
        // Until a kinematic body stops at its target.
        double wayLeft = HUGE_VAL;
        Degrees turnLeft = HUGE_VAL;
    };

    // What a steady acceleration of 1 has added after some steps.
    struct Gain {
        double distance = 0;
        double speed = 0;
    };

    enum class Caps { Kept, LeftAside };

    void advance(Motion& motion, size_t step, Caps caps) const;
    Motion after(size_t steps, Caps caps) const;
    Vec2 originOf(const Motion& motion) const;
    size_t stepsOfWholeFrames(double seconds) const;
    Gain gainAfter(size_t steps, double keptPerStep) const;

    Instance self_;
    Spread balance_;
    size_t subSteps_;
    double dt_; // Of one step.
    Motion start_;
    BodyVelocity waitingAcceleration_;
    Vec2 gravity_;
    // What damping leaves in one step.
    double speedKept_ = 1;
    double spinKept_ = 1;
};

} // namespace topple
