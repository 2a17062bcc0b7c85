#include "model/body_elements.h"

namespace topple {
namespace {

BodyElement readBodyElement(const Located& json) {
    enum class Shape { Box, Circle, Outline };
    FieldReader reader(json);
    BodyElement element;
    const auto shape = static_cast<Shape>(reader.choice("shape", {"box", "circle", "polygon"}));
    element.centre = reader.pair("at", {});
    reader.text("name");
    if (shape == Shape::Circle) {
        element.radius = reader.number("radius", 16);
    } else if (shape == Shape::Box) {
        const Placement box{element.centre, reader.pair("size", {32, 32}), {0.5, 0.5}, reader.number("angle", 0)};
        element.points = {box.pointAt({0, 0}), box.pointAt({1, 0}), box.pointAt({1, 1}), box.pointAt({0, 1})};
    } else {
        for (const Vec2 point : readPolygon(reader, "points"))
            element.points.push_back(element.centre + point);
        if (element.points.empty())
            json.reject({TR("Files", "“{0}” is missing."), std::string("points")});
    }
    element.unknown = reader.rest();
    return element;
}

} // namespace

std::vector<BodyElement> readBodyElements(const std::vector<Located>& list) {
    std::vector<BodyElement> elements;
    elements.reserve(list.size());
    for (const Located& json : list)
        elements.push_back(readBodyElement(json));
    return elements;
}

Polygon readPolygon(FieldReader& owner, std::string_view key) {
    constexpr double kFarthest = 1e9;
    Polygon points;
    for (const Located& json : owner.list(key)) {
        const auto point = asPair(json.data);
        if (!point || length(*point) > kFarthest)
            json.rejectAsNot(TR("Files", "two numbers, such as [32, 32]"));
        points.push_back(*point);
    }
    if (!points.empty() && convexHull(points).size() < 3)
        owner.take(key).reject(TR("Files", "A polygon needs three points that are not on one line."));
    return points;
}

} // namespace topple
