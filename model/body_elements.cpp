#include "model/body_elements.h"

#include <array>

namespace topple {
namespace {

constexpr std::array kShapeIds{"box", "circle", "polygon"};

template <class Value>
std::optional<Value> ifGiven(FieldReader& reader, std::string_view key, Value value) {
    return reader.take(key).data.isNull() ? std::nullopt : std::optional(std::move(value));
}

BodyElement readBodyElement(const Located& json) {
    FieldReader reader(json);
    BodyElement element;
    element.name = reader.text("name");
    element.shape = static_cast<BodyElement::Shape>(reader.choice("shape", {kShapeIds.begin(), kShapeIds.end()}));
    element.at = reader.pair("at", {});
    if (element.shape == BodyElement::Shape::Circle) {
        element.radius = reader.number("radius", element.radius);
    } else if (element.shape == BodyElement::Shape::Box) {
        element.size = reader.pair("size", element.size);
        element.angle = reader.number("angle", 0);
    } else {
        if (!reader.has("points"))
            json.reject({TR("Files", "“{0}” is missing."), std::string("points")});
        element.points = readPoints(reader, "points");
    }
    element.isEnabled = reader.flag("enabled", true);
    element.filter = ifGiven(reader, "filter", reader.text("filter"));
    element.isSensor = ifGiven(reader, "sensor", reader.flag("sensor", false));
    element.density = ifGiven(reader, "density", reader.number("density", 0));
    element.friction = ifGiven(reader, "friction", reader.number("friction", 0));
    element.elasticity = ifGiven(reader, "elasticity", reader.number("elasticity", 0));
    element.unknown = reader.rest();
    return element;
}

Data bodyElementData(const BodyElement& element) {
    const BodyElement defaults;
    Fields fields;
    appendUnless(fields, "name", element.name, "");
    fields.append("shape", kShapeIds.at(static_cast<size_t>(element.shape)));
    appendUnless(fields, "at", element.at, defaults.at);
    if (element.shape == BodyElement::Shape::Circle) {
        fields.append("radius", element.radius);
    } else if (element.shape == BodyElement::Shape::Box) {
        fields.append("size", element.size);
        appendUnless(fields, "angle", element.angle, 0);
    } else {
        fields.append("points", Data::fromPoints(element.points));
    }
    appendUnless(fields, "enabled", element.isEnabled, true);
    const auto appendGiven = [&](const char* key, const auto& value) {
        if (value)
            fields.append(key, *value);
    };
    appendGiven("filter", element.filter);
    appendGiven("sensor", element.isSensor);
    appendGiven("density", element.density);
    appendGiven("friction", element.friction);
    appendGiven("elasticity", element.elasticity);
    fields.appendAll(element.unknown);
    return fields;
}

ImagePoint readImagePoint(const Located& json) {
    FieldReader reader(json);
    ImagePoint point;
    point.name = reader.text("name");
    point.at = reader.pair("at", point.at);
    point.unknown = reader.rest();
    return point;
}

Data imagePointData(const ImagePoint& point) {
    Fields fields;
    appendUnless(fields, "name", point.name, "");
    fields.append("at", point.at);
    fields.appendAll(point.unknown);
    return fields;
}

template <class Item, class Convert>
auto eachConverted(const std::vector<Item>& items, Convert convert) {
    std::vector<decltype(convert(items.front()))> converted;
    converted.reserve(items.size());
    std::transform(items.begin(), items.end(), std::back_inserter(converted), convert);
    return converted;
}

} // namespace

Polygon BodyElement::outline() const {
    if (shape == Shape::Box) {
        const Placement box{at, size, {0.5, 0.5}, angle};
        return {box.pointAt({0, 0}), box.pointAt({1, 0}), box.pointAt({1, 1}), box.pointAt({0, 1})};
    }
    return shape == Shape::Circle ? Polygon() : eachConverted(points, [this](Vec2 point) { return at + point; });
}

std::vector<BodyElement> readBodyElements(const std::vector<Located>& list) {
    return eachConverted(list, readBodyElement);
}

std::vector<BodyElement> bodyElementsOf(const Data& value) {
    return eachConverted(value.list(), [](const Data& json) { return readBodyElement({json, {}}); });
}

Data bodyElementsData(const std::vector<BodyElement>& elements) {
    return eachConverted(elements, bodyElementData);
}

std::vector<ImagePoint> readImagePoints(const std::vector<Located>& list) {
    return eachConverted(list, readImagePoint);
}

std::vector<ImagePoint> imagePointsOf(const Data& value) {
    return eachConverted(value.list(), [](const Data& json) { return readImagePoint({json, {}}); });
}

Data imagePointsData(const std::vector<ImagePoint>& points) {
    return eachConverted(points, imagePointData);
}

Polygon readPoints(FieldReader& owner, std::string_view key) {
    return eachConverted(owner.list(key), [](const Located& json) {
        const auto point = asPair(json.data);
        if (!point)
            json.rejectAsNot(TR("Files", "two numbers, such as [32, 32]"));
        return *point;
    });
}

} // namespace topple
