#pragma once

#include "engine/physics/body_queries.h"
#include "engine/physics/carried_bodies.h"
#include "engine/physics/contact_watch.h"
#include "engine/physics/inside_watch.h"
#include "engine/physics/joint_tracker.h"
#include "engine/physics/pointer_drag.h"

namespace topple {

// The physics of one run of a layout. It puts the parts in order, and holds what belongs to no one body.
class PhysicsSimulation final : public Simulation {
public:
    PhysicsSimulation(World& world, const Project& project);

    // Events may change these at any time. The solver hears of it before the next update.
    Vec2 gravity;
    TypePairSet pairsKeptApart;
    // Of the last ray cast or point query.
    std::optional<QueryHit> hit;
    // Where a ray that hit nothing ended, and how long it was.
    Vec2 missedAt;
    double missedAfter = 0;

    Compatibility compatibility() const { return settings_.compatibility; }
    // As the next update will most likely be.
    body::UpdateTiming timing(const Runtime& runtime) const;

    size_t bodyCount() const { return solver_.bodyCount(); }
    void setKeptApart(const World& world, PickablePair types, bool isKeptApart);
    void cancelCollision() { contacts_.cancel(); }
    bool isDragged(Uid uid) const { return drag_.holds(uid); }
    size_t elementsInSensors(Runtime& runtime, Instance self) { return finder_.elementsInSensors(runtime, self); }
    // Adds one for each piece of the body that presses on the object, or on any, with the body as `self`.
    void findTouches(InstanceKey self, std::optional<Pickable> other, const World& world, std::vector<Touch>& touches);
    // For the overlay.
    void noteRay(Vec2 from, Vec2 to);

    void listenFor(const std::vector<Interest>& interests) override;
    void followEdit(const Project& before, const Project& now) override;
    void beforeBehaviors(World& world) override { carried_.beforeBehaviors(world); }
    void afterBehaviors(World& world) override { carried_.afterBehaviors(world); }
    void update(Runtime& runtime) override;
    void react(Runtime& runtime) override;
    bool decidesCollision(Instance a, Instance b) const override;
    void findCollisions(Runtime& runtime, PickablePair types, std::vector<Touch>& touches) override;
    void drawMarks(World& world, DrawList& list) override;
    void addTo(Hasher& hasher) const override;
    Data saved(const World& world) const override;
    void restore(World& world, const Data& saved) override;

private:
    void findSoftCollisions(Runtime& runtime, PickablePair types, std::vector<Touch>& touches);

    PhysicsSettings settings_;
    Solver solver_;
    BodyTracker bodies_;
    JointTracker joints_;
    ContactWatch contacts_;
    OverlapWatch overlaps_;
    InsideWatch insides_;
    PointerDrag drag_;
    CarriedBodies carried_;
    NewUids fresh_;
    OverlapFinder finder_;
    std::vector<FoundOverlap> found_;
    std::vector<PieceContact> looks_;
    std::vector<PhysicsMark> rays_; // Since the last update began.
};

PhysicsSimulation& physicsOf(const Runtime& runtime);

} // namespace topple
