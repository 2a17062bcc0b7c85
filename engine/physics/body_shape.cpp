#include "engine/physics/body_shape.h"

#include "base/portable_math.h"

namespace topple {
namespace {

constexpr size_t kMostPointsInBox2D = 8;

Vec2 clampedSize(Vec2 size) {
    const auto side = [](double given) {
        return std::copysign(std::clamp(std::abs(given), kSmallestBody, kLargestBody), given);
    };
    return {side(size.x), side(size.y)};
}

Vec2 clampedPoint(Vec2 point) {
    const auto within = [](double given) {
        return std::isnan(given) ? 0 : std::clamp(given, -kLargestBody, kLargestBody);
    };
    return {within(point.x), within(point.y)};
}

ElementShape circleElement(Vec2 centre, double radius) {
    const ShapePiece disc{{}, centre, radius};
    return {{disc}, {disc}};
}

// It is split as drawn, where points that are on one line still are exactly.
ElementShape polygonElement(Polygon points, Vec2 origin, Vec2 scale) {
    std::transform(points.begin(), points.end(), points.begin(), clampedPoint);
    const auto placed = [&](Polygon polygon) {
        for (Vec2& point : polygon)
            point = scaled(point - origin, scale);
        return ShapePiece{std::move(polygon)};
    };
    ElementShape element;
    for (Polygon& piece : convexPieces(points, kMostPointsInBox2D))
        element.pieces.push_back(placed(std::move(piece)));
    if (!element.pieces.empty())
        element.outlines.push_back(placed(isSimple(points) ? std::move(points) : convexHull(std::move(points))));
    return element;
}

void measure(ElementShape& element) {
    for (const ShapePiece& piece : element.pieces) {
        if (piece.points.empty()) {
            const double squared = piece.radius * piece.radius;
            element.area.add({portable::kPi * squared, piece.centre, squared / 2});
            element.bounds.include(piece.centre - Vec2{piece.radius, piece.radius});
            element.bounds.include(piece.centre + Vec2{piece.radius, piece.radius});
        }
        for (const Vec2 point : piece.points)
            element.bounds.include(point);
        for (size_t index = 1; index + 1 < piece.points.size(); ++index) {
            const Vec2 a = piece.points[0];
            const Vec2 b = piece.points[index];
            const Vec2 c = piece.points[index + 1];
            element.area.add({std::abs(cross(b - a, c - a)) / 2, (a + b + c) / 3,
                              (dot(b - a, b - a) + dot(c - b, c - b) + dot(a - c, a - c)) / 36});
        }
    }
}

void scalePieces(std::vector<ShapePiece>& pieces, Vec2 scale, double radiusScale, bool& wasClamped) {
    const auto place = [&](Vec2 given) {
        const Vec2 point = scaled(given, scale);
        wasClamped = wasClamped || clampedPoint(point) != point;
        return clampedPoint(point);
    };
    for (ShapePiece& piece : pieces) {
        std::transform(piece.points.begin(), piece.points.end(), piece.points.begin(), place);
        if (!piece.points.empty())
            continue;
        const double radius = piece.radius * radiusScale;
        piece.centre = place(piece.centre);
        piece.radius = std::clamp(radius, kSmallestBody / 4, kLargestBody);
        wasClamped = wasClamped || piece.radius != radius;
    }
}

BodyShape scaledShape(std::vector<ElementShape> elements, Vec2 scale, double radiusScale) {
    BodyShape shape{std::move(elements)};
    for (ElementShape& element : shape.elements) {
        scalePieces(element.outlines, scale, radiusScale, shape.wasClamped);
        scalePieces(element.pieces, scale, radiusScale, shape.wasClamped);
        measure(element);
        for (const ShapePiece& piece : element.pieces) {
            shape.bounds.include(element.bounds.min);
            shape.bounds.include(element.bounds.max);
            shape.reach = std::max(shape.reach, length(piece.centre) + piece.radius);
            for (const Vec2 point : piece.points)
                shape.reach = std::max(shape.reach, length(point));
        }
    }
    if (shape.reach == 0)
        shape.bounds.include({});
    return shape;
}

BodyShape terrainShape(const OwnShape& own) {
    ElementShape element;
    for (const auto& [polygons, pieces] :
         {std::pair{&own.boundaries, &element.outlines}, std::pair{&own.pieces, &element.pieces}})
        for (const Polygon& polygon : *polygons)
            if (polygon.size() >= 3)
                pieces->push_back({polygon});
    BodyShape shape = scaledShape({std::move(element)}, {1, 1}, 1);
    shape.isTerrain = true;
    return shape;
}

} // namespace

void Spread::add(const Spread& more) {
    if (amount == 0) {
        *this = more;
        return;
    }
    const double share = more.amount / (amount + more.amount);
    const Vec2 apart = more.centre - centre;
    gyrationSquared += share * (more.gyrationSquared - gyrationSquared + (1 - share) * dot(apart, apart));
    centre = centre + apart * share;
    amount += more.amount;
}

double BodyShape::area() const {
    double sum = 0;
    for (const ElementShape& element : elements)
        sum += element.area.amount;
    return std::max(sum, 0.01);
}

BodyGeometry::BodyGeometry(const Blueprint& blueprint, std::vector<BodyElement> elements)
    : elements_(std::move(elements)) {
    if (elements_.empty())
        return;
    const Vec2 size = clampedSize(blueprint.object.size);
    drawnSize_ = {std::abs(size.x), std::abs(size.y)};
    const Vec2 perPixel{1 / drawnSize_.x, 1 / drawnSize_.y};
    UnitElements& unit = units_[{0, ShapeChoice::Outline}];
    for (const BodyElement& element : elements_)
        unit.push_back(element.shape == BodyElement::Shape::Circle
                           ? circleElement(scaled(element.at, perPixel), std::abs(element.radius))
                           : polygonElement(element.outline(), {}, perPixel));
}

const BodyGeometry::UnitElements& BodyGeometry::unitShape(const Blueprint& blueprint, size_t contour,
                                                          ShapeChoice choice) const {
    UnitElements& unit = units_[{contour, choice}];
    if (!unit.empty())
        return unit;
    const Contour& drawn = blueprint.contours[contour];
    if (choice == ShapeChoice::Circle)
        unit.push_back(circleElement(Vec2{0.5, 0.5} - drawn.origin, 0.5));
    else
        unit.push_back(
            polygonElement(choice == ShapeChoice::Box ? Outline().points : drawn.outline.points, drawn.origin, {1, 1}));
    return unit;
}

const SharedShape& BodyGeometry::shapeFor(Instance self, BodyFrame frame, ShapeChoice choice) const {
    constexpr size_t kMostKept = 4096;
    const KindCode& kind = codeOf(*self.table.blueprint().kind.kind);
    if (!elements_.empty())
        choice = ShapeChoice::Outline;
    const auto own =
        kind.ownShape && elements_.empty() && choice == ShapeChoice::Outline ? kind.ownShape(self) : nullptr;
    const std::tuple key{frame.size.x, frame.size.y, frame.contour, choice, own.get()};
    if (const auto found = made_.find(key); found != made_.end())
        return found->second.shape;
    ++shapesMade_;
    if (made_.size() == kMostKept)
        made_.clear();
    // Terrain is large, so what its kind has let go of goes at once.
    if (own)
        std::erase_if(made_, [](const auto& kept) { return kept.second.source.use_count() == 1; });
    return (made_[key] = {std::make_shared<BodyShape>(own ? terrainShape(*own)
                                                          : sizedShape(self.table.blueprint(), frame, choice)),
                          own})
        .shape;
}

BodyShape BodyGeometry::sizedShape(const Blueprint& blueprint, BodyFrame frame, ShapeChoice choice) const {
    // Adding 0 makes -0 into 0, which the shapes that are kept cannot tell apart.
    const Vec2 scale = clampedSize(frame.size + Vec2{});
    const bool isRound = elements_.empty() && blueprint.contours[frame.contour].outline.form == Outline::Form::Ellipse;
    if (choice == ShapeChoice::Outline && isRound && std::abs(scale.x) == std::abs(scale.y))
        choice = ShapeChoice::Circle;
    // A circle stays one, and follows the axis that is scaled less.
    const double radiusScale = std::min(std::abs(scale.x) / drawnSize_.x, std::abs(scale.y) / drawnSize_.y);
    BodyShape shape = scaledShape(unitShape(blueprint, frame.contour, choice), scale, radiusScale);
    shape.wasClamped = shape.wasClamped || scale != frame.size;
    return shape;
}

} // namespace topple
