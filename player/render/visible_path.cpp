#include "player/render/visible_path.h"

#include "player/render/dashes.h"

namespace topple {
namespace {

constexpr double kRoomForEdges = 2;  // Device pixels.
constexpr double kClosestDashes = 2; // Device pixels. Any closer, they blur into a solid line.
constexpr double kWidestStroke = 1e5;

Dashes dashesOf(LineStyle style, double width, double scale) {
    // The round ends add one width to each dash.
    const Dashes dashes = style == LineStyle::Dashed ? Dashes{2.5 * width, 5.5 * width} : Dashes{0, 2.5 * width};
    return style != LineStyle::Solid && dashes.pitch * scale >= kClosestDashes ? dashes : Dashes{};
}

// The part of a loop on the side of `limit` that `sign` points away from.
Polygon cutAt(const Polygon& loop, double Vec2::* axis, double limit, double sign) {
    Polygon kept;
    for (size_t index = 0; index < loop.size(); ++index) {
        const Vec2 from = loop[index];
        const Vec2 to = loop[index + 1 < loop.size() ? index + 1 : 0];
        const bool isKept = (from.*axis - limit) * sign <= 0;
        if (isKept)
            kept.push_back(from);
        if (isKept != ((to.*axis - limit) * sign <= 0))
            kept.push_back(from + (to - from) * ((limit - from.*axis) / (to.*axis - from.*axis)));
    }
    return kept;
}

Polygon loopWithin(const Bounds& area, Polygon loop) {
    if (!std::all_of(loop.begin(), loop.end(), isWithinReach))
        return {};
    for (const auto axis : {&Vec2::x, &Vec2::y})
        loop = cutAt(cutAt(loop, axis, area.min.*axis, -1), axis, area.max.*axis, 1);
    return loop;
}

void addStroke(std::vector<Polygon>& strokes, const Polygon& points, const Dashes& dashes, const Bounds& area) {
    if (!points.empty() && std::all_of(points.begin(), points.end(), [&](Vec2 point) { return point == points[0]; })) {
        if (area.touches({points[0], points[0]}))
            strokes.push_back({points[0], points[0]});
        return;
    }
    forEachDashPart(points, dashes, area, [&](const DashPart& part) {
        if (part.continuesDash)
            strokes.back().push_back(part.to);
        else
            strokes.push_back({part.from, part.to});
    });
}

Bounds boundsOfAll(const std::vector<Polygon>& polygons) {
    Bounds bounds;
    for (const Polygon& polygon : polygons)
        for (const Vec2 point : polygon)
            bounds.include(point);
    return bounds;
}

} // namespace

std::optional<VisiblePath> visiblePathOf(const DrawnPath& drawn, const ItemFrame& frame, const Sight& sight) {
    const auto placed = [&frame](Polygon points) {
        for (Vec2& point : points)
            point = frame.at(point);
        return points;
    };
    const double room = kRoomForEdges / sight.scale;
    VisiblePath path{.strokeColor = drawn.strokeColor};
    for (const Polygon& loop : drawn.shape->area)
        if (Polygon cut = loopWithin(grownBy(sight.area, room), placed(loop)); cut.size() >= 3)
            path.area.push_back(std::move(cut));
    if (path.area.empty() && !drawn.shape->area.empty())
        return std::nullopt;

    if (drawn.strokeWidth > 0) {
        path.strokeWidth = std::min(drawn.strokeWidth * frame.zoom, kWidestStroke);
        for (const Stroke& stroke : drawn.shape->strokes)
            addStroke(path.strokes, placed(stroke.points), dashesOf(drawn.style, path.strokeWidth, sight.scale),
                      grownBy(sight.area, room + path.strokeWidth / 2));
    }
    const Bounds covered =
        path.area.empty() ? grownBy(boundsOfAll(path.strokes), path.strokeWidth / 2) : boundsOfAll(path.area);
    path.bounds = snappedOut(overlapOf(grownBy(covered, room), sight.area), sight.scale);
    return hasArea(path.bounds) ? std::optional(std::move(path)) : std::nullopt;
}

} // namespace topple
