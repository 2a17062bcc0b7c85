#include "engine/physics/solver/solver_state.h"

#include <variant>

namespace topple {
namespace {

constexpr double kShortestEdge = b2_linearSlop / 2;

// Does what b2PolygonShape::Set does, but says no where that would abort.
bool makePolygon(const Polygon& pixels, Vec2 centre, b2PolygonShape& shape) {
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

using Box2DShape = std::variant<b2CircleShape, b2PolygonShape, b2EdgeShape>;

// Each edge knows its neighbors, so that nothing catches on the corner between them.
void addEdges(const Polygon& loop, Vec2 centre, std::vector<Box2DShape>& shapes) {
    const auto isApart = [](b2Vec2 a, b2Vec2 b) { return b2Distance(a, b) > b2_linearSlop; };
    std::vector<b2Vec2> points;
    for (const Vec2 pixels : loop)
        if (const b2Vec2 point = toMetres(pixels - centre, 2 * kLargestBody);
            points.empty() || isApart(points.back(), point))
            points.push_back(point);
    while (points.size() > 1 && !isApart(points.back(), points.front()))
        points.pop_back();
    const size_t count = points.size();
    for (size_t index = 0; index < count && count >= 3; ++index) {
        b2EdgeShape edge;
        edge.SetOneSided(points[index], points[(index + 1) % count], points[(index + 2) % count],
                         points[(index + 3) % count]);
        shapes.emplace_back(edge);
    }
}

// Leaves out the pieces that are too thin.
void addPieces(const std::vector<ShapePiece>& pieces, Vec2 centre, std::vector<Box2DShape>& shapes) {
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
    // Box2D looks for each from the newest on.
    std::for_each(fixtures.rbegin(), fixtures.rend(), [&](b2Fixture* fixture) { body.DestroyFixture(fixture); });
    for (size_t index = 0; index < shapes.size(); ++index) {
        // With no density: the mass is ours to set.
        b2FixtureDef definition;
        definition.shape = baseOf(shapes[index]);
        definition.userData.pointer = index;
        body.CreateFixture(&definition);
    }
}

void applyMaterials(const BodySlot& slot) {
    for (b2Fixture* fixture = slot.body->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
        fixture->SetFriction(bounded(slot.surfaceOf(*fixture).friction, 0, 1000));
        fixture->SetRestitution(bounded(slot.surfaceOf(*fixture).elasticity, 0, 100));
    }
    for (b2ContactEdge* edge = slot.body->GetContactList(); edge != nullptr; edge = edge->next) {
        edge->contact->ResetFriction();
        edge->contact->ResetRestitution();
    }
}

// Box2D starts each contact with the impulse of the last step, which would fling a body that has become much lighter.
void forgetHeavierImpulses(b2Body& body, float mass, float formerMass) {
    if (mass > formerMass / 2)
        return;
    for (b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next)
        for (b2ManifoldPoint& point : edge->contact->GetManifold()->points)
            point.normalImpulse = point.tangentImpulse = 0;
}

b2BodyType box2DType(BodyType type) {
    if (type == BodyType::Dynamic)
        return b2_dynamicBody;
    return type == BodyType::Fixed ? b2_staticBody : b2_kinematicBody;
}

} // namespace

bool Solver::build(BodyHandle handle, const BodyShape& shape, const BodyBuild& build, BodyPose pose,
                   std::vector<Surface> surfaces) {
    // Joints multiply three masses together, which single precision holds only within these.
    constexpr double kLightest = 1e-4;
    constexpr double kHeaviest = 1e9;
    BodySlot& slot = (*state_)[handle];
    b2Body& body = *slot.body;
    const float formerMass = body.GetMass();
    if (build.hasNewSize || body.GetType() != box2DType(build.type) ||
        length(slot.centre - build.balance.centre) > 1e-6)
        state_->removeJointsOf(body);
    body.SetType(box2DType(build.type));
    body.SetFixedRotation(build.preventsRotation);
    slot.centre = build.balance.centre;
    slot.reach = shape.reach + length(slot.centre);

    std::vector<Box2DShape> shapes;
    bool isWhole = true;
    slot.elementOfPiece.clear();
    for (std::uint32_t element = 0; element < shape.elements.size(); ++element) {
        // Edges have no inside, and do not meet each other.
        if (shape.isTerrain && build.type != BodyType::Dynamic)
            for (const ShapePiece& outline : shape.elements[element].outlines)
                addEdges(outline.points, slot.centre, shapes);
        else
            addPieces(shape.elements[element].pieces, slot.centre, shapes);
        isWhole = isWhole && shapes.size() > slot.elementOfPiece.size();
        slot.elementOfPiece.resize(shapes.size(), element);
    }
    // Before new fixtures are made, so that they meet nothing where the body was; and after, for the changed ones.
    state_->moveTo(slot, pose);
    setShapes(body, shapes);
    state_->moveTo(slot, pose);

    const double kilograms = std::clamp(build.balance.amount, kLightest, kHeaviest) / kPixelsPerMetre;
    const b2MassData mass{static_cast<float>(kilograms),
                          {0, 0},
                          static_cast<float>(kilograms * build.balance.gyrationSquared / kPixelsPerUnit)};
    forgetHeavierImpulses(body, mass.mass, formerMass);
    body.SetMassData(&mass);
    slot.inertia = mass.I;
    state_->suitInertia(body);
    for (const b2JointEdge* edge = body.GetJointList(); edge != nullptr; edge = edge->next)
        state_->joints.at(state_->serials.at(edge->joint)).settings.reset();
    setSurfaces(handle, std::move(surfaces));
    return isWhole;
}

void Solver::setSurfaces(BodyHandle handle, std::vector<Surface> surfaces) {
    BodySlot& slot = (*state_)[handle];
    slot.surfaces = std::move(surfaces);
    applyMaterials(slot);
    state_->refilter(*slot.body);
}

} // namespace topple
