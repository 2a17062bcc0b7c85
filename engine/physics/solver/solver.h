#pragma once

#include "engine/events/simulation.h"
#include "engine/physics/body_elements.h"

#include <set>

namespace topple {

enum class BodyHandle : std::uint32_t {};

struct BodyBuild {
    BodyType type = BodyType::Dynamic;
    bool preventsRotation = false;
    Spread balance;
    bool hasNewSize = false;
};

struct BodyTuning {
    double linearDamping = 0;
    double angularDamping = 0;
    double gravityScale = 1;
    bool isSwept = false;
    bool canSleep = true;

    bool operator==(const BodyTuning&) const = default;
};

struct ContactSide {
    InstanceKey instance;
    std::uint32_t element = 0;
    std::uint32_t piece = 0;
};

// One look at two convex pieces that touch.
struct PieceContact {
    // The later ones tell better where the two met.
    enum class Moment : std::uint8_t { AfterStep, Solved, Impact };

    ContactSide a; // The one with the lower UID.
    ContactSide b;
    Moment moment = Moment::AfterStep;
    bool isAwake = true;
    Vec2 normal; // From b toward a.
    size_t count = 0;
    std::array<Vec2, 2> points{};
    std::array<double, 2> impulses{};
};

// Pairs of objects, whichever way round.
class TypePairSet {
public:
    void insert(TypeIndex a, TypeIndex b) { pairs_.insert({std::min(a, b), std::max(a, b)}); }
    void erase(TypeIndex a, TypeIndex b) { pairs_.erase({std::min(a, b), std::max(a, b)}); }
    bool contains(TypeIndex a, TypeIndex b) const { return pairs_.contains({std::min(a, b), std::max(a, b)}); }
    bool empty() const { return pairs_.empty(); }
    auto begin() const { return pairs_.begin(); }
    auto end() const { return pairs_.end(); }

private:
    std::set<TypePair> pairs_;
};

// Whose contacts matter to events. The others cost nothing.
struct ContactWishes {
    TypePairSet recorded;
    TypePairSet asked;
    // Runs within the step, perhaps several times for one contact. False voids it.
    std::function<bool(const PieceContact&)> allows;
};

struct JointBodies {
    BodyHandle body{};
    std::optional<BodyHandle> other;
    // In px from each one's origin; for the world, a point of the layout.
    Vec2 anchor;
    Vec2 otherAnchor;
    std::array<std::uint64_t, 2> geared{}; // For a gear: the serials of the joints that it links.
};

struct JointLoad {
    double force = 0;
    double torque = 0;
};

// Box2D is known only to this folder. It speaks pixels and degrees, and makes every value safe before passing it on:
// Debian's Box2D aborts the process at a bad one.
class Solver {
public:
    static constexpr double kFarthestPosition = 1e7;
    static constexpr double kShortestStep = 1e-6;
    static constexpr size_t kMaxBodies = 20'000;
    static constexpr int kMaxContacts = 300'000;

    explicit Solver(const PhysicsSettings& settings);
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;
    ~Solver();

    Vec2 gravity() const;
    const TypePairSet& pairsKeptApart() const;
    // These wake the bodies. Neither may be called within a step, nor may anything else that is not const.
    void setGravity(Vec2 gravity);
    void keepApart(TypePairSet pairs);

    // Throws GameHalt past the limit.
    BodyHandle create(InstanceKey owner);
    // With its joints.
    void destroy(BodyHandle handle);

    // These wake the body, and whatever rests on it. `build` removes its joints if their anchors move, and is false if
    // it had to leave a piece out. `setSurfaces` takes one for each element.
    bool build(BodyHandle handle, const BodyShape& shape, const BodyBuild& build, BodyPose pose,
               std::vector<Surface> surfaces);
    void setSurfaces(BodyHandle handle, std::vector<Surface> surfaces);
    void place(BodyHandle handle, BodyPose pose);
    void tune(BodyHandle handle, const BodyTuning& tuning);
    void setVelocity(BodyHandle handle, BodyVelocity velocity);

    size_t bodyCount() const;
    bool isAwake(BodyHandle handle) const;
    BodyPose pose(BodyHandle handle) const;
    BodyVelocity velocity(BodyHandle handle) const;
    // Where a swept body bounced in this update, and where each step left it.
    const std::vector<BodyPose>& bounces(BodyHandle handle) const;
    // False if a joint, or the pairs kept apart, say no.
    bool letsCollide(BodyHandle a, BodyHandle b) const;

    // Joints are known by their serials. One end must be dynamic; of a gear both, and of a mouse joint the body.
    void addJoint(const Joint& joint, const JointBodies& bodies);
    // False if the solver has no such joint.
    bool tuneJoint(const Joint& joint);
    void removeJointsUnless(const std::function<bool(std::uint64_t serial)>& isKept);
    // Over the last update. Nothing if the solver has no such joint.
    std::optional<JointLoad> loadOf(std::uint64_t serial) const;

    // Those that joints flung out of all bounds in this update. They are back where they were, without those joints.
    const std::set<Uid>& flungBodies() const;

    ContactWishes& wishes();
    // An update is this, which may remove joints that then need adding again, and one or more steps.
    void beginUpdate();
    // Throws GameHalt past the limit, after which it must not be stepped again.
    void step(double dt);

    // All the looks that this update had at the recorded pairs, and one more at each that still touches.
    void takeRecordedContacts(std::vector<PieceContact>& contacts);
    // These look afresh, at where the update has left the bodies. They add to `contacts`.
    void findContacts(BodyHandle handle, std::optional<TypeIndex> other, std::vector<PieceContact>& contacts) const;
    void findAllContacts(std::vector<PieceContact>& contacts) const;

    struct State;

private:
    std::unique_ptr<State> state_;
};

} // namespace topple
