#include "engine/physics/body_overlap.h"

#include "base/portable_math.h"

namespace topple {
namespace {

// The solver keeps this much around a polygon, so a sensor that is flush with a body notices what the body rests on.
constexpr double kPolygonSkin = 0.5;
constexpr size_t kNumbersInPose = 3;

Bounds grown(Bounds bounds, double margin) {
    return {bounds.min - Vec2{margin, margin}, bounds.max + Vec2{margin, margin}};
}

Bounds boundsAt(const Bounds& local, Vec2 position, Vec2 turn) {
    Bounds bounds;
    for (const Vec2 corner : {local.min, local.max, Vec2{local.min.x, local.max.y}, Vec2{local.max.x, local.min.y}})
        bounds.include(position + rotated(corner, turn));
    return bounds;
}

Bounds boundsOfPiece(const ShapePiece& piece) {
    if (piece.points.empty())
        return grown({piece.centre, piece.centre}, piece.radius);
    Bounds bounds;
    for (const Vec2 point : piece.points)
        bounds.include(point);
    return grown(bounds, kPolygonSkin);
}

bool isBeyondAnEdge(const Polygon& convex, const Polygon& other) {
    const double outward = signedArea(convex) > 0 ? -1 : 1;
    for (size_t index = 0; index < convex.size(); ++index) {
        const Vec2 edge = convex[(index + 1) % convex.size()] - convex[index];
        const double gap = 2 * kPolygonSkin * length(edge);
        if (std::all_of(other.begin(), other.end(),
                        [&](Vec2 point) { return outward * cross(edge, point - convex[index]) > gap; }))
            return true;
    }
    return false;
}

bool piecesOverlap(const ShapePiece& a, const ShapePiece& b) {
    if (a.points.empty())
        return b.points.empty() ? length(a.centre - b.centre) <= a.radius + b.radius : piecesOverlap(b, a);
    if (b.points.empty())
        return convexOverlapsCircle(a.points, b.centre, b.radius + kPolygonSkin);
    return !isBeyondAnEdge(a.points, b.points) && !isBeyondAnEdge(b.points, a.points);
}

std::pair<double, double> shadowOf(const ShapePiece& piece, Vec2 axis) {
    if (piece.points.empty())
        return {dot(piece.centre, axis) - piece.radius, dot(piece.centre, axis) + piece.radius};
    const auto [low, high] = std::minmax_element(piece.points.begin(), piece.points.end(),
                                                 [&](Vec2 a, Vec2 b) { return dot(a, axis) < dot(b, axis); });
    return {dot(*low, axis), dot(*high, axis)};
}

Vec2 shortestWayOut(const ShapePiece& a, const ShapePiece& b) {
    Vec2 best{0, -1};
    double shortest = HUGE_VAL;
    const auto tryAlong = [&](Vec2 way) {
        if (length(way) == 0)
            return;
        for (const Vec2 axis : {way / length(way), way / -length(way)}) {
            if (const double distance = shadowOf(b, axis).second - shadowOf(a, axis).first; distance < shortest) {
                shortest = distance;
                best = axis;
            }
        }
    };
    if (a.points.empty() && b.points.empty())
        tryAlong(a.centre - b.centre);
    for (const Polygon* points : {&a.points, &b.points})
        for (size_t index = 0; index < points->size(); ++index)
            tryAlong(rotated((*points)[(index + 1) % points->size()] - (*points)[index], Vec2{0, 1}));
    return best;
}

BodyPose poseOnPath(const NumberList& path, size_t index) {
    const double* numbers = path.data() + index * kNumbersInPose;
    return {{numbers[0], numbers[1]}, numbers[2]};
}

double legOfPath(const NumberList& path, size_t index, double reach) {
    const BodyPose from = poseOnPath(path, index - 1);
    const BodyPose to = poseOnPath(path, index);
    return length(to.position - from.position) +
           std::abs(turnBetween(from.angle, to.angle)) * portable::kRadiansPerDegree * reach;
}

double thinnestSide(const ElementShape& element) {
    // A slanting rod has a large box, but little area.
    const Vec2 size = element.bounds.size();
    return std::min({size.x, size.y, 2 * element.area.amount / length(size)});
}

} // namespace

PosedBody::PosedBody(Instance self) : self(self), shape(body::shapeOf(self)) {}

Bounds PosedBody::bounds() const {
    Bounds all = boundsAt(shape->bounds, self.position(), unitVector(self[Column::Angle]));
    const NumberList& path = self[body::kSweptPath];
    for (size_t index = 0; index < path.size() / kNumbersInPose; ++index) {
        all.include(poseOnPath(path, index).position - Vec2{shape->reach, shape->reach});
        all.include(poseOnPath(path, index).position + Vec2{shape->reach, shape->reach});
    }
    return grown(all, kPolygonSkin);
}

double PosedBody::distanceSwept() const {
    const NumberList& path = self[body::kSweptPath];
    double distance = 0;
    for (size_t index = 1; index < path.size() / kNumbersInPose; ++index)
        distance += legOfPath(path, index, shape->reach);
    return distance;
}

BodyPose PosedBody::poseAlong(double fraction) const {
    const NumberList& path = self[body::kSweptPath];
    double left = fraction * distanceSwept();
    for (size_t index = 1; index < path.size() / kNumbersInPose; ++index) {
        const double leg = legOfPath(path, index, shape->reach);
        if (left < leg) {
            const BodyPose from = poseOnPath(path, index - 1);
            const BodyPose to = poseOnPath(path, index);
            return {from.position + (to.position - from.position) * (left / leg),
                    from.angle + turnBetween(from.angle, to.angle) * (left / leg)};
        }
        left -= leg;
    }
    return body::poseOf(self);
}

ElementOverlap ElementTester::test(const PosedBody& a, size_t elementOfA, const PosedBody& b, size_t elementOfB) {
    constexpr double kMostLooks = 400;
    const ElementShape& ofA = a.shape->elements[elementOfA];
    const ElementShape& ofB = b.shape->elements[elementOfB];
    if (ofA.pieces.empty() || ofB.pieces.empty())
        return {};
    if (const auto now = overlapAt(ofA, body::poseOf(a.self), ofB, body::poseOf(b.self)))
        return *now;
    if (!a.wasSwept() && !b.wasSwept())
        return {};
    const double stride = std::max(std::min(thinnestSide(ofA), thinnestSide(ofB)) / 2, 1.0);
    const int looks =
        static_cast<int>(std::min(std::ceil((a.distanceSwept() + b.distanceSwept()) / stride), kMostLooks));
    for (int look = 1; look < looks; ++look) {
        const double fraction = static_cast<double>(look) / looks;
        if (const auto then = overlapAt(ofA, a.poseAlong(fraction), ofB, b.poseAlong(fraction)))
            return {Overlap::InPassing, then->point, then->normal};
    }
    return {};
}

std::optional<ElementOverlap> ElementTester::overlapAt(const ElementShape& a, BodyPose poseOfA, const ElementShape& b,
                                                       BodyPose poseOfB) {
    // The one with fewer pieces is moved into the other's frame.
    if (a.pieces.size() > b.pieces.size()) {
        std::optional<ElementOverlap> overlap =
            overlapAt(b, poseOfB, a, poseOfA); // NOLINT(readability-suspicious-call-argument)
        if (overlap)
            overlap->normal = Vec2{} - overlap->normal;
        return overlap;
    }
    ++effort_;
    const Vec2 turn = unitVector(poseOfA.angle - poseOfB.angle);
    const Vec2 shift = rotated(poseOfA.position - poseOfB.position, -poseOfB.angle);
    if (!boundsAt(a.bounds, shift, turn).touches(grown(b.bounds, 2 * kPolygonSkin)))
        return std::nullopt;
    for (const ShapePiece& piece : a.pieces) {
        moved_ = piece;
        moved_.centre = shift + rotated(piece.centre, turn);
        for (Vec2& point : moved_.points)
            point = shift + rotated(point, turn);
        const Bounds ours = boundsOfPiece(moved_);
        effort_ += b.pieces.size();
        for (const ShapePiece& other : b.pieces) {
            const Bounds theirs = boundsOfPiece(other);
            if (!ours.touches(theirs) || !piecesOverlap(moved_, other))
                continue;
            const Vec2 middle{std::max(ours.min.x, theirs.min.x) + std::min(ours.max.x, theirs.max.x),
                              std::max(ours.min.y, theirs.min.y) + std::min(ours.max.y, theirs.max.y)};
            return ElementOverlap{Overlap::Now, poseOfB.position + rotated(middle / 2, poseOfB.angle),
                                  rotated(shortestWayOut(moved_, other), poseOfB.angle)};
        }
    }
    return std::nullopt;
}

} // namespace topple
