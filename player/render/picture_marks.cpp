#include "player/render/picture_marks.h"

#include "player/render/layer_pose.h"

#include <utility>

namespace topple {
namespace {

template <class Visit>
void forEachItemOf(std::uint64_t uid, const DrawList& list, size_t layers, Visit visit) {
    for (size_t layer = 0; layer < std::min(layers, list.layers.size()); ++layer)
        for (const DrawItem& item : list.layers[layer].items)
            if (item.uid == uid && item.part == 0)
                visit(layer, item);
}

bool covers(const Placement& placement, Vec2 point) {
    // So that a bullet can be hit.
    constexpr double kLeastSide = 12;
    const Vec2 fraction = placement.fractionAt(point);
    return Bounds{{0, 0}, {1, 1}}.touches({fraction, fraction}) ||
           length(point - placement.pointAt({0.5, 0.5})) < kLeastSide / 2;
}

} // namespace

std::optional<std::uint64_t> instanceDrawnAt(const DrawList& list, Vec2 point) {
    constexpr double kNearlyAll = 0.6;
    std::optional<std::uint64_t> found;
    std::optional<std::uint64_t> backdrop;
    for (const DrawLayer& layer : list.layers) {
        const std::optional<LayerPose> pose = poseOf(layer, list);
        if (!pose || layer.opacity <= 0)
            continue;
        const Vec2 onLayer =
            pose->scroll + pose->middle + rotated(point - pose->middle, Vec2{pose->turn.x, -pose->turn.y}) / pose->zoom;
        for (const DrawItem& item : layer.items) {
            const Vec2 size = item.placement.size * pose->zoom;
            const bool isVast = std::abs(size.x * size.y) > kNearlyAll * list.viewport.x * list.viewport.y;
            // The rectangle of a line or of a map is mostly empty.
            const bool isSparse = item.figure == Figure::Path || item.figure == Figure::Patches;
            if (item.opacity > 0 && covers(item.placement, onLayer))
                (isVast || isSparse ? backdrop : found) = item.uid;
        }
    }
    return found ? found : backdrop;
}

void PictureMarker::addLine(size_t layer, Polygon points, Color color, LineStyle style) {
    if (layer >= ownLayers_ || !std::all_of(points.begin(), points.end(), isFinite))
        return;
    auto alike = std::find_if(lines_.begin(), lines_.end(), [&](const Lines& each) {
        return each.layer == layer && each.color == color && each.style == style;
    });
    (alike != lines_.end() ? *alike : lines_.emplace_back(Lines{layer, color, style}))
        .shape.strokes.push_back({std::move(points)});
}

void PictureMarker::addOutline(size_t layer, const Placement& placement, Color color) {
    Polygon corners;
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}, Vec2{0, 0}})
        corners.push_back(placement.pointAt(corner));
    addLine(layer, std::move(corners), color);
}

void PictureMarker::addOutlineOf(std::uint64_t uid, Color color) {
    forEachItemOf(uid, list_, ownLayers_,
                  [&](size_t layer, const DrawItem& item) { addOutline(layer, item.placement, color); });
}

void PictureMarker::addGhostOf(std::uint64_t uid, const DrawList& other) {
    constexpr float kGhostOpacity = 0.4F;
    forEachItemOf(uid, other, ownLayers_, [&](size_t layer, DrawItem item) {
        const auto bring = [&item](auto& ours, const auto& theirs) {
            ours.push_back(theirs[item.resource]);
            item.resource = static_cast<std::uint32_t>(ours.size() - 1);
        };
        list_.snapshots.insert(other.snapshots.begin(), other.snapshots.end());
        if (item.figure == Figure::Image || item.figure == Figure::TiledImage)
            bring(list_.images, other.images);
        else if (item.figure == Figure::Polygons)
            bring(list_.polygonSets, other.polygonSets);
        else if (item.figure != Figure::Box && item.figure != Figure::Ellipse)
            return;
        item.opacity *= kGhostOpacity;
        ghosts_.emplace_back(layer, item);
    });
}

DrawLayer& PictureMarker::addLayerLike(size_t layer) {
    const DrawLayer& own = list_.layers[layer];
    return list_.layers.emplace_back(DrawLayer{.scroll = own.scroll, .zoom = own.zoom, .angle = own.angle});
}

DrawList PictureMarker::finish() {
    constexpr double kLineWidth = 2;
    constexpr Color kRim{0, 0, 0, 110};
    std::optional<size_t> lastLayer;
    for (const auto& [layer, ghost] : ghosts_)
        (std::exchange(lastLayer, layer) == layer ? list_.layers.back() : addLayerLike(layer)).items.push_back(ghost);
    for (Lines& lines : lines_) {
        DrawLayer& layer = addLayerLike(lines.layer);
        const auto shape = std::make_shared<const PathShape>(std::move(lines.shape));
        const auto add = [&](Color color, double width, LineStyle style) {
            layer.items.push_back({.figure = Figure::Path, .resource = static_cast<std::uint32_t>(list_.paths.size())});
            list_.paths.push_back({shape, color, width / layer.zoom, style});
        };
        add(kRim, lines.style == LineStyle::Solid ? kLineWidth + 2 : kLineWidth, LineStyle::Solid);
        add(lines.color, kLineWidth, lines.style);
    }
    return std::move(list_);
}

} // namespace topple
