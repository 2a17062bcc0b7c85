#include "engine/physics/solver/solver_state.h"

namespace topple {
namespace {

struct ProxyFinder {
    const b2BroadPhase& broadPhase;
    const b2Body* body;
    std::vector<int32> found;

    // NOLINTNEXTLINE(readability-identifier-naming): Box2D calls it by this name.
    bool QueryCallback(int32 proxy) {
        if (static_cast<b2FixtureProxy*>(broadPhase.GetUserData(proxy))->fixture->GetBody() == body)
            found.push_back(proxy);
        return true;
    }
};

// Box2D sweeps a body only against what is near where it starts or ends, and so misses what a turn passes over.
void widenToCircle(b2BroadPhase& broadPhase, const BodySlot& slot, double dt) {
    const b2Body& body = *slot.body;
    const auto reach = static_cast<float>(slot.reach / kPixelsPerMetre);
    const b2Vec2 from = body.GetPosition();
    const b2Vec2 to = from + toMetres(cappedAt(toPixels(body.GetLinearVelocity()) * dt, kLongestStep), kFastest);
    const b2AABB area{b2Min(from, to) - b2Vec2(reach, reach), b2Max(from, to) + b2Vec2(reach, reach)};
    ProxyFinder finder{broadPhase, &body, {}};
    broadPhase.Query(&finder, area);
    for (const int32 proxy : finder.found)
        broadPhase.MoveProxy(proxy, area, {0, 0});
}

} // namespace

// Sweeping takes time in the square of the contacts that it looks at, which is minutes for a few hundred bodies
// inside each other. Such a step goes without. Bodies that merely touch never come near the allowance.
int Solver::State::sweptAllowance() const {
    constexpr int kMostForPieces = 2000;
    return 64 + 6 * world.GetBodyCount() + std::min(4 * world.GetProxyCount(), kMostForPieces);
}

void Solver::State::countIfSwept(const b2Body& a, const b2Body& b) {
    const auto makesItSwept = [](const b2Body& body) { return body.IsBullet() || body.GetType() != b2_dynamicBody; };
    if ((makesItSwept(a) || makesItSwept(b)) && ++sweptContacts > sweptAllowance())
        world.SetContinuousPhysics(false);
}

void Solver::State::prepareSweeps(double dt) {
    // A turn of less than this leaves no gap that Box2D's own margin does not cover.
    constexpr double kSlightTurn = 0.05;
    world.SetContinuousPhysics(true);
    sweptContacts = 0;
    if (world.GetContactCount() > sweptAllowance())
        for (b2Contact* contact = world.GetContactList(); contact != nullptr; contact = contact->GetNext())
            countIfSwept(*contact->GetFixtureA()->GetBody(), *contact->GetFixtureB()->GetBody());
    for (const BodyHandle handle : swept)
        if (std::abs((*this)[handle].body->GetAngularVelocity()) * dt > kSlightTurn)
            widenToCircle(contactManager().m_broadPhase, (*this)[handle], dt);
}

} // namespace topple
