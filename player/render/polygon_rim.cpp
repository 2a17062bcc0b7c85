#include "player/render/polygon_rim.h"

#include <map>
#include <set>

namespace topple {
namespace {

Vec2 outwardNormal(Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    return length(way) > 0 ? Vec2{way.y, -way.x} / length(way) : Vec2{};
}

} // namespace

JoinedPolygon joinPieces(const std::vector<Polygon>& pieces) {
    JoinedPolygon joined;
    std::map<std::pair<double, double>, std::uint32_t> cornerAt;
    std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
    for (const Polygon& piece : pieces) {
        if (piece.size() < 3)
            continue;
        std::vector<std::uint32_t> loop;
        for (const Vec2 point : piece) {
            const auto fresh = static_cast<std::uint32_t>(joined.corners.size());
            loop.push_back(cornerAt.try_emplace({point.x, point.y}, fresh).first->second);
            if (loop.back() == fresh)
                joined.corners.push_back({point, fresh, fresh});
        }
        if (signedArea(piece) < 0)
            std::reverse(loop.begin(), loop.end());
        for (size_t index = 0; index < loop.size(); ++index)
            edges.emplace(loop[index], loop[(index + 1) % loop.size()]);
        for (size_t index = 2; index < loop.size(); ++index)
            joined.triangles.insert(joined.triangles.end(), {loop[0], loop[index - 1], loop[index]});
    }
    // Two pieces run along the edge that they share in opposite directions.
    for (const auto& [from, to] : edges) {
        if (!edges.contains({to, from})) {
            joined.corners[from].next = to;
            joined.corners[to].previous = from;
        }
    }
    return joined;
}

Vec2 outwardAt(Vec2 previous, Vec2 corner, Vec2 next) {
    const Vec2 before = outwardNormal(previous, corner);
    const Vec2 after = outwardNormal(corner, next);
    // The floor keeps a needle's tip from reaching far out.
    return (before + after) / std::max(1 + dot(before, after), 0.25);
}

} // namespace topple
