#pragma once

#include "engine/events/program.h"
#include "engine/world/world.h"

namespace topple {

struct TypePair {
    TypeIndex a;
    TypeIndex b;

    auto operator<=>(const TypePair&) const = default;
};

struct PickablePair {
    Pickable a;
    Pickable b;
};

// Two instances that met, as one of them sees it. It is what the running trigger is about.
struct Touch {
    InstanceKey self;
    std::optional<InstanceKey> other;
    // From 1. 0 where it is not known.
    size_t selfElement = 0;
    size_t otherElement = 0;
    Vec2 point;
    Vec2 normal; // From the other toward self.
    double impulse = 0;
    bool isOnePoint = false; // Of a contact that is also told as a whole.
    std::string tag;         // Of a joint between the two.

    // There must be an other.
    Touch reversed() const {
        return {*other, self, otherElement, selfElement, point, Vec2{} - normal, impulse, isOnePoint, tag};
    }
};

// Moves all the instances that have one behavior. There is one for each run of a layout.
class Simulation {
public:
    virtual ~Simulation() = default;

    // Before the first update, and whenever the events are replaced. What none of them asks for need not be tracked.
    virtual void listenFor(const std::vector<Interest>& interests) = 0;
    // Between frames, when the project that is played has been edited.
    virtual void followEdit(const Project& before, const Project& now) = 0;
    // Around each phase in which other behaviors may move its instances.
    virtual void beforeBehaviors(World& world) = 0;
    virtual void afterBehaviors(World& world) = 0;
    virtual void update(Runtime& runtime) = 0;
    // Sets off the triggers for what happened in the update.
    virtual void react(Runtime& runtime) = 0;

    // Whether, for these two, it says what a collision is, instead of their outlines.
    virtual bool decidesCollision(Instance a, Instance b) const = 0;
    // Adds one for each pair of instances that collide in this frame, with `self` of the first type.
    virtual void findCollisions(Runtime& runtime, PickablePair types, std::vector<Touch>& touches) = 0;

    virtual void drawMarks(World& world, DrawList& list) = 0;
    // Its state that is not in the world.
    virtual void addTo(Hasher& hasher) const = 0;
    virtual Data saved(const World& world) const = 0;
    // Before its first update.
    virtual void restore(World& world, const Data& saved) = 0;
};

} // namespace topple
