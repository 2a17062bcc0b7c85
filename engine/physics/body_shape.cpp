#include "engine/physics/body_shape.h"

#include "base/portable_math.h"
#include "model/body_elements.h"

namespace topple {
namespace {

constexpr size_t kMostPointsInBox2D = 8;

double clampedSide(double side) {
    return std::copysign(std::clamp(std::abs(side), kSmallestBody, kLargestBody), side);
}

void addPolygon(UnitShape& shape, Polygon points) {
    for (Polygon& piece : convexPieces(points, kMostPointsInBox2D))
        shape.pieces.push_back({std::move(piece)});
    shape.outlines.push_back({isSimple(points) ? std::move(points) : convexHull(std::move(points))});
}

UnitShape polygonShape(Polygon fractions, Vec2 origin) {
    for (Vec2& point : fractions)
        point = point - origin;
    UnitShape shape;
    addPolygon(shape, std::move(fractions));
    return shape;
}

UnitShape shapeOfElements(const Data& elements, Vec2 size) {
    const Vec2 perPixel{1 / size.x, 1 / size.y};
    UnitShape shape;
    for (BodyElement& element : bodyElementsOf(elements)) {
        element.points = element.outline();
        for (Vec2& point : element.points)
            point = scaled(point, perPixel);
        if (element.points.empty()) {
            shape.pieces.push_back({{}, scaled(element.at, perPixel), std::abs(element.radius)});
            shape.outlines.push_back(shape.pieces.back());
        } else {
            addPolygon(shape, std::move(element.points));
        }
    }
    return shape;
}

double areaOfCircle(double radius) {
    return portable::kPi * radius * radius;
}

} // namespace

BodyGeometry prepareGeometry(const Blueprint& blueprint, const Data& elements) {
    if (!elements.list().empty()) {
        const Vec2 size{std::abs(clampedSide(blueprint.object.size.x)), std::abs(clampedSide(blueprint.object.size.y))};
        const UnitShape shape = shapeOfElements(elements, size);
        return {{shape, shape, shape}, std::nullopt, size};
    }
    const ShapePiece disc{{}, Vec2{0.5, 0.5} - blueprint.origin, 0.5};
    const UnitShape circle{{disc}, {disc}};
    BodyGeometry geometry{{polygonShape(blueprint.outline.points, blueprint.origin),
                           polygonShape(Outline().points, blueprint.origin), circle}};
    if (blueprint.outline.form == Outline::Form::Ellipse)
        geometry.whenSquare = circle;
    return geometry;
}

SizedShape::SizedShape(const BodyGeometry& geometry, ShapeChoice choice, Vec2 size)
    : unit_(&geometry.byChoice[static_cast<size_t>(choice)]),
      size_{clampedSide(size.x), clampedSide(size.y)},
      wasClamped_(size_ != size) {
    const Vec2 reference = geometry.elementsSize.value_or(Vec2{1, 1});
    radiusScale_ = std::min(std::abs(size_.x) / reference.x, std::abs(size_.y) / reference.y);
    if (choice == ShapeChoice::Outline && geometry.whenSquare && std::abs(size_.x) == std::abs(size_.y))
        unit_ = &*geometry.whenSquare;
}

double SizedShape::area() const {
    double area = 0;
    for (const ShapePiece& piece : unit_->pieces)
        area += std::abs(signedArea(piece.points) * size_.x * size_.y) + areaOfCircle(piece.radius * radiusScale_);
    return std::clamp(area, 0.01, kLargestBody * kLargestBody);
}

std::vector<ShapePiece> SizedShape::sized(std::vector<ShapePiece> pieces) const {
    const auto place = [this](Vec2 fraction) {
        const Vec2 point = scaled(fraction, size_);
        return Vec2{std::clamp(point.x, -kLargestBody, kLargestBody), std::clamp(point.y, -kLargestBody, kLargestBody)};
    };
    for (ShapePiece& piece : pieces) {
        std::transform(piece.points.begin(), piece.points.end(), piece.points.begin(), place);
        piece.centre = place(piece.centre);
        piece.radius = std::min(piece.radius * radiusScale_, kLargestBody);
    }
    return pieces;
}

Balance balanceOf(const std::vector<ShapePiece>& pieces) {
    double area = 0;
    Vec2 moment;
    double inertia = 0; // About (0, 0).
    const auto add = [&](double partArea, Vec2 centre, double gyrationSquared) {
        area += partArea;
        moment = moment + centre * partArea;
        inertia += partArea * (gyrationSquared + dot(centre, centre));
    };
    for (const ShapePiece& piece : pieces) {
        add(areaOfCircle(piece.radius), piece.centre, piece.radius * piece.radius / 2);
        for (size_t index = 1; index + 1 < piece.points.size(); ++index) {
            const Vec2 a = piece.points[0];
            const Vec2 b = piece.points[index];
            const Vec2 c = piece.points[index + 1];
            add(std::abs(cross(b - a, c - a)) / 2, (a + b + c) / 3,
                (dot(b - a, b - a) + dot(c - b, c - b) + dot(a - c, a - c)) / 36);
        }
    }
    if (!(area > 0))
        return {};
    const Vec2 centre = moment / area;
    return {centre, std::max(inertia / area - dot(centre, centre), 0.1)};
}

} // namespace topple
