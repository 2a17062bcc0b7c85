#include "editor/layout/hit_test.h"

#include <ranges>

namespace topple {
namespace {

constexpr double kSmallestTarget = 10; // On the screen.

} // namespace

std::optional<PicturedInstance> instanceAt(const ScenePicture& picture, Vec2 point, double zoom,
                                           const HollowTest& isHollow) {
    const Vec2 reach = Vec2{kSmallestTarget, kSmallestTarget} / (2 * zoom);
    const Bounds nearby{point - reach * 2, point + reach * 2};
    for (const PicturedInstance& instance : std::views::reverse(picture.instances))
        if (instance.bounds.touches(nearby) && !instance.isLocked &&
            isWithin(grownTo(instance.placement, kSmallestTarget / zoom), point) &&
            !isHollow(instance, {point - reach, point + reach}))
            return instance;
    return std::nullopt;
}

InstanceIds instancesTouching(const ScenePicture& picture, const Bounds& area, const HollowTest& isHollow) {
    const Polygon band = cornersOf(grownTo({.position = area.min, .size = area.size(), .origin = {0, 0}}, 1));
    InstanceIds ids;
    for (const PicturedInstance& instance : picture.instances)
        if (instance.bounds.touches(area) && !instance.isLocked &&
            (isWithin(area, instance.bounds) || convexOverlap(band, cornersOf(grownTo(instance.placement, 1)))) &&
            !isHollow(instance, area))
            ids.push_back(instance.id);
    return ids;
}

bool isWithin(const Placement& placement, Vec2 point) {
    const Vec2 fraction = placement.fractionAt(point);
    return fraction.x >= 0 && fraction.x <= 1 && fraction.y >= 0 && fraction.y <= 1;
}

bool isWithin(const Bounds& outer, const Bounds& inner) {
    return outer.touches({inner.min, inner.min}) && outer.touches({inner.max, inner.max});
}

Polygon cornersOf(const Placement& placement) {
    return {placement.pointAt({0, 0}), placement.pointAt({1, 0}), placement.pointAt({1, 1}), placement.pointAt({0, 1})};
}

Placement grownTo(const Placement& placement, double side) {
    const auto grown = [side](double extent) { return extent < 0 ? std::min(extent, -side) : std::max(extent, side); };
    return {.position = placement.pointAt({0.5, 0.5}),
            .size = {grown(placement.size.x), grown(placement.size.y)},
            .angle = placement.angle};
}

Bounds boundsOf(const std::vector<PicturedInstance>& instances) {
    Bounds all;
    for (const PicturedInstance& instance : instances)
        for (const Vec2 corner : cornersOf(instance.placement))
            all.include(corner);
    return all;
}

} // namespace topple
