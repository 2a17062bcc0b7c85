#include "editor/body/shape_geometry.h"

#include "editor/layout/grid.h"
#include "editor/layout/view_transform.h"
#include "model/check_shapes.h"

namespace topple {
namespace {

bool isRound(const BodyElement& element) {
    return element.shape == BodyElement::Shape::Circle;
}

bool encloses(const Polygon& points, Vec2 place) {
    bool isInside = false;
    for (size_t index = 0; index < points.size(); ++index) {
        const Vec2 from = points[index];
        const Vec2 to = points[(index + 1) % points.size()];
        if ((from.y > place.y) != (to.y > place.y) && (cross(to - from, place - from) > 0) == (to.y > from.y))
            isInside = !isInside;
    }
    return isInside;
}

bool isHit(const BodyElement& element, Vec2 place, double reach) {
    if (isRound(element))
        return length(place - element.at) <= std::abs(element.radius) + reach;
    const Polygon points = element.outline();
    return encloses(points, place) || nearestEdge(points, place).distance <= reach;
}

} // namespace

Bounds boundsAround(const Polygon& points) {
    Bounds bounds;
    for (const Vec2 point : points)
        bounds.include(point);
    return bounds;
}

Vec2 nearestOnSegment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 edge = to - from;
    return dot(edge, edge) > 0 ? from + edge * std::clamp(dot(point - from, edge) / dot(edge, edge), 0.0, 1.0) : from;
}

std::optional<size_t> cornerNear(const Polygon& points, Vec2 place, double reach) {
    std::optional<size_t> nearest;
    for (size_t index = 0; index < points.size(); ++index) {
        if (const double distance = length(points[index] - place); distance <= reach) {
            reach = distance;
            nearest = index;
        }
    }
    return nearest;
}

EdgePlace nearestEdge(const Polygon& points, Vec2 place) {
    EdgePlace nearest;
    for (size_t index = 0; index < points.size(); ++index) {
        const Vec2 point = nearestOnSegment(place, points[index], points[(index + 1) % points.size()]);
        if (length(point - place) < nearest.distance)
            nearest = {index + 1, point, length(point - place)};
    }
    return nearest;
}

std::optional<Message> faultOfElement(const BodyElement& element) {
    std::vector<Problem> problems;
    checkElementShape({problems, {}}, element);
    return problems.empty() ? std::nullopt : std::optional(problems.front().cause);
}

Bounds boundsOfElement(const BodyElement& element) {
    const Vec2 reach = Vec2{1, 1} * (isRound(element) ? element.radius : 0);
    const Polygon points = element.outline();
    return boundsAround(points.empty() ? Polygon{element.at - reach, element.at + reach} : points);
}

Vec2 heartOf(const BodyElement& element) {
    const Vec2 middle = centreOf(boundsOfElement(element));
    if (element.shape != BodyElement::Shape::Outline)
        return middle;
    // The middle of the widest stretch of the level line through it.
    const Polygon points = element.outline();
    std::vector<double> crossings;
    for (size_t index = 0; index < points.size(); ++index) {
        const Vec2 from = points[index];
        const Vec2 to = points[(index + 1) % points.size()];
        if ((from.y > middle.y) != (to.y > middle.y))
            crossings.push_back(from.x + (to.x - from.x) * (middle.y - from.y) / (to.y - from.y));
    }
    std::sort(crossings.begin(), crossings.end());
    Vec2 heart = middle;
    double widest = 0;
    for (size_t index = 0; index + 1 < crossings.size(); index += 2) {
        if (const double width = crossings[index + 1] - crossings[index]; width > widest) {
            widest = width;
            heart.x = crossings[index] + width / 2;
        }
    }
    return heart;
}

std::optional<size_t> elementAt(const std::vector<BodyElement>& elements, Vec2 place, double reach,
                                std::optional<size_t> favorite) {
    std::optional<size_t> found;
    double least = HUGE_VAL;
    for (size_t index = 0; index < elements.size(); ++index) {
        const Vec2 size = boundsOfElement(elements[index]).size();
        const double area = tidy(size.x * size.y);
        if (isHit(elements[index], place, reach) && (area < least || (area == least && found != favorite))) {
            least = area;
            found = index;
        }
    }
    return found;
}

Placement frameOfBox(const BodyElement& box) {
    return {.position = box.at, .size = {std::abs(box.size.x), std::abs(box.size.y)}, .angle = box.angle};
}

void pullBox(BodyElement& box, Vec2 held, Vec2 distance, bool keepsProportions) {
    const Placement before = frameOfBox(box);
    const Vec2 pull = held * 2 - Vec2{1, 1};
    Vec2 growth = scaled(rotated(distance, -box.angle), pull);
    if (keepsProportions && before.size.x > 0 && before.size.y > 0)
        growth = before.size *
                 (std::abs(growth.x) > std::abs(growth.y) ? growth.x / before.size.x : growth.y / before.size.y);
    const Vec2 size = before.size + growth;
    box.size = tidy({std::max(size.x, kSmallestBody), std::max(size.y, kSmallestBody)});
    box.at = tidy(box.at + rotated(scaled(box.size - before.size, pull) / 2, box.angle));
}

void resizeOutline(BodyElement& outline, Vec2 size) {
    const Bounds bounds = boundsAround(outline.points);
    const Vec2 before = bounds.size();
    const Vec2 growth{before.x > 0 ? size.x / before.x : 1, before.y > 0 ? size.y / before.y : 1};
    for (Vec2& point : outline.points)
        point = tidy(centreOf(bounds) + scaled(point - centreOf(bounds), growth));
}

BodyElement elementFromPoints(Polygon points) {
    for (Vec2& point : points)
        point = tidy(point);
    const Bounds bounds = boundsAround(points);
    const double area = bounds.size().x * bounds.size().y;
    if (points.size() == 4 && area > 0 && std::abs(signedArea(points)) > area * (1 - 1e-9))
        return {.at = tidy(centreOf(bounds)), .size = tidy(bounds.size())};
    return {.shape = BodyElement::Shape::Outline, .points = std::move(points)};
}

} // namespace topple
