#pragma once

#include "engine/physics/body_queries.h"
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
    void cancelCollision() { contacts_.cancel(); }
    bool isDragged(Uid uid) const { return drag_.holds(uid); }
    size_t elementsInSensors(Runtime& runtime, Instance self) { return finder_.elementsInSensors(runtime, self); }
    // Adds one for each piece of the body that presses on the object, or on any, with the body as `self`.
    void findTouches(InstanceKey self, std::optional<TypeIndex> other, std::vector<Touch>& touches);
    // For the overlay.
    void noteRay(Vec2 from, Vec2 to);

    void listenFor(const std::vector<Interest>& interests) override;
    void update(Runtime& runtime) override;
    void react(Runtime& runtime) override;
    bool decidesCollision(Instance a, Instance b) const override;
    void findCollisions(Runtime& runtime, TypePair types, std::vector<Touch>& touches) override;
    void drawMarks(World& world, DrawList& list) override;
    void addTo(Hasher& hasher) const override;

private:
    void findSoftCollisions(Runtime& runtime, TypePair types, std::vector<Touch>& touches);

    PhysicsSettings settings_;
    Solver solver_;
    BodyTracker bodies_;
    JointTracker joints_;
    ContactWatch contacts_;
    OverlapWatch overlaps_;
    InsideWatch insides_;
    PointerDrag drag_;
    NewUids fresh_;
    OverlapFinder finder_;
    std::vector<FoundOverlap> found_;
    std::vector<PieceContact> looks_;
    std::vector<PhysicsMark> rays_; // Since the last update began.
};

PhysicsSimulation& physicsOf(const Runtime& runtime);

} // namespace topple
