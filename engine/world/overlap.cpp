#include "engine/world/overlap.h"

#include "engine/world/own_shape.h"

namespace topple {
namespace {

bool isUprightBox(Instance instance) {
    return instance.contour().outline.form == Outline::Form::Box && instance[Column::Angle] == 0;
}

bool isCircle(Instance instance) {
    return instance.contour().outline.form == Outline::Form::Ellipse &&
           std::abs(instance.size().x) == std::abs(instance.size().y);
}

double radiusOf(Instance circle) {
    return std::abs(circle.size().x) / 2;
}

Vec2 middleOf(Instance instance) {
    return instance.placement().pointAt({0.5, 0.5});
}

const Polygon& place(const Polygon& fractions, const Placement& placement, Polygon& result) {
    const Vec2 turn = unitVector(placement.angle);
    result.clear();
    for (const Vec2 fraction : fractions)
        result.push_back(placement.position + rotated(scaled(fraction - placement.origin, placement.size), turn));
    return result;
}

template <class Test>
bool anyPiece(Instance instance, Polygon& buffer, Test test) {
    const std::vector<Polygon>& pieces = instance.contour().outline.convexPieces;
    return std::any_of(pieces.begin(), pieces.end(),
                       [&](const Polygon& piece) { return test(place(piece, instance.placement(), buffer)); });
}

bool hasOwnShape(Instance instance) {
    return instance.contour().outline.form == Outline::Form::Own;
}

// An instance's own shape, where the instance stands. Local points are in px from its origin, unturned.
class PlacedShape {
public:
    explicit PlacedShape(Instance instance)
        : shape_(codeOf(*instance.table.blueprint().kind.kind).ownShape(instance)),
          position_(instance.position()),
          turn_(unitVector(instance[Column::Angle])) {}

    Vec2 toLocal(Vec2 point) const { return rotated(point - position_, Vec2{turn_.x, -turn_.y}); }
    Vec2 toLayout(Vec2 local) const { return position_ + rotated(local, turn_); }

    Bounds bounds() const {
        if (shape_->pieces.empty())
            return {position_, position_};
        return mapped(shape_->pieceTree[1], [&](Vec2 local) { return toLayout(local); });
    }

    bool overlapsCircle(Vec2 centre, double radius) const {
        const Vec2 local = toLocal(centre);
        return anyPieceIn({local - Vec2{radius, radius}, local + Vec2{radius, radius}},
                          [&](const Polygon& piece) { return convexOverlapsCircle(piece, local, radius); });
    }

    bool overlapsConvex(const Polygon& points, Polygon& buffer) const {
        Bounds area;
        buffer.clear();
        for (const Vec2 point : points)
            area.include(buffer.emplace_back(toLocal(point)));
        return anyPieceIn(area, [&](const Polygon& piece) { return convexOverlap(piece, buffer); });
    }

    bool overlapsShape(const PlacedShape& other, Polygon& buffer, Polygon& otherBuffer) const {
        return anyPieceIn(mapped(other.bounds(), [&](Vec2 point) { return toLocal(point); }),
                          [&](const Polygon& piece) {
                              buffer.clear();
                              for (const Vec2 local : piece)
                                  buffer.push_back(toLayout(local));
                              return other.overlapsConvex(buffer, otherBuffer);
                          });
    }

private:
    template <class Map>
    static Bounds mapped(const Bounds& box, Map map) {
        Bounds result;
        for (const Vec2 corner : {box.min, Vec2{box.max.x, box.min.y}, box.max, Vec2{box.min.x, box.max.y}})
            result.include(map(corner));
        return result;
    }

    template <class Test>
    bool anyPieceIn(const Bounds& area, const Test& test) const {
        return anyPieceNear(*shape_, [&](const Bounds& box) { return box.touches(area); }, test);
    }

    std::shared_ptr<const OwnShape> shape_;
    Vec2 position_;
    Vec2 turn_;
};

bool overlapWithOwnShape(Instance owner, Instance other, Polygon& buffer, Polygon& otherBuffer) {
    const PlacedShape shape(owner);
    if (hasOwnShape(other))
        return shape.overlapsShape(PlacedShape(other), buffer, otherBuffer);
    if (isCircle(other))
        return shape.overlapsCircle(middleOf(other), radiusOf(other));
    return anyPiece(other, buffer, [&](const Polygon& piece) { return shape.overlapsConvex(piece, otherBuffer); });
}

} // namespace

Bounds boundsOf(Instance instance) {
    const Contour& contour = instance.contour();
    Bounds bounds;
    if (contour.outline.form == Outline::Form::Custom) {
        const Placement placement = instance.placement();
        const Vec2 turn = unitVector(placement.angle);
        for (const Vec2 point : contour.outline.points)
            bounds.include(placement.position + rotated(scaled(point - placement.origin, placement.size), turn));
    } else if (contour.outline.form == Outline::Form::Own) {
        bounds = PlacedShape(instance).bounds();
    } else if (instance[Column::Angle] == 0) {
        const Vec2 corner = instance.position() - scaled(contour.origin, instance.size());
        bounds.include(corner);
        bounds.include(corner + instance.size());
    } else {
        bounds = instance.placement().bounds();
    }
    return bounds;
}

bool containsPoint(Instance instance, Vec2 point) {
    if (hasOwnShape(instance))
        return PlacedShape(instance).overlapsCircle(point, 0);
    const Outline& outline = instance.contour().outline;
    const Vec2 fraction = instance.placement().fractionAt(point);
    if (!isFinite(fraction))
        return false;
    if (outline.form == Outline::Form::Ellipse)
        return length(fraction - Vec2{0.5, 0.5}) <= 0.5;
    return std::any_of(outline.convexPieces.begin(), outline.convexPieces.end(),
                       [&](const Polygon& piece) { return convexOverlapsCircle(piece, fraction, 0); });
}

bool OverlapTester::overlap(Instance a, Instance b) {
    if (isUprightBox(a) && isUprightBox(b))
        return true;
    steps_ += hasOwnShape(a) ? 60U : 10U;
    if (isCircle(a) && isCircle(b))
        return length(middleOf(a) - middleOf(b)) <= radiusOf(a) + radiusOf(b);
    if (hasOwnShape(a))
        return overlapWithOwnShape(a, b, first_, second_);
    if (isCircle(a) || hasOwnShape(b))
        return overlap(b, a);
    return anyPiece(a, first_, [&](const Polygon& ofA) {
        steps_ += 5 + ofA.size();
        if (isCircle(b))
            return convexOverlapsCircle(ofA, middleOf(b), radiusOf(b));
        return anyPiece(b, second_, [&](const Polygon& ofB) {
            steps_ += 5 + ofA.size() * ofB.size() / 2;
            return convexOverlap(ofA, ofB);
        });
    });
}

} // namespace topple
