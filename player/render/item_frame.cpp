#include "player/render/item_frame.h"

namespace topple {
namespace {

constexpr double kLongestUncut = 8192; // Device pixels.
constexpr double kSightMargin = 2;     // Device pixels: room for smooth edges.
constexpr double kSmallestTile = 0.25;

bool canBeDrawn(const PatchSet& set, const DrawList& list) {
    return set.patches && (set.fill != PatchSet::Fill::Image || set.image < list.images.size());
}

bool hasResource(const DrawItem& item, const DrawList& list) {
    switch (item.figure) {
    case Figure::Polygons:
        return item.resource < list.polygonSets.size();
    case Figure::Image:
    case Figure::TiledImage:
        return item.resource < list.images.size();
    case Figure::Text:
        return item.resource < list.texts.size();
    case Figure::Path:
        return item.resource < list.paths.size() && list.paths[item.resource].shape;
    case Figure::Patches:
        return item.resource < list.patchSets.size() && canBeDrawn(list.patchSets[item.resource], list);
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
    return {(centre - reach) / zoom, (centre + reach) / zoom};
}

std::optional<Bounds> ItemFrame::visiblePart(Bounds content, const Sight& sight) const {
    const Bounds area = localArea(sight);
    if (!hasArea(content) || !content.touches(area))
        return std::nullopt;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (content.size().*axis * scaleIn(sight) > kLongestUncut) {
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

bool hasArea(const Bounds& area) {
    return area.size().x > 0 && area.size().y > 0;
}

Bounds snappedOut(const Bounds& area, double scale) {
    return {Vec2{std::floor(area.min.x * scale), std::floor(area.min.y * scale)} / scale,
            Vec2{std::ceil(area.max.x * scale), std::ceil(area.max.y * scale)} / scale};
}

Vec2 nearestPixel(Vec2 devicePoint) {
    // Edges often lie exactly half way, where the last bit of a sum would decide.
    constexpr double kAlmostHalf = 0.4987;
    return {std::floor(devicePoint.x + kAlmostHalf), std::floor(devicePoint.y + kAlmostHalf)};
}

std::optional<ItemFrame> frameOf(const DrawItem& item, const LayerPose& pose, const DrawList& list) {
    const Placement& placement = item.placement;
    const Vec2 size = item.figure == Figure::Path || item.figure == Figure::Patches ? Vec2{} : placement.size;
    if (!hasResource(item, list) || !std::isfinite(placement.angle) || !isWithinReach(size))
        return std::nullopt;
    const Vec2 ownTurn = unitVector(placement.angle);
    const Vec2 corner = pose.toViewport(placement.position - rotated(scaled(placement.origin, size), ownTurn));
    if (!isWithinReach(corner))
        return std::nullopt;
    const Vec2 turn = rotated(ownTurn, pose.turn);
    return ItemFrame{.corner = corner,
                     .across = turn * (size.x < 0 ? -1 : 1),
                     .down = Vec2{-turn.y, turn.x} * (size.y < 0 ? -1 : 1),
                     .size = {std::abs(size.x), std::abs(size.y)},
                     .zoom = pose.zoom};
}

double cornerRadiusOf(const DrawItem& item, const ItemFrame& frame) {
    return item.cornerRadius > 0 ? std::min({item.cornerRadius, frame.size.x / 2, frame.size.y / 2}) : 0;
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
        const double offset = std::isfinite(item.tileOffset.*axis) ? std::fmod(item.tileOffset.*axis, side) : 0;
        tiling.start.*axis = std::floor((visiblePart.min.*axis - offset) / side) * side + offset;
    }
    return tiling;
}

} // namespace topple
