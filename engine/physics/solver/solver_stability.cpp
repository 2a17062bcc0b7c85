#include "engine/physics/solver/solver_state.h"

// Box2D's joints can run away, to infinity within a few steps. These make that rare, and harmless when it happens.
namespace topple {

// A small body on a long lever turns so easily that each correction overshoots. This adds at most a thousandth to
// its inertia about the anchor.
void Solver::State::suitInertia(b2Body& body) {
    constexpr float kLongestLever = 30; // In radii of gyration.
    if (body.GetType() != b2_dynamicBody)
        return;
    float lever = 0;
    for (const b2JointEdge* edge = body.GetJointList(); edge != nullptr; edge = edge->next) {
        const b2Vec2 anchor = edge->joint->GetBodyA() == &body ? edge->joint->GetAnchorA() : edge->joint->GetAnchorB();
        lever = std::max(lever, b2Distance(anchor, body.GetPosition()) / kLongestLever);
    }
    const b2MassData mass{
        body.GetMass(), {0, 0}, std::max(slots[body.GetUserData().pointer].inertia, body.GetMass() * lever * lever)};
    body.SetMassData(&mass);
}

void Solver::State::noteSoundPoses() {
    for (BodySlot& slot : slots) {
        if (slot.body != nullptr) {
            slot.soundPosition = slot.body->GetPosition();
            slot.soundAngle = slot.body->GetAngle();
        }
    }
}

void Solver::State::rescueFlungBodies() {
    constexpr double kFarthestJump = 100'000 / kPixelsPerMetre;
    constexpr double kWidestJump = 1000; // Radians.
    std::vector<const BodySlot*> lost;
    for (const BodySlot& slot : slots) {
        b2Body* body = slot.body;
        const bool isSound =
            body == nullptr || (b2Distance(body->GetPosition(), slot.soundPosition) < kFarthestJump &&
                                std::abs(body->GetAngle() - slot.soundAngle) < kWidestJump &&
                                body->GetLinearVelocity().IsValid() && b2IsValid(body->GetAngularVelocity()));
        if (isSound)
            continue;
        // Switching it off drops its contacts, which remember the bad impulses.
        body->SetEnabled(false);
        body->SetTransform(slot.soundPosition, slot.soundAngle);
        body->SetLinearVelocity({0, 0});
        body->SetAngularVelocity(0);
        lost.push_back(&slot);
    }
    for (const BodySlot* slot : lost) {
        slot->body->SetEnabled(true);
        removeJointsOf(*slot->body);
        flung.insert(slot->owner.uid);
    }
}

const std::set<Uid>& Solver::flungBodies() const {
    return state_->flung;
}

} // namespace topple
