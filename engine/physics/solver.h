#pragma once

#include "engine/physics/body_shape.h"

namespace topple {

enum class BodyHandle : std::uint32_t {};

struct BodyBuild {
    bool isDynamic = true;
    bool preventsRotation = false;
    double mass = 1;
    double friction = 0;
    double elasticity = 0;
};

struct BodyTuning {
    double linearDamping = 0;
    double angularDamping = 0;
    double gravityScale = 1;
    bool isSwept = false;
    bool canSleep = true;

    bool operator==(const BodyTuning&) const = default;
};

struct BodyPose {
    Vec2 position; // Of the instance's origin.
    Degrees angle = 0;

    bool operator==(const BodyPose&) const = default;
};

struct BodyVelocity {
    Vec2 linear;     // px/s
    double spin = 0; // Degrees per second.

    bool operator==(const BodyVelocity&) const = default;
};

// The only code that knows Box2D. It speaks pixels and degrees, and makes every value safe before passing it on:
// Debian's Box2D aborts the process at a bad one.
class Solver {
public:
    static constexpr double kFarthestPosition = 1e7;
    static constexpr size_t kMaxBodies = 20'000;
    static constexpr int kMaxContacts = 300'000;

    explicit Solver(const PhysicsSettings& settings);
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;
    ~Solver();

    // Throws GameHalt past the limit.
    BodyHandle create(InstanceKey owner);
    void destroy(BodyHandle handle);

    // These wake the body, and whatever rests on it. `build` is false if it had to leave a piece out.
    bool build(BodyHandle handle, const std::vector<ShapePiece>& pieces, const Balance& balance, const BodyBuild& build,
               BodyPose pose);
    void place(BodyHandle handle, BodyPose pose);
    void tune(BodyHandle handle, const BodyTuning& tuning);
    void setVelocity(BodyHandle handle, BodyVelocity velocity);

    // Throws GameHalt past the limit, after which it must not be used again.
    void step(double dt);

    bool isAwake(BodyHandle handle) const;
    BodyPose pose(BodyHandle handle) const;
    BodyVelocity velocity(BodyHandle handle) const;
    // Of the last step. Gathered only when asked for.
    const std::vector<Contact>& contacts();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace topple
