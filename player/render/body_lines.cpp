#include "player/render/body_lines.h"

namespace topple {
namespace {

std::optional<BodyLine> cutTo(const Bounds& area, BodyLine line) {
    if (!isWithinReach(line.from) || !isWithinReach(line.to) || line.from == line.to)
        return std::nullopt;
    const Vec2 way = line.to - line.from;
    double enter = 0;
    double leave = 1;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double toMin = area.min.*axis - line.from.*axis;
        const double toMax = area.max.*axis - line.from.*axis;
        if (way.*axis != 0) {
            enter = std::max(enter, std::min(toMin / way.*axis, toMax / way.*axis));
            leave = std::min(leave, std::max(toMin / way.*axis, toMax / way.*axis));
        } else if (toMin > 0 || toMax < 0) {
            return std::nullopt;
        }
    }
    if (enter >= leave)
        return std::nullopt;
    return BodyLine{line.from + way * enter, line.from + way * leave};
}

Polygon pointsOnCircle(const BodyOutline& body, double scale) {
    // This many keep every line within a quarter of a device pixel of the circle.
    const int count = static_cast<int>(std::clamp(4.5 * std::sqrt(body.radius * scale), 12.0, 720.0));
    const Vec2 step = unitVector(360.0 / count);
    Polygon points;
    Vec2 spoke = unitVector(body.angle) * body.radius;
    for (int index = 0; index < count; ++index, spoke = rotated(spoke, step))
        points.push_back(body.centre + spoke);
    return points;
}

} // namespace

Color colorOf(BodyState state) {
    if (state == BodyState::Fixed)
        return {0x12, 0xb8, 0x70};
    return state == BodyState::Asleep ? Color{0x8f, 0x7f, 0xf5} : Color{0xff, 0x3d, 0x94};
}

std::vector<BodyLine> linesOf(const BodyOutline& body, Vec2 scroll, const Sight& sight, double lineWidth) {
    const Vec2 margin{lineWidth, lineWidth};
    // Enough to fill a polygon's corners, but on a circle only enough to hide the joints: more would show as lumps.
    const double overlap = body.points.empty() ? 0.2 / sight.scale : lineWidth / 2;
    const Bounds area{sight.area.min - margin, sight.area.max + margin};
    std::vector<BodyLine> lines;
    const auto add = [&](Vec2 from, Vec2 to) {
        const Vec2 beyond = (to - from) * (overlap / length(to - from));
        if (const auto line = cutTo(area, {from - beyond - scroll, to + beyond - scroll}))
            lines.push_back(*line);
    };
    const auto addLoop = [&](const Polygon& points) {
        for (size_t index = 0; index < points.size(); ++index)
            add(points[index], points[(index + 1) % points.size()]);
    };

    const Vec2 reach{body.radius, body.radius};
    if (!body.points.empty()) {
        addLoop(body.points);
    } else if (body.radius > 0 && std::isfinite(body.angle) &&
               area.touches({body.centre - scroll - reach, body.centre - scroll + reach})) {
        const Polygon points = pointsOnCircle(body, sight.scale);
        addLoop(points);
        add(body.centre, points.front());
    }
    return lines;
}

} // namespace topple
