#pragma once

#include "engine/physics/body_tracker.h"
#include "engine/physics/element_contacts.h"

namespace topple {

// The contact triggers, and the say that events have before a collision.
class ContactWatch {
public:
    ContactWatch(Solver& solver, BodyTracker& bodies) : solver_(solver), bodies_(bodies) {}

    void listenFor(const std::vector<Interest>& interests);
    void beforeUpdate(Runtime& runtime);
    void afterUpdate(World& world);
    void fire(Runtime& runtime);

    // Voids the contact that "On pre-collision" is running for, if it is.
    void cancel() { isCancelled_ = true; }
    // The last update's. Only pairs that an event is about are among them.
    const std::vector<ElementContact>& contacts() const { return now_.contacts; }
    void addTo(Hasher& hasher) const { addMeetings(hasher, now_.contacts); }
    // Which elements touch, so that after loading a save they do not seem to meet anew.
    Data saved() const;
    void restore(World& world, const Data& saved);

private:
    bool allows(Runtime& runtime, const PieceContact& look);
    void fireStart(Runtime& runtime, const ElementContact& contact) const;

    Solver& solver_;
    BodyTracker& bodies_;
    TypePairSet triggered_;

    bool hasUpdated_ = false;
    std::vector<PieceContact> looks_;
    ContactList now_;
    std::vector<ElementContact> before_;
    // The solver asks about each piece, and several times. Events are asked once for each pair of elements.
    std::map<decltype(Meeting().key()), bool> verdicts_;
    bool isCancelled_ = false;
};

} // namespace topple
