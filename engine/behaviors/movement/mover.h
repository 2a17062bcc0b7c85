#pragma once

#include "engine/behaviors/movement/push_out.h"
#include "engine/events/declare.h"

namespace topple {

// What each movement has that solids can stop.
struct MoverFields {
    NumberField filterMode;
    TextField filterTags;
    NumberField hasRested; // Until then, the next two mean nothing.
    NumberField restX;
    NumberField restY;
};

MoverFields declareMover(KindBuilder& kind);

// Moves one instance among the solids. It is good until a trigger is set off.
class Mover {
public:
    Mover(Runtime& runtime, Instance self, const MoverFields& fields);

    Probe& probe() { return probe_; }
    // As far as it can.
    std::optional<SolidHit> move(Vec2 by, const SweepRules& rules = {});
    // What a solid stops of the move goes on along its side. Gives the first that it met.
    std::optional<SolidHit> slide(Vec2 by);
    // Unless that would take it into a solid.
    bool turnTo(Degrees angle);
    // Gets it out of any solid that it is in. False if it is squeezed. See push_out.h for the parameters.
    bool getFree(Vec2 up = {0, -1}, double downCost = 1);
    // For "On collision".
    void noteBump(InstanceKey solid);

    // At the end of its turn, so that the next can tell whether something else has moved it.
    void rest();
    // By how much that has, so far. Nothing before its first turn.
    std::optional<Vec2> displacement() const { return displacement_; }

private:
    Runtime& runtime_;
    Instance self_;
    const MoverFields& fields_;
    SolidFilter filter_;
    Probe probe_;
    std::optional<Vec2> displacement_;
};

// For the triggers of movements. False if it destroyed the instance.
bool fireMovementTrigger(Runtime& runtime, const Cause& cause, Instance self);

// Which instance an object parameter means. Of two of one object that have collided, each gets the other.
std::optional<Instance> otherInstance(Runtime& runtime, Instance self, Pickable type);

// As a ball leaves a wall. One that is leaving it already is not turned back.
inline Vec2 bounced(Vec2 direction, Vec2 normal) {
    return direction - normal * (2 * std::min(0.0, dot(direction, normal)));
}

// What is left of it along a wall.
inline Vec2 alongWall(Vec2 direction, Vec2 normal) {
    return direction - normal * std::min(0.0, dot(direction, normal));
}

// Into how many steps a frame's move is cut, so that none is longer than `longest`, within a limit.
int stepCount(double distance, double longest);

} // namespace topple
