#include "engine/physics/solver/solver_state.h"
#include "engine/world/notices.h"

namespace topple {

bool Solver::State::ShouldCollide(b2Fixture* a, b2Fixture* b) {
    const BodySlot& ofA = slotOf(*a);
    const BodySlot& ofB = slotOf(*b);
    if (!collides(ofA.surfaceOf(*a), ofB.surfaceOf(*b)) || apart.contains(ofA.owner.type, ofB.owner.type))
        return false;
    countIfSwept(*a->GetBody(), *b->GetBody());
    // Thousands of bodies on one spot make millions of contacts, in a step that nothing else could interrupt.
    if (world.GetContactCount() > kMaxContacts)
        throw GameHalt{TR("Engine", "Too many physics bodies lie on top of each other, so the game was stopped."),
                       ofA.owner.type};
    return true;
}

void Solver::State::PreSolve(b2Contact* contact, const b2Manifold* /*before*/) {
    const bool isAsked = isAmong(wishes.asked, *contact);
    const bool isRecorded = isAmong(wishes.recorded, *contact);
    if (isAsked || isRecorded) {
        const PieceContact seen = lookAt(*contact, *contact->GetManifold(), PieceContact::Moment::Impact);
        if (isAsked && !wishes.allows(seen)) {
            contact->SetEnabled(false);
            return;
        }
        if (isRecorded)
            recorded.push_back(seen);
    }
    for (b2Fixture* fixture : {contact->GetFixtureA(), contact->GetFixtureB()}) {
        if (!fixture->GetBody()->IsBullet())
            continue;
        BodySlot& slot = slotOf(*fixture);
        if (slot.bounces.empty() || slot.bounces.back() != slot.pose())
            slot.bounces.push_back(slot.pose());
    }
}

void Solver::State::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    if (!isAmong(wishes.recorded, *contact))
        return;
    PieceContact& solved =
        recorded.emplace_back(lookAt(*contact, *contact->GetManifold(), PieceContact::Moment::Solved));
    std::copy_n(impulse->normalImpulses, impulse->count, solved.impulses.begin());
}

bool Solver::State::isAmong(const TypePairSet& pairs, b2Contact& contact) {
    return !pairs.empty() &&
           pairs.contains(slotOf(*contact.GetFixtureA()).owner.type, slotOf(*contact.GetFixtureB()).owner.type);
}

PieceContact Solver::State::lookAt(b2Contact& contact, const b2Manifold& manifold, PieceContact::Moment moment) {
    b2Fixture& a = *contact.GetFixtureA();
    b2Fixture& b = *contact.GetFixtureB();
    const auto sideOf = [this](b2Fixture& fixture) {
        return ContactSide{slotOf(fixture).owner, slotOf(fixture).elementOf(fixture),
                           static_cast<std::uint32_t>(fixture.GetUserData().pointer)};
    };
    b2WorldManifold placed{};
    placed.Initialize(&manifold, a.GetBody()->GetTransform(), a.GetShape()->m_radius, b.GetBody()->GetTransform(),
                      b.GetShape()->m_radius);
    PieceContact seen{sideOf(b),
                      sideOf(a),
                      moment,
                      a.GetBody()->IsAwake() || b.GetBody()->IsAwake(),
                      {placed.normal.x, placed.normal.y},
                      static_cast<size_t>(manifold.pointCount)};
    std::transform(placed.points, placed.points + manifold.pointCount, seen.points.begin(), toPixels);
    if (seen.a.instance.uid > seen.b.instance.uid) {
        std::swap(seen.a, seen.b);
        seen.normal = Vec2{} - seen.normal;
    }
    return seen;
}

// What Box2D says of a contact is as of the start of the step, when a body that has just jumped still touched.
void Solver::State::lookAfresh(b2Contact& contact, std::vector<PieceContact>& contacts) {
    const bool mayBeVoid = contact.IsTouching() ? !contact.IsEnabled() : isAmong(wishes.asked, contact);
    if (mayBeVoid)
        return;
    b2Manifold manifold{};
    contact.Evaluate(&manifold, contact.GetFixtureA()->GetBody()->GetTransform(),
                     contact.GetFixtureB()->GetBody()->GetTransform());
    if (manifold.pointCount > 0)
        contacts.push_back(lookAt(contact, manifold, PieceContact::Moment::AfterStep));
}

ContactWishes& Solver::wishes() {
    return state_->wishes;
}

bool Solver::letsCollide(BodyHandle a, BodyHandle b) const {
    State& state = *state_;
    for (const b2JointEdge* edge = state[a].body->GetJointList(); edge != nullptr; edge = edge->next)
        if (edge->other == state[b].body && !edge->joint->GetCollideConnected())
            return false;
    return !state.apart.contains(state[a].owner.type, state[b].owner.type);
}

void Solver::takeRecordedContacts(std::vector<PieceContact>& contacts) {
    State& state = *state_;
    if (!state.wishes.recorded.empty())
        for (b2Contact* contact = state.world.GetContactList(); contact != nullptr; contact = contact->GetNext())
            if (contact->IsTouching() && contact->IsEnabled() && state.isAmong(state.wishes.recorded, *contact))
                state.recorded.push_back(
                    state.lookAt(*contact, *contact->GetManifold(), PieceContact::Moment::AfterStep));
    std::swap(contacts, state.recorded);
}

void Solver::findContacts(BodyHandle handle, std::optional<TypeIndex> other,
                          std::vector<PieceContact>& contacts) const {
    for (b2ContactEdge* edge = (*state_)[handle].body->GetContactList(); edge != nullptr; edge = edge->next)
        if (!other || state_->slots[edge->other->GetUserData().pointer].owner.type == other)
            state_->lookAfresh(*edge->contact, contacts);
}

void Solver::findAllContacts(std::vector<PieceContact>& contacts) const {
    for (b2Contact* contact = state_->world.GetContactList(); contact != nullptr; contact = contact->GetNext())
        state_->lookAfresh(*contact, contacts);
}

} // namespace topple
