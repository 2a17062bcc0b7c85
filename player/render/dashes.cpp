#include "player/render/dashes.h"

#include <utility>

namespace topple {
namespace {

// More than any screen can tell apart.
constexpr int kMostDashes = 50'000;

// The fractions of the way at which it enters and leaves the area.
std::optional<std::pair<double, double>> partWithin(const Bounds& area, Vec2 from, Vec2 way) {
    double enter = 0;
    double leave = 1;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double toMin = area.min.*axis - from.*axis;
        const double toMax = area.max.*axis - from.*axis;
        if (way.*axis != 0) {
            enter = std::max(enter, std::min(toMin / way.*axis, toMax / way.*axis));
            leave = std::min(leave, std::max(toMin / way.*axis, toMax / way.*axis));
        } else if (toMin > 0 || toMax < 0) {
            return std::nullopt;
        }
    }
    return enter < leave ? std::optional(std::pair(enter, leave)) : std::nullopt;
}

} // namespace

void forEachDashPart(std::span<const Vec2> points, const Dashes& dashes, const Bounds& area,
                     const std::function<void(const DashPart&)>& visit) {
    double travelled = dashes.pitch - dashes.offset;
    bool reachedCorner = false;
    int dashesLeft = kMostDashes;
    for (size_t index = 1; index < points.size(); ++index) {
        const Vec2 corner = points[index - 1];
        const Vec2 way = points[index] - corner;
        if (way == Vec2{})
            continue;
        const bool couldContinue = std::exchange(reachedCorner, false);
        if (!isWithinReach(corner) || !isWithinReach(points[index]))
            continue;
        const double span = length(way);
        const double before = std::exchange(travelled, travelled + span);
        const auto part = partWithin(area, corner, way);
        if (!part || !(span > 0))
            continue;
        const auto add = [&](double from, double to) {
            visit({corner + way * (from / span), corner + way * (to / span), couldContinue && from == 0});
            reachedCorner = to == span;
        };
        const double enter = part->first * span;
        const double leave = part->second * span;
        if (!(dashes.pitch > 0)) {
            add(enter, leave);
            continue;
        }
        const double first = enter - std::fmod(before + enter, dashes.pitch);
        for (int dash = 0; first + dash * dashes.pitch <= leave && dashesLeft > 0; ++dash) {
            if (const double start = first + dash * dashes.pitch; start + dashes.length >= enter) {
                add(std::max(start, enter), std::min(start + dashes.length, leave));
                --dashesLeft;
            }
        }
    }
}

Bounds grownBy(const Bounds& area, double margin) {
    return {area.min - Vec2{margin, margin}, area.max + Vec2{margin, margin}};
}

} // namespace topple
