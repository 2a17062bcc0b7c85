#include "engine/physics/solver.h"

#include "base/portable_math.h"
#include "engine/physics/body_fields.h"
#include "engine/world/notices.h"

#include <box2d/box2d.h>
#include <variant>

// Box2D calls these from the C library, whose results differ between platforms. Defined in the program, they take
// the library's place for the whole process, so they must be right for any argument. They are in this file because
// nothing of ours refers to them, and a linker would drop a file of their own.
extern "C" {

float sinf(float radians) noexcept {
    return static_cast<float>(topple::portable::sinCosOfRadians(radians).sine);
}

float cosf(float radians) noexcept {
    return static_cast<float>(topple::portable::sinCosOfRadians(radians).cosine);
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved.
void sincosf(float radians, float* sine, float* cosine) noexcept {
    const topple::portable::SinCos both = topple::portable::sinCosOfRadians(radians);
    *sine = static_cast<float>(both.sine);
    *cosine = static_cast<float>(both.cosine);
}

float atan2f(float y, float x) noexcept {
    const double degrees = y == 0 && std::signbit(x) ? 180 : topple::portable::atan2(y, x);
    return static_cast<float>(std::copysign(degrees * topple::portable::kRadiansPerDegree, static_cast<double>(y)));
}
}

namespace topple {
namespace {

// Box2D itself moves a body at most 100 px in a step.
constexpr double kFastest = 1e7;

float bounded(double value, double lowest, double highest) {
    return static_cast<float>(std::isnan(value) ? 0 : std::clamp(value, lowest, highest));
}

b2Vec2 toMetres(Vec2 pixels, double limit) {
    const double most = limit / kPixelsPerMetre;
    return {bounded(pixels.x / kPixelsPerMetre, -most, most), bounded(pixels.y / kPixelsPerMetre, -most, most)};
}

Vec2 toPixels(b2Vec2 metres) {
    return Vec2{metres.x, metres.y} * kPixelsPerMetre;
}

// Box2D damps by 1 / (1 + c dt). This is the c for which that equals our max(0, 1 - damping dt).
float dampingFor(double damping, double dt) {
    return damping * dt < 1 ? bounded(damping / (1 - damping * dt), 0, 1e30) : 1e30F;
}

// Does what b2PolygonShape::Set does, but says no where that would abort.
bool makePolygon(const Polygon& pixels, Vec2 centre, b2PolygonShape& shape) {
    constexpr double kShortestEdge = b2_linearSlop / 2;
    Polygon points;
    for (const Vec2 point : pixels) {
        const b2Vec2 rounded = toMetres(point - centre, 2 * kLargestBody);
        const Vec2 metres{rounded.x, rounded.y};
        if (std::none_of(points.begin(), points.end(),
                         [&](Vec2 other) { return length(other - metres) < kShortestEdge; }))
            points.push_back(metres);
    }
    points = convexHull(std::move(points));
    if (points.size() < 3 || points.size() > b2_maxPolygonVertices ||
        signedArea(points) < kShortestEdge * kShortestEdge)
        return false;
    shape.m_count = static_cast<int32>(points.size());
    Vec2 sum;
    for (size_t index = 0; index < points.size(); ++index) {
        const Vec2 edge = points[(index + 1) % points.size()] - points[index];
        shape.m_vertices[index].Set(static_cast<float>(points[index].x), static_cast<float>(points[index].y));
        shape.m_normals[index].Set(static_cast<float>(edge.y / length(edge)),
                                   static_cast<float>(-edge.x / length(edge)));
        sum = sum + points[index];
    }
    shape.m_centroid.Set(static_cast<float>(sum.x / shape.m_count), static_cast<float>(sum.y / shape.m_count));
    return true;
}

using Box2DShape = std::variant<b2CircleShape, b2PolygonShape>;

// Leaves out the pieces that are too thin.
std::vector<Box2DShape> makeShapes(const std::vector<ShapePiece>& pieces, Vec2 centre) {
    std::vector<Box2DShape> shapes;
    for (const ShapePiece& piece : pieces) {
        if (piece.points.empty()) {
            b2CircleShape circle;
            circle.m_p = toMetres(piece.centre - centre, 2 * kLargestBody);
            circle.m_radius = bounded(piece.radius / kPixelsPerMetre, b2_linearSlop, kLargestBody);
            shapes.emplace_back(circle);
        } else if (b2PolygonShape polygon; makePolygon(piece.points, centre, polygon)) {
            shapes.emplace_back(polygon);
        }
    }
    return shapes;
}

const b2Shape* baseOf(const Box2DShape& shape) {
    return std::visit([](const b2Shape& base) { return &base; }, shape);
}

// Fixtures that stay keep their contacts, and a stack that loses those on every frame collapses.
void setShapes(b2Body& body, const std::vector<Box2DShape>& shapes) {
    std::vector<b2Fixture*> fixtures;
    for (b2Fixture* fixture = body.GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext())
        fixtures.push_back(fixture);
    std::reverse(fixtures.begin(), fixtures.end());
    const auto isSameSort = [](const b2Fixture* fixture, const Box2DShape& shape) {
        return fixture->GetType() == baseOf(shape)->GetType();
    };
    if (std::equal(fixtures.begin(), fixtures.end(), shapes.begin(), shapes.end(), isSameSort)) {
        for (size_t index = 0; index < shapes.size(); ++index)
            std::visit(
                [&]<class Shape>(const Shape& shape) { *static_cast<Shape*>(fixtures[index]->GetShape()) = shape; },
                shapes[index]);
        return;
    }
    for (b2Fixture* fixture : fixtures)
        body.DestroyFixture(fixture);
    // With no density: the mass is ours to set.
    for (const Box2DShape& shape : shapes)
        body.CreateFixture(baseOf(shape), 0);
}

void setMaterial(b2Body& body, const BodyBuild& build) {
    for (b2Fixture* fixture = body.GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
        fixture->SetFriction(bounded(build.friction, 0, 1000));
        fixture->SetRestitution(bounded(build.elasticity, 0, 100));
    }
    for (b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
        edge->contact->ResetFriction();
        edge->contact->ResetRestitution();
    }
}

class Waker final : public b2QueryCallback {
public:
    bool ReportFixture(b2Fixture* fixture) override {
        fixture->GetBody()->SetAwake(true);
        return true;
    }
};

} // namespace

struct Solver::State final : b2ContactListener, b2ContactFilter {
    struct Slot {
        b2Body* body = nullptr;
        InstanceKey owner;
        // The Box2D body stands at the centre of mass, because an inertia about any other point loses precision.
        Vec2 centre;
        BodyTuning tuning;
    };

    explicit State(const PhysicsSettings& given) : settings(given), world(toMetres(given.gravity, kFastest)) {
        world.SetContactListener(this);
        world.SetContactFilter(this);
    }

    Slot& operator[](BodyHandle handle) { return slots[static_cast<size_t>(handle)]; }

    Contact contactOf(b2Contact& contact, bool stillTouches) {
        const auto ownerOf = [this](b2Fixture* fixture) {
            return slots[fixture->GetBody()->GetUserData().pointer].owner;
        };
        return {ownerOf(contact.GetFixtureA()), ownerOf(contact.GetFixtureB()), stillTouches};
    }

    void BeginContact(b2Contact* contact) override { contacts.push_back(contactOf(*contact, false)); }

    // Thousands of bodies on one spot make millions of contacts, in a step that nothing else could interrupt.
    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override {
        countIfSwept(*a->GetBody(), *b->GetBody());
        if (world.GetContactCount() > kMaxContacts)
            throw GameHalt{TR("Engine", "Too many physics bodies lie on top of each other, so the game was stopped.")};
        return true;
    }

    // Sweeping takes time in the square of the contacts that it looks at, which is minutes for a few hundred bodies
    // inside each other. Such a step goes without. Bodies that merely touch never come near the allowance.
    int sweptAllowance() const { return 64 + 6 * world.GetBodyCount(); }

    void countIfSwept(const b2Body& a, const b2Body& b) {
        const auto makesItSwept = [](const b2Body& body) { return body.IsBullet() || body.GetType() == b2_staticBody; };
        if ((makesItSwept(a) || makesItSwept(b)) && ++sweptContacts > sweptAllowance())
            world.SetContinuousPhysics(false);
    }

    void countSweptContacts() {
        world.SetContinuousPhysics(true);
        sweptContacts = 0;
        if (world.GetContactCount() <= sweptAllowance())
            return;
        for (b2Contact* contact = world.GetContactList(); contact != nullptr; contact = contact->GetNext())
            countIfSwept(*contact->GetFixtureA()->GetBody(), *contact->GetFixtureB()->GetBody());
    }

    void wakeAround(b2Body& body) {
        Waker waker;
        body.SetAwake(true);
        // A moving body wakes what it meets by itself, but must wake what it leaves.
        for (b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next)
            edge->other->SetAwake(true);
        if (body.GetType() == b2_staticBody)
            for (b2Fixture* fixture = body.GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext())
                world.QueryAABB(&waker, fixture->GetAABB(0));
    }

    void moveTo(Slot& slot, BodyPose pose) {
        const b2Vec2 centre = toMetres(pose.position + rotated(slot.centre, pose.angle), kFarthestPosition);
        slot.body->SetTransform(centre, bounded(turnBetween(0, pose.angle) * portable::kRadiansPerDegree, -4, 4));
    }

    void applyDamping(const Slot& slot) const {
        slot.body->SetLinearDamping(dampingFor(slot.tuning.linearDamping, dampedDt));
        slot.body->SetAngularDamping(dampingFor(slot.tuning.angularDamping, dampedDt));
    }

    PhysicsSettings settings;
    b2World world;
    std::vector<Slot> slots;
    std::vector<BodyHandle> freeSlots;
    std::vector<Contact> contacts;
    bool hasLastingContacts = false;
    double dampedDt = 0;
    int sweptContacts = 0;
};

Solver::Solver(const PhysicsSettings& settings) : state_(std::make_unique<State>(settings)) {}

Solver::~Solver() = default;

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
    // Box2D wakes whatever touched it.
    state_->world.DestroyBody(std::exchange((*state_)[handle].body, nullptr));
    state_->freeSlots.push_back(handle);
}

bool Solver::build(BodyHandle handle, const std::vector<ShapePiece>& pieces, const Balance& balance,
                   const BodyBuild& build, BodyPose pose) {
    State::Slot& slot = (*state_)[handle];
    b2Body& body = *slot.body;
    body.SetType(build.isDynamic ? b2_dynamicBody : b2_staticBody);
    body.SetFixedRotation(build.preventsRotation);
    slot.centre = balance.centre;
    const std::vector<Box2DShape> shapes = makeShapes(pieces, slot.centre);
    // Before new fixtures are made, so that they meet nothing where the body was; and after, for the changed ones.
    state_->moveTo(slot, pose);
    setShapes(body, shapes);
    state_->moveTo(slot, pose);
    setMaterial(body, build);
    const double kilograms = build.mass / kPixelsPerMetre;
    const b2MassData mass{static_cast<float>(kilograms),
                          {0, 0},
                          static_cast<float>(kilograms * balance.gyrationSquared / kPixelsPerUnit)};
    body.SetMassData(&mass);
    state_->wakeAround(body);
    return !shapes.empty() && shapes.size() == pieces.size();
}

void Solver::place(BodyHandle handle, BodyPose pose) {
    State::Slot& slot = (*state_)[handle];
    state_->moveTo(slot, pose);
    state_->wakeAround(*slot.body);
}

void Solver::tune(BodyHandle handle, const BodyTuning& tuning) {
    State::Slot& slot = (*state_)[handle];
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
    body.SetAngularVelocity(bounded(velocity.spin * portable::kRadiansPerDegree, -kFastest, kFastest));
}

void Solver::step(double dt) {
    // Box2D scales the last step's impulses by the ratio of the two durations.
    constexpr double kShortestStep = 1e-6;
    // Its angles never wrap, so a wheel's would get ever coarser.
    constexpr float kLargestAngle = 256;
    State& state = *state_;
    state.contacts.clear();
    state.hasLastingContacts = false;
    if (dt < kShortestStep || state.world.GetBodyCount() == 0)
        return;
    const bool isNewDuration = std::exchange(state.dampedDt, dt) != dt;
    for (State::Slot& slot : state.slots) {
        if (slot.body == nullptr)
            continue;
        if (isNewDuration)
            state.applyDamping(slot);
        if (std::abs(slot.body->GetAngle()) > kLargestAngle)
            slot.body->SetTransform(slot.body->GetPosition(),
                                    static_cast<float>(std::fmod(slot.body->GetAngle(), 2 * portable::kPi)));
    }
    state.countSweptContacts();
    state.world.Step(static_cast<float>(dt), state.settings.velocityIterations, state.settings.positionIterations);
}

bool Solver::isAwake(BodyHandle handle) const {
    return (*state_)[handle].body->IsAwake();
}

BodyPose Solver::pose(BodyHandle handle) const {
    const State::Slot& slot = (*state_)[handle];
    const b2Transform& transform = slot.body->GetTransform();
    return {toPixels(transform.p) - rotated(slot.centre, Vec2{transform.q.c, transform.q.s}),
            normalized(slot.body->GetAngle() / portable::kRadiansPerDegree)};
}

BodyVelocity Solver::velocity(BodyHandle handle) const {
    const b2Body& body = *(*state_)[handle].body;
    return {toPixels(body.GetLinearVelocity()), body.GetAngularVelocity() / portable::kRadiansPerDegree};
}

const std::vector<Contact>& Solver::contacts() {
    State& state = *state_;
    if (!std::exchange(state.hasLastingContacts, true))
        for (b2Contact* contact = state.world.GetContactList(); contact != nullptr; contact = contact->GetNext())
            if (contact->IsTouching())
                state.contacts.push_back(state.contactOf(*contact, true));
    return state.contacts;
}

} // namespace topple
