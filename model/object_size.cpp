#include "model/object_size.h"

#include "model/body_elements.h"

namespace topple {
namespace {

Vec2 sidesOf(Vec2 size) {
    return {std::clamp(std::abs(size.x), kSmallestBody, kLargestBody),
            std::clamp(std::abs(size.y), kSmallestBody, kLargestBody)};
}

double toFourDecimals(double number) {
    return std::round(number * 1e4) / 1e4;
}

void scaleElement(BodyElement& element, Vec2 from, Vec2 to) {
    const Vec2 factors{to.x / from.x, to.y / from.y};
    const auto scale = [&](Vec2& point) {
        point = {toFourDecimals(point.x * factors.x), toFourDecimals(point.y * factors.y)};
    };
    // A turned box that is stretched is no box any more.
    if (element.shape == BodyElement::Shape::Box && std::fmod(element.angle, 180) != 0 &&
        std::abs(factors.x - factors.y) > 1e-9) {
        element.points = element.outline();
        element.at = {};
        element.shape = BodyElement::Shape::Outline;
    }
    scale(element.at);
    scale(element.size);
    std::for_each(element.points.begin(), element.points.end(), scale);
    // By the shorter side, so that setting the width and then the height does the same as setting both.
    element.radius = toFourDecimals(element.radius * std::min(to.x, to.y) / std::min(from.x, from.y));
}

} // namespace

void resizeObject(ObjectType& object, Vec2 size) {
    const Vec2 from = sidesOf(std::exchange(object.size, size));
    for (Behavior& behavior : object.behaviors) {
        const Data holder = behavior.properties;
        Result<std::vector<BodyElement>> elements =
            tryReading([&] { return readBodyElements(FieldReader({holder, {}}).list("elements")); });
        if (!sameName(behavior.kind, "Physics") || !elements || elements->empty() || from == sidesOf(size))
            continue;
        for (BodyElement& element : *elements)
            scaleElement(element, from, sidesOf(size));
        behavior.properties.set("elements", bodyElementsData(*elements));
    }
}

} // namespace topple
