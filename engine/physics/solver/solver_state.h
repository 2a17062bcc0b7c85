#pragma once

#include "base/portable_math.h"
#include "engine/physics/solver/solver.h"

#include <box2d/box2d.h>

// What the solver's own files share. Nothing else includes this.
namespace topple {

// Box2D itself moves a body at most 100 px in a step.
inline constexpr double kFastest = 1e7;

inline float bounded(double value, double lowest, double highest) {
    return static_cast<float>(std::isnan(value) ? 0 : std::clamp(value, lowest, highest));
}

inline b2Vec2 toMetres(Vec2 pixels, double limit) {
    const double most = limit / kPixelsPerMetre;
    return {bounded(pixels.x / kPixelsPerMetre, -most, most), bounded(pixels.y / kPixelsPerMetre, -most, most)};
}

inline Vec2 toPixels(b2Vec2 metres) {
    return Vec2{metres.x, metres.y} * kPixelsPerMetre;
}

inline float toRadians(Degrees angle) {
    return bounded(angle * portable::kRadiansPerDegree, -kFastest, kFastest);
}

struct BodySlot {
    b2Body* body = nullptr;
    InstanceKey owner;
    // The Box2D body stands at the centre of mass, because an inertia about any other point loses precision.
    Vec2 centre;
    double reach = 0;  // From that centre, in px.
    float inertia = 0; // Its own. Joints may raise what Box2D has.
    BodyTuning tuning;
    std::vector<Surface> surfaces;
    std::vector<std::uint32_t> elementOfPiece; // A fixture's user data is the index of its piece.
    std::vector<BodyPose> bounces;
    // Before the step, while there are joints.
    b2Vec2 soundPosition{0, 0};
    float soundAngle = 0;

    std::uint32_t elementOf(b2Fixture& fixture) const { return elementOfPiece[fixture.GetUserData().pointer]; }
    const Surface& surfaceOf(b2Fixture& fixture) const { return surfaces[elementOf(fixture)]; }
    BodyPose pose() const;
};

struct JointSlot {
    b2Joint* joint = nullptr;
    std::optional<JointSettings> settings; // None once the masses that they were worked out for have changed.
    JointLoad load;                        // The mean of this update's steps so far.
};

struct Solver::State final : b2ContactListener, b2ContactFilter {
    explicit State(const PhysicsSettings& given);

    BodySlot& operator[](BodyHandle handle) { return slots[static_cast<size_t>(handle)]; }
    BodySlot& slotOf(b2Fixture& fixture) { return slots[fixture.GetBody()->GetUserData().pointer]; }
    // Box2D offers no other way to look for contacts before a step, or to widen what a body is looked for in.
    b2ContactManager& contactManager() {
        return const_cast<b2ContactManager&>(world.GetContactManager());
    } // NOLINT(cppcoreguidelines-pro-type-const-cast)

    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;
    void PreSolve(b2Contact* contact, const b2Manifold* before) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;
    bool isAmong(const TypePairSet& pairs, b2Contact& contact);
    PieceContact lookAt(b2Contact& contact, const b2Manifold& manifold, PieceContact::Moment moment);
    void lookAfresh(b2Contact& contact, std::vector<PieceContact>& contacts);

    int sweptAllowance() const;
    void countIfSwept(const b2Body& a, const b2Body& b);
    void prepareSweeps(double dt);

    void wakeAround(b2Body& body);
    void wakeIslands();
    void refilter(b2Body& body);
    void moveTo(BodySlot& slot, BodyPose pose);
    void applyDamping(const BodySlot& slot) const;

    void removeJoint(b2Joint* joint);
    void removeJointsOf(b2Body& body, bool onlyThoseOnAngles = false);
    void suitInertia(b2Body& body);
    void addUpLoads();
    void noteSoundPoses();
    void rescueFlungBodies();

    PhysicsSettings settings;
    b2World world;
    b2Body* ground = nullptr; // The world's end of a joint.
    std::vector<BodySlot> slots;
    std::vector<BodyHandle> freeSlots;
    std::map<std::uint64_t, JointSlot> joints;
    std::map<const b2Joint*, std::uint64_t> serials; // Only looked up, so its order is never seen.
    TypePairSet apart;
    ContactWishes wishes;
    std::vector<PieceContact> recorded;
    std::vector<BodyHandle> swept; // In this update.
    std::set<Uid> flung;
    double lastDt = 0;
    int sweptContacts = 0;
};

} // namespace topple
