#include "player/render/item_frame.h"

namespace topple {
namespace {

constexpr double kLongestUncut = 8192; // Device pixels.
constexpr double kSightMargin = 2;     // Device pixels: room for smooth edges.
constexpr double kSmallestTile = 0.25;

bool hasResource(const DrawItem& item, const DrawList& list) {
    switch (item.figure) {
    case Figure::Polygons:
        return item.resource < list.polygonSets.size();
    case Figure::Image:
    case Figure::TiledImage:
        return item.resource < list.images.size();
    case Figure::Text:
        return item.resource < list.texts.size();
    default:
        return true;
    }
}

} // namespace

Bounds ItemFrame::localArea(const Sight& sight) const {
    const Vec2 middle = (sight.area.min + sight.area.max) / 2 - corner;
    const Vec2 half = sight.area.size() / 2 + Vec2{kSightMargin, kSightMargin} / sight.scale;
    const auto reachAlong = [half](Vec2 axis) { return std::abs(axis.x) * half.x + std::abs(axis.y) * half.y; };
    const Vec2 centre{dot(middle, across), dot(middle, down)};
    const Vec2 reach{reachAlong(across), reachAlong(down)};
    return {centre - reach, centre + reach};
}

std::optional<Bounds> ItemFrame::visiblePart(Bounds content, const Sight& sight) const {
    const Bounds area = localArea(sight);
    if (!(content.size().x > 0 && content.size().y > 0) || !content.touches(area))
        return std::nullopt;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (content.size().*axis * sight.scale > kLongestUncut) {
            content.min.*axis = std::max(content.min.*axis, area.min.*axis);
            content.max.*axis = std::min(content.max.*axis, area.max.*axis);
        }
    }
    return content;
}

bool isWithinReach(Vec2 point) {
    return std::abs(point.x) <= kFarthestDrawn && std::abs(point.y) <= kFarthestDrawn;
}

Bounds overlapOf(const Bounds& a, const Bounds& b) {
    return {{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
            {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}};
}

Bounds snappedOut(const Bounds& area, double scale) {
    return {Vec2{std::floor(area.min.x * scale), std::floor(area.min.y * scale)} / scale,
            Vec2{std::ceil(area.max.x * scale), std::ceil(area.max.y * scale)} / scale};
}

std::optional<ItemFrame> frameOf(const DrawItem& item, const DrawLayer& layer, const DrawList& list) {
    const Placement& placement = item.placement;
    if (!(item.opacity > 0) || !hasResource(item, list) || !std::isfinite(placement.angle) ||
        !isWithinReach(placement.size))
        return std::nullopt;
    const Vec2 turn = unitVector(placement.angle);
    const Vec2 corner = placement.position - layer.scroll - rotated(scaled(placement.origin, placement.size), turn);
    if (!isWithinReach(corner))
        return std::nullopt;
    return ItemFrame{.corner = corner,
                     .across = turn * (placement.size.x < 0 ? -1 : 1),
                     .down = Vec2{-turn.y, turn.x} * (placement.size.y < 0 ? -1 : 1),
                     .size = {std::abs(placement.size.x), std::abs(placement.size.y)}};
}

Bounds contentOf(const DrawItem& item, const ItemFrame& frame, const DrawList& list) {
    if (item.figure != Figure::Polygons)
        return {{}, frame.size};
    Bounds content;
    for (const Polygon& piece : list.polygonSets[item.resource]) {
        for (const Vec2 fraction : piece) {
            const Vec2 point = scaled(fraction, frame.size);
            if (!isWithinReach(point))
                return {};
            content.include(point);
        }
    }
    return content;
}

Tiling tilingOf(const DrawItem& item, Vec2 naturalSize, const Bounds& visiblePart) {
    Tiling tiling;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double wanted = item.tileSize.*axis > 0 ? item.tileSize.*axis : naturalSize.*axis;
        const double side = std::clamp(wanted, kSmallestTile, kFarthestDrawn);
        tiling.tileSize.*axis = side;
        tiling.start.*axis = std::floor(visiblePart.min.*axis / side) * side;
    }
    return tiling;
}

} // namespace topple
