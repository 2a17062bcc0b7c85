#pragma once

#include "engine/events/runtime.h"
#include "engine/physics/body_tracker.h"

namespace topple {

// Keeps the solver's joints in line with the world's. A joint whose ends cannot use it for now, because one is
// switched off or neither is dynamic, waits until they can.
class JointTracker {
public:
    JointTracker(World& world, Solver& solver, const BodyTracker& bodies)
        : world_(world), solver_(solver), bodies_(bodies) {}

    // After the bodies have been sent.
    void send(Notices& notices);
    // Takes the readings, and removes the joints that broke.
    void receive(double dt, Notices& notices);
    void fireBreaks(Runtime& runtime);

private:
    bool hasBothEnds(const Joint& joint) const;
    void add(Joint& joint, Notices& notices);
    std::optional<std::uint64_t> jointToGear(InstanceKey body) const;
    void measure(Joint& joint, double dt) const;

    World& world_;
    Solver& solver_;
    const BodyTracker& bodies_;
    std::vector<Touch> breaks_;
};

} // namespace topple
