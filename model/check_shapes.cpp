#include "model/check_shapes.h"

namespace topple {
namespace {

constexpr double kSmallestShape = 1;

Bounds boundsOfShape(const Polygon& points) {
    Bounds bounds;
    for (const Vec2 point : points)
        bounds.include(point);
    return bounds;
}

double reachOf(const Bounds& bounds) {
    return std::max({-bounds.min.x, -bounds.min.y, bounds.max.x, bounds.max.y});
}

// Decimal points on one line are seldom exactly so in binary, hence the tolerance.
bool isFlat(Polygon points) {
    constexpr double kRoundingError = 1e-12;
    const double reach = reachOf(boundsOfShape(points));
    if (points.size() < 3 || reach == 0)
        return true;
    if (!std::isfinite(reach))
        return false;
    for (Vec2& point : points)
        point = point / reach;
    const double extent = length(boundsOfShape(points).size());
    return signedArea(convexHull(std::move(points))) <= kRoundingError * extent;
}

bool repeatsAPoint(Polygon points) {
    std::sort(points.begin(), points.end(), [](Vec2 a, Vec2 b) { return a.x < b.x || (a.x == b.x && a.y < b.y); });
    return std::adjacent_find(points.begin(), points.end()) != points.end();
}

std::optional<Phrase> faultInExtent(const Bounds& bounds, Vec2 size) {
    if (reachOf(bounds) > kLargestBody)
        return TR("Checker", "The shape reaches more than 1,000,000 px from its origin, and is cut down to that.");
    if (std::min(std::abs(size.x), std::abs(size.y)) < kSmallestShape)
        return TR("Checker", "The shape is less than 1 px across, which is too small to collide reliably.");
    return std::nullopt;
}

std::optional<Phrase> faultInOutline(const Polygon& points) {
    const Bounds bounds = boundsOfShape(points);
    if (const auto fault = faultInExtent(bounds, bounds.size()))
        return fault;
    if (!isSimple(points))
        return TR("Checker", "The polygon crosses itself, so its outer boundary is used instead.");
    if (repeatsAPoint(points))
        return TR("Checker", "The polygon has two points in the same place. It still works as drawn.");
    return std::nullopt;
}

std::optional<Phrase> faultInElement(const BodyElement& element) {
    if (element.shape == BodyElement::Shape::Circle) {
        const Vec2 corner{std::abs(element.radius), std::abs(element.radius)};
        return faultInExtent({element.at - corner, element.at + corner}, corner * 2);
    }
    const bool isBox = element.shape == BodyElement::Shape::Box;
    if (isBox ? element.size.x == 0 || element.size.y == 0 : isFlat(element.points))
        return TR("Checker", "The shape is flat: it encloses nothing, so it is left out of the body.");
    return isBox ? faultInExtent(boundsOfShape(element.outline()), element.size) : faultInOutline(element.outline());
}

} // namespace

void checkElementShape(const Reporter& report, const BodyElement& element) {
    if (const auto fault = faultInElement(element))
        report.add(Severity::Warning, *fault);
}

void checkCollisionPolygon(const Reporter& report, const Polygon& fractions, Vec2 size) {
    if (fractions.empty())
        return;
    Polygon points = fractions;
    for (Vec2& point : points)
        point = scaled(point, size);
    if (isFlat(fractions))
        report.add(
            Severity::Warning,
            TR("Checker", "The polygon is flat: it encloses nothing, so the sprite's own shape is used instead."));
    else if (const auto fault = faultInOutline(points))
        report.add(Severity::Warning, *fault);
}

} // namespace topple
