#include "engine/objects/tilemap/tile_outline.h"

#include "engine/objects/tilemap/tileset.h"

namespace topple {
namespace {

bool isBefore(Vec2 a, Vec2 b) {
    return a.y < b.y || (a.y == b.y && a.x < b.x);
}

Polygon withoutStraightCorners(const Polygon& loop) {
    Polygon kept;
    for (size_t index = 0; index < loop.size(); ++index) {
        const Vec2 in = loop[index] - loop[(index + loop.size() - 1) % loop.size()];
        const Vec2 out = loop[(index + 1) % loop.size()] - loop[index];
        if (cross(in, out) != 0 || dot(in, out) < 0)
            kept.push_back(loop[index]);
    }
    return kept;
}

} // namespace

void TileOutline::add(const Polygon& polygon) {
    const auto addEnds = [](std::vector<EdgeEnd>& ends, double line, double from, double to) {
        const auto steps = [](double at) { return static_cast<std::int32_t>(at * kStepsPerTile); };
        ends.push_back({steps(line), steps(from), 1});
        ends.push_back({steps(line), steps(to), -1});
    };
    for (size_t index = 0; index < polygon.size(); ++index) {
        const Vec2 from = polygon[index];
        const Vec2 to = polygon[(index + 1) % polygon.size()];
        if (from.x == to.x)
            addEnds(uprightEnds_, from.x, from.y, to.y);
        else if (from.y == to.y)
            addEnds(levelEnds_, from.y, from.x, to.x);
        else
            links_.push_back({from, to});
    }
}

std::vector<Polygon> TileOutline::takeLoops() {
    linkUncancelled(uprightEnds_, true);
    linkUncancelled(levelEnds_, false);
    std::sort(links_.begin(), links_.end(), [](const Link& a, const Link& b) {
        return a.from != b.from ? isBefore(a.from, b.from) : isBefore(a.to, b.to);
    });
    std::vector<bool> isUsed(links_.size());
    std::vector<Polygon> loops;
    for (size_t first = 0; first < links_.size(); ++first) {
        Polygon loop;
        for (size_t at = first; !isUsed[at]; at = linkAfter(links_[at], isUsed, first)) {
            isUsed[at] = true;
            loop.push_back(links_[at].from);
        }
        if (loop = withoutStraightCorners(loop); loop.size() >= 3)
            loops.push_back(std::move(loop));
    }
    *this = {};
    return loops;
}

// Where two polygons meet, their edges run opposite ways and cancel out.
void TileOutline::linkUncancelled(std::vector<EdgeEnd>& ends, bool isUpright) {
    std::sort(ends.begin(), ends.end(), [](const EdgeEnd& a, const EdgeEnd& b) {
        return a.line != b.line ? a.line < b.line : a.along < b.along;
    });
    int forward = 0;
    Vec2 start;
    for (size_t at = 0; at < ends.size();) {
        const EdgeEnd here = ends[at];
        const int before = forward;
        for (; at < ends.size() && ends[at].line == here.line && ends[at].along == here.along; ++at)
            forward += ends[at].change;
        if (forward == before)
            continue;
        const Vec2 point =
            (isUpright ? Vec2{1.0 * here.line, 1.0 * here.along} : Vec2{1.0 * here.along, 1.0 * here.line}) /
            kStepsPerTile;
        if (before != 0)
            links_.push_back(before > 0 ? Link{start, point} : Link{point, start});
        start = point;
    }
}

// The sharpest turn to the right keeps to the same solid. Gives `first` to close the loop.
size_t TileOutline::linkAfter(const Link& link, const std::vector<bool>& isUsed, size_t first) const {
    const auto turnTo = [&](size_t next) {
        const Vec2 in = link.to - link.from;
        const Vec2 out = links_[next].to - links_[next].from;
        return angleOf({dot(in, out), cross(in, out)});
    };
    const auto from = std::partition_point(links_.begin(), links_.end(),
                                           [&](const Link& each) { return isBefore(each.from, link.to); });
    std::optional<size_t> best;
    for (auto at = static_cast<size_t>(from - links_.begin()); at < links_.size() && links_[at].from == link.to; ++at)
        if ((at == first || !isUsed[at]) && (!best || turnTo(at) > turnTo(*best)))
            best = at;
    return best.value_or(first);
}

} // namespace topple
