#include "engine/objects/curves/terrain_shape.h"

#include "engine/objects/curves/curve_solid.h"
#include "engine/objects/curves/curve_stroke.h"
#include "engine/world/own_shape.h"
#include "model/properties.h"

namespace topple {
namespace {

constexpr double kFarthestTerrainPoint = 1e9; // px
constexpr double kThinnestTerrain = 1;        // px

Vec2 pixelsOf(Vec2 fraction, const TerrainPlan& plan) {
    const auto inReach = [](double at) {
        return std::isnan(at) ? 0 : std::clamp(at, -kFarthestTerrainPoint, kFarthestTerrainPoint);
    };
    const Vec2 point = scaled(fraction - plan.origin, plan.size);
    return {inReach(point.x), inReach(point.y)};
}

Polygon filledLoop(Polygon line, const TerrainPlan& plan) {
    if (plan.curve.isClosed)
        return line;
    double lowest = 1;
    for (const Vec2 fraction : plan.curve.points)
        lowest = std::max(lowest, fraction.y);
    const double bottom = pixelsOf({0, lowest}, plan).y;
    line.insert(line.end(), {Vec2{line.back().x, bottom}, Vec2{line.front().x, bottom}});
    return line;
}

TerrainShape hullShape(const Polygon& line) {
    TerrainShape shape{solidWithin({convexHull(line)}).value_or(OwnShape())};
    shape.picture.area = shape.solid.boundaries;
    shape.isTooTangled = true;
    return shape;
}

// The highest place at which the piece's edges cross the upright line, all in px from the instance's position.
void raiseTo(std::optional<SurfacePoint>& surface, const Polygon& piece, Vec2 turn, double x) {
    for (size_t index = 0; index < piece.size(); ++index) {
        const Vec2 from = rotated(piece[index], turn);
        const Vec2 to = rotated(piece[(index + 1) % piece.size()], turn);
        // The top of a clockwise piece runs to the right.
        if (to.x - from.x < 1e-9 || x < from.x || x > to.x)
            continue;
        const double y = from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
        if (!surface || y < surface->y)
            surface = {y, angleOf(to - from)};
    }
}

std::optional<SurfacePoint> nearestEnd(const OwnShape& solid, Vec2 turn, double x) {
    std::optional<Vec2> best;
    for (const Polygon& loop : solid.boundaries) {
        for (const Vec2 local : loop) {
            const Vec2 point = rotated(local, turn);
            const double lead = best ? std::abs(best->x - x) - std::abs(point.x - x) : HUGE_VAL;
            if (!best || lead > 1e-6 || (lead > -1e-6 && point.y < best->y))
                best = point;
        }
    }
    return best ? std::optional(SurfacePoint{best->y}) : std::nullopt;
}

} // namespace

std::optional<TerrainPlan> terrainPlanOf(const Project& project, const Catalogue& catalogue,
                                         const PlacedInstance& placed) {
    const ObjectType* object = findNamed(project.objects, placed.object);
    const KindDescriptor* kind = object != nullptr ? catalogue.find(KindRole::Object, object->kind) : nullptr;
    if (kind == nullptr || kind->id != kTerrainKind)
        return std::nullopt;
    const auto value = [&](const char* id) {
        return propertyValue(*kind->findProperty(id), object->properties, placed.properties);
    };
    return TerrainPlan{{value("points").points(), value("closed").flag(), value("smooth").flag()},
                       value("filled").flag(),
                       value("thickness").number(),
                       placed.size.value_or(object->size),
                       value("origin").pair()};
}

TerrainShape shapeOf(const TerrainPlan& plan) {
    Curve curve = plan.curve;
    for (Vec2& point : curve.points)
        point = pixelsOf(point, plan);
    const Polygon line = traced(curve);
    if (line.empty())
        return {};
    Stroke stroke{line};
    if (curve.isClosed)
        stroke.points.push_back(line.front());

    if (plan.isFilled) {
        const Polygon loop = filledLoop(line, plan);
        const std::optional<OwnShape> solid = solidWithin({loop});
        if (!solid)
            return hullShape(loop);
        if (!solid->pieces.empty())
            return {*solid, {solid->boundaries, {std::move(stroke)}}, 2 * plan.thickness};
    }
    const double width = std::max(plan.thickness, kThinnestTerrain);
    std::optional<OwnShape> solid = solidWithin(loopsAround(line, curve.isClosed, width / 2));
    return solid ? TerrainShape{std::move(*solid), {{}, {std::move(stroke)}}, width} : hullShape(line);
}

std::optional<SurfacePoint> surfaceAt(const OwnShape& solid, const Placement& placement, double x) {
    const Vec2 turn = unitVector(placement.angle);
    const double offset = std::clamp(x - placement.position.x, -4 * kFarthestTerrainPoint, 4 * kFarthestTerrainPoint);
    const auto isOnLine = [&](const Bounds& box) {
        const double reach = (std::abs(turn.x) * box.size().x + std::abs(turn.y) * box.size().y) / 2;
        return std::abs(rotated((box.min + box.max) / 2, turn).x - offset) <= reach + 1e-6;
    };
    std::optional<SurfacePoint> surface;
    anyPieceNear(solid, isOnLine, [&](const Polygon& piece) {
        raiseTo(surface, piece, turn, offset);
        return false;
    });
    if (!surface)
        surface = nearestEnd(solid, turn, offset);
    if (surface)
        surface->y += placement.position.y;
    return surface;
}

} // namespace topple
