#include "engine/physics/body_queries.h"

#include "engine/physics/body_elements.h"

namespace topple {
namespace {

// In a body's own frame.
struct OutlineHit {
    double distance = HUGE_VAL;
    Vec2 normal;
};

template <class Visit>
void forEachEdge(const ElementShape& element, Visit visit) {
    for (const ShapePiece& outline : element.outlines)
        for (size_t index = 0; index < outline.points.size(); ++index)
            visit(outline.points[index], outline.points[(index + 1) % outline.points.size()]);
}

const ShapePiece* circleOf(const ElementShape& element) {
    return element.pieces.size() == 1 && element.pieces[0].points.empty() ? element.pieces.data() : nullptr;
}

bool covers(const ElementShape& element, Vec2 point) {
    if (const ShapePiece* circle = circleOf(element))
        return length(point - circle->centre) <= circle->radius;
    return element.bounds.touches({point, point}) &&
           std::any_of(element.pieces.begin(), element.pieces.end(),
                       [&](const ShapePiece& piece) { return convexOverlapsCircle(piece.points, point, 0); });
}

Vec2 directionOr(Vec2 way, Vec2 fallback) {
    return length(way) > 0 ? way / length(way) : fallback;
}

OutlineHit firstCrossing(const ElementShape& element, Vec2 from, Vec2 direction) {
    OutlineHit first;
    if (const ShapePiece* circle = circleOf(element)) {
        const Vec2 toCentre = circle->centre - from;
        const double aside = cross(direction, toCentre);
        const double squared = circle->radius * circle->radius - aside * aside;
        const double distance = squared >= 0 ? dot(direction, toCentre) - std::sqrt(squared) : -1;
        if (distance >= 0)
            first = {distance, (direction * distance - toCentre) / circle->radius};
    }
    forEachEdge(element, [&](Vec2 a, Vec2 b) {
        // By the sides that the ends are on, so that a ray through a corner cannot slip between its two edges.
        const double sideOfA = cross(direction, a - from);
        const double sideOfB = cross(direction, b - from);
        if (sideOfA * sideOfB > 0 || sideOfA == sideOfB)
            return;
        const double distance = dot(direction, a + (b - a) * (sideOfA / (sideOfA - sideOfB)) - from);
        const Vec2 across = directionOr({b.y - a.y, a.x - b.x}, direction);
        if (distance >= 0 && distance < first.distance)
            first = {distance, dot(across, direction) < 0 ? across : across * -1};
    });
    return first;
}

OutlineHit nearestWayOut(const ElementShape& element, Vec2 point) {
    if (const ShapePiece* circle = circleOf(element))
        return {circle->radius - length(point - circle->centre), directionOr(point - circle->centre, {0, -1})};
    OutlineHit nearest;
    forEachEdge(element, [&](Vec2 a, Vec2 b) {
        const double along = a != b ? std::clamp(dot(point - a, b - a) / dot(b - a, b - a), 0.0, 1.0) : 0;
        const Vec2 way = a + (b - a) * along - point;
        if (length(way) < nearest.distance)
            nearest = {length(way), directionOr(way, directionOr(point - element.area.centre, {0, -1}))};
    });
    return nearest;
}

bool canFind(const QueryFilter& filter, const Surface& surface) {
    return surface.isOn && (filter.findsSensors || !surface.isSensor) &&
           (!filter.collidesWith || collides(*filter.collidesWith, surface.filter));
}

// Visits the elements that the filter lets a query find, of the bodies for which `isNear(origin, reach)` holds.
template <class IsNear, class Visit>
void forEachElement(Runtime& runtime, const QueryFilter& filter, IsNear isNear, Visit visit) {
    constexpr size_t kStepsToReshapeElement = 200;
    constexpr size_t kStepsToTestElement = 16;
    runtime.spend(10 + runtime.world.tables().size());
    for (Table& table : runtime.world.tables()) {
        const Component* physics = table.blueprint().behaviorOfKind(kPhysicsKind);
        for (Row row = 0; physics != nullptr && row < table.size(); ++row) {
            const Instance self{table, row, physics->base};
            const BodyGeometry& geometry = body::geometryOf(self);
            const size_t madeBefore = geometry.shapesMade();
            const SharedShape shape = body::shapeOf(self);
            runtime.spend(4 + (geometry.shapesMade() - madeBefore) * kStepsToReshapeElement * shape->elements.size());
            if (self.isDestroyed() || !isNear(self.position(), shape->reach))
                continue;
            for (size_t element = 0; element < shape->elements.size(); ++element) {
                runtime.spend(kStepsToTestElement + shape->elements[element].pieces.size());
                if (canFind(filter, body::surfaceOf(self, element)))
                    visit(self, element, shape->elements[element]);
            }
        }
    }
}

bool startsIn(Instance self, Vec2 start, const QueryFilter& filter) {
    const SharedShape shape = body::shapeOf(self);
    for (size_t element = 0; element < shape->elements.size(); ++element)
        if (covers(shape->elements[element], start) && canFind(filter, body::surfaceOf(self, element)))
            return true;
    return false;
}

Vec2 inFrameOf(Instance self, Vec2 point) {
    return rotated(point - self.position(), -self[Column::Angle]);
}

} // namespace

Vec2 wayOutOfTerrain(Instance self, Instance ground) {
    constexpr double kClear = 1;
    if (body::isDynamic(ground) || !collides(body::surfaceOf(self, 0), body::surfaceOf(ground, 0)))
        return {};
    const SharedShape shape = body::shapeOf(self);
    const SharedShape solid = body::shapeOf(ground);
    const Vec2 middle =
        inFrameOf(ground, self.position() + rotated(shape->elements[0].area.centre, self[Column::Angle]));
    if (!solid->isTerrain || shape->elements[0].pieces.empty() || !covers(solid->elements[0], middle))
        return {};
    const OutlineHit out = nearestWayOut(solid->elements[0], middle);
    return std::isfinite(out.distance) ? rotated(out.normal, ground[Column::Angle]) * (out.distance + kClear) : Vec2{};
}

std::optional<QueryHit> castRay(Runtime& runtime, Vec2 from, Vec2 to, const QueryFilter& filter) {
    const Vec2 direction = directionOr(to - from, {1, 0});
    double farthest = length(to - from);
    std::optional<QueryHit> first;
    const auto isNear = [&](Vec2 origin, double reach) {
        return length(from + direction * std::clamp(dot(origin - from, direction), 0.0, farthest) - origin) <= reach;
    };
    forEachElement(runtime, filter, isNear, [&](Instance self, size_t element, const ElementShape& shape) {
        const Vec2 start = inFrameOf(self, from);
        const OutlineHit hit = firstCrossing(shape, start, rotated(direction, -self[Column::Angle]));
        if (hit.distance > farthest || startsIn(self, start, filter))
            return;
        farthest = hit.distance;
        first = {self.key(), element, from + direction * hit.distance, rotated(hit.normal, self[Column::Angle]),
                 hit.distance};
    });
    return first;
}

std::optional<QueryHit> queryPoint(Runtime& runtime, Vec2 point, const QueryFilter& filter,
                                   const std::function<bool(Instance body)>& isWanted) {
    std::optional<QueryHit> front;
    std::pair<size_t, double> frontOrder;
    const auto isNear = [&](Vec2 origin, double reach) { return length(point - origin) <= reach; };
    forEachElement(runtime, filter, isNear, [&](Instance self, size_t element, const ElementShape& shape) {
        const std::pair order{self.layer(), self[Column::Depth]};
        if ((front && order <= frontOrder) || !covers(shape, inFrameOf(self, point)) || (isWanted && !isWanted(self)))
            return;
        const OutlineHit out = nearestWayOut(shape, inFrameOf(self, point));
        frontOrder = order;
        front = {self.key(), element, point, rotated(out.normal, self[Column::Angle]), out.distance};
    });
    return front;
}

} // namespace topple
