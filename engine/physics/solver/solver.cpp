#include "engine/physics/solver/solver_state.h"

#include "engine/world/notices.h"

// Box2D calls these from the C library, whose results differ between platforms. Defined in the program, they take
// the library's place for the whole process, so they must be right for any argument. They are in this file because
// nothing of ours refers to them, and a linker would drop a file of their own.
extern "C" {

float sinf(float radians) {
    return static_cast<float>(topple::portable::sinCosOfRadians(radians).sine);
}

float cosf(float radians) {
    return static_cast<float>(topple::portable::sinCosOfRadians(radians).cosine);
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved.
void sincosf(float radians, float* sine, float* cosine) {
    const topple::portable::SinCos both = topple::portable::sinCosOfRadians(radians);
    *sine = static_cast<float>(both.sine);
    *cosine = static_cast<float>(both.cosine);
}

float atan2f(float y, float x) {
    const double degrees = y == 0 && std::signbit(x) ? 180 : topple::portable::atan2(y, x);
    return static_cast<float>(std::copysign(degrees * topple::portable::kRadiansPerDegree, static_cast<double>(y)));
}
}

namespace topple {
namespace {

// Box2D damps by 1 / (1 + c dt). This is the c for which that equals our max(0, 1 - damping dt).
float dampingFor(double damping, double dt) {
    return damping * dt < 1 ? bounded(damping / (1 - damping * dt), 0, 1e30) : 1e30F;
}

class Waker final : public b2QueryCallback {
public:
    bool ReportFixture(b2Fixture* fixture) override {
        fixture->GetBody()->SetAwake(true);
        return true;
    }
};

} // namespace

BodyPose BodySlot::pose() const {
    const b2Transform& transform = body->GetTransform();
    return {toPixels(transform.p) - rotated(centre, Vec2{transform.q.c, transform.q.s}),
            normalized(body->GetAngle() / portable::kRadiansPerDegree)};
}

Solver::State::State(const PhysicsSettings& given) : settings(given), world(toMetres(given.gravity, kFastest)) {
    world.SetContactFilter(this);
}

void Solver::State::wakeAround(b2Body& body) {
    Waker waker;
    body.SetAwake(true);
    // A moving body wakes what it meets by itself, but must wake what it leaves.
    for (b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next)
        edge->other->SetAwake(true);
    if (body.GetType() == b2_staticBody)
        for (b2Fixture* fixture = body.GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext())
            world.QueryAABB(&waker, fixture->GetAABB(0));
}

// Box2D does this too, but only after it has asked about the contacts of those that were awake.
void Solver::State::wakeIslands() {
    std::vector<b2Body*> awake;
    for (const BodySlot& slot : slots)
        if (slot.body != nullptr && slot.body->IsAwake())
            awake.push_back(slot.body);
    const auto wake = [&](b2Body* body) {
        if (!body->IsAwake() && body->GetType() != b2_staticBody) {
            body->SetAwake(true);
            awake.push_back(body);
        }
    };
    while (!awake.empty()) {
        b2Body* body = awake.back();
        awake.pop_back();
        for (const b2ContactEdge* edge = body->GetContactList(); edge != nullptr; edge = edge->next)
            if (edge->contact->IsTouching() && edge->contact->IsEnabled())
                wake(edge->other);
        for (const b2JointEdge* edge = body->GetJointList(); edge != nullptr; edge = edge->next)
            wake(edge->other);
    }
}

void Solver::State::refilter(b2Body& body) {
    for (b2Fixture* fixture = body.GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext())
        fixture->Refilter();
    wakeAround(body);
}

void Solver::State::moveTo(BodySlot& slot, BodyPose pose) {
    const b2Vec2 centre = toMetres(pose.position + rotated(slot.centre, pose.angle), kFarthestPosition);
    // Joints count whole turns, so it goes the shorter way from where it is.
    const Degrees now = slot.body->GetAngle() / portable::kRadiansPerDegree;
    const Degrees wrapped = turnBetween(0, pose.angle);
    slot.body->SetTransform(centre, toRadians(wrapped + 360 * std::round((now - wrapped) / 360)));
}

void Solver::State::applyDamping(const BodySlot& slot) const {
    slot.body->SetLinearDamping(dampingFor(slot.tuning.linearDamping, lastDt));
    slot.body->SetAngularDamping(dampingFor(slot.tuning.angularDamping, lastDt));
}

Solver::Solver(const PhysicsSettings& settings) : state_(std::make_unique<State>(settings)) {}

Solver::~Solver() = default;

Vec2 Solver::gravity() const {
    return state_->settings.gravity;
}

const TypePairSet& Solver::pairsKeptApart() const {
    return state_->apart;
}

void Solver::setGravity(Vec2 gravity) {
    state_->settings.gravity = gravity;
    state_->world.SetGravity(toMetres(gravity, kFastest));
    for (const BodySlot& slot : state_->slots)
        if (slot.body != nullptr)
            slot.body->SetAwake(true);
}

void Solver::keepApart(TypePairSet pairs) {
    std::set<TypeIndex> changed;
    for (const auto& [some, others] : {std::pair{&pairs, &state_->apart}, std::pair{&state_->apart, &pairs}})
        for (const TypePair pair : *some)
            if (!others->contains(pair.a, pair.b))
                changed.insert(pair.a);
    state_->apart = std::move(pairs);
    for (const BodySlot& slot : state_->slots)
        if (slot.body != nullptr && changed.contains(slot.owner.type))
            state_->refilter(*slot.body);
}

BodyHandle Solver::create(InstanceKey owner) {
    State& state = *state_;
    if (state.freeSlots.empty()) {
        if (state.slots.size() == kMaxBodies)
            throw GameHalt{{TR("Engine", "There are more than {0} physics bodies, so the game was stopped."),
                            std::to_string(kMaxBodies)}};
        state.freeSlots.push_back(static_cast<BodyHandle>(state.slots.size()));
        state.slots.emplace_back();
    }
    const BodyHandle handle = state.freeSlots.back();
    state.freeSlots.pop_back();
    b2BodyDef definition;
    definition.userData.pointer = static_cast<std::uintptr_t>(handle);
    state[handle] = {state.world.CreateBody(&definition), owner};
    return handle;
}

void Solver::destroy(BodyHandle handle) {
    b2Body* body = std::exchange((*state_)[handle].body, nullptr);
    state_->removeJointsOf(*body);
    // Box2D wakes whatever touched it.
    state_->world.DestroyBody(body);
    state_->freeSlots.push_back(handle);
}

void Solver::place(BodyHandle handle, BodyPose pose) {
    BodySlot& slot = (*state_)[handle];
    state_->moveTo(slot, pose);
    state_->wakeAround(*slot.body);
}

void Solver::tune(BodyHandle handle, const BodyTuning& tuning) {
    BodySlot& slot = (*state_)[handle];
    slot.tuning = tuning;
    slot.body->SetGravityScale(bounded(tuning.gravityScale, -1000, 1000));
    slot.body->SetBullet(tuning.isSwept);
    slot.body->SetSleepingAllowed(tuning.canSleep);
    slot.body->SetAwake(true);
    state_->applyDamping(slot);
}

void Solver::setVelocity(BodyHandle handle, BodyVelocity velocity) {
    b2Body& body = *(*state_)[handle].body;
    body.SetAwake(true);
    body.SetLinearVelocity(toMetres(velocity.linear, kFastest));
    body.SetAngularVelocity(toRadians(velocity.spin));
}

void Solver::beginUpdate() {
    // Box2D's angles never wrap, so a wheel's would get ever coarser.
    constexpr float kLargestAngle = 256;
    State& state = *state_;
    state.recorded.clear();
    state.swept.clear();
    state.flung.clear();
    for (auto& [serial, slot] : state.joints)
        slot.load = {};
    for (size_t index = 0; index < state.slots.size(); ++index) {
        BodySlot& slot = state.slots[index];
        if (slot.body == nullptr)
            continue;
        slot.bounces.clear();
        if (slot.tuning.isSwept)
            state.swept.push_back(static_cast<BodyHandle>(index));
        if (std::abs(slot.body->GetAngle()) > kLargestAngle) {
            state.removeJointsOf(*slot.body, true);
            slot.body->SetTransform(slot.body->GetPosition(),
                                    static_cast<float>(std::fmod(slot.body->GetAngle(), 2 * portable::kPi)));
        }
    }
    const bool listens = !state.wishes.recorded.empty() || !state.wishes.asked.empty() || !state.swept.empty();
    state.world.SetContactListener(listens ? &state : nullptr);
}

void Solver::step(double dt) {
    State& state = *state_;
    // Box2D scales the last step's impulses by the ratio of the two durations.
    if (dt < kShortestStep || state.world.GetBodyCount() == 0)
        return;
    if (std::exchange(state.lastDt, dt) != dt)
        for (const BodySlot& slot : state.slots)
            if (slot.body != nullptr)
                state.applyDamping(slot);
    if (!state.wishes.asked.empty())
        state.wakeIslands();
    state.prepareSweeps(dt);
    // Or those of a body with a new filter, type or shape would start a step late.
    state.contactManager().FindNewContacts();
    const bool hasJoints = !state.joints.empty();
    if (hasJoints)
        state.noteSoundPoses();
    state.world.Step(static_cast<float>(dt), state.settings.velocityIterations, state.settings.positionIterations);
    if (hasJoints)
        state.rescueFlungBodies();
    state.addUpLoads();
    for (const BodyHandle handle : state.swept)
        state[handle].bounces.push_back(state[handle].pose());
}

size_t Solver::bodyCount() const {
    return static_cast<size_t>(state_->world.GetBodyCount() - (state_->ground != nullptr ? 1 : 0));
}

bool Solver::isAwake(BodyHandle handle) const {
    return (*state_)[handle].body->IsAwake();
}

BodyPose Solver::pose(BodyHandle handle) const {
    return (*state_)[handle].pose();
}

BodyVelocity Solver::velocity(BodyHandle handle) const {
    const b2Body& body = *(*state_)[handle].body;
    return {toPixels(body.GetLinearVelocity()), body.GetAngularVelocity() / portable::kRadiansPerDegree};
}

const std::vector<BodyPose>& Solver::bounces(BodyHandle handle) const {
    return (*state_)[handle].bounces;
}

} // namespace topple
