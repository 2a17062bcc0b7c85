#include "engine/objects/tilemap/tile_outline.h"

#include "engine/objects/tilemap/tileset.h"

#include <numeric>

namespace topple {
namespace {

constexpr double kBluntedLength = 0.125; // Of a cell.

bool isBefore(Vec2 a, Vec2 b) {
    return a.y < b.y || (a.y == b.y && a.x < b.x);
}

} // namespace

void TileOutline::add(const Polygon& polygon) {
    const auto steps = [](double at) { return static_cast<std::int32_t>(at * kStepsPerTile); };
    for (size_t index = 0; index < polygon.size(); ++index) {
        const Vec2 from = polygon[index];
        const Vec2 to = polygon[(index + 1) % polygon.size()];
        if (from == to)
            continue;
        const Vec2 forward = isBefore(from, to) ? to - from : from - to;
        const std::int32_t divisor = std::gcd(steps(forward.x), steps(forward.y));
        const std::int64_t across = steps(forward.x) / divisor;
        const std::int64_t down = steps(forward.y) / divisor;
        const std::int64_t direction = (down << 32) + across;
        const std::int64_t offset = across * steps(from.y) - down * steps(from.x);
        ends_.push_back({direction, offset, steps(from.y), steps(from.x), 1});
        ends_.push_back({direction, offset, steps(to.y), steps(to.x), -1});
    }
}

std::vector<Polygon> TileOutline::takeLoops() {
    linkUncancelled();
    std::sort(seams_.begin(), seams_.end(), isBefore);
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
        if (loop.size() >= 3)
            loops.push_back(withBluntNotches(loop));
    }
    *this = {};
    return loops;
}

// Edges that follow each other on a line become one. Where two polygons meet, theirs run opposite ways and cancel out.
void TileOutline::linkUncancelled() {
    std::sort(ends_.begin(), ends_.end(), [](const EdgeEnd& a, const EdgeEnd& b) {
        if (a.direction != b.direction)
            return a.direction < b.direction;
        if (a.offset != b.offset)
            return a.offset < b.offset;
        return a.y != b.y ? a.y < b.y : a.x < b.x;
    });
    int forward = 0;
    Vec2 start;
    for (size_t at = 0; at < ends_.size();) {
        const EdgeEnd here = ends_[at];
        const int before = forward;
        for (; at < ends_.size() && ends_[at].isAt(here); ++at)
            forward += ends_[at].change;
        const Vec2 point{here.x / kStepsPerTile, here.y / kStepsPerTile};
        if (before != 0 && forward == before)
            seams_.push_back(point);
        else if (before != 0)
            links_.push_back(before > 0 ? Link{start, point} : Link{point, start});
        if (forward != before)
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

// A notch whose tip reaches a surface from below, as under a row of slopes, would catch whatever slides over that.
Polygon TileOutline::withBluntNotches(const Polygon& loop) const {
    const auto shortened = [](Vec2 edge) { return edge * std::min(kBluntedLength / length(edge), 0.4); };
    Polygon blunt;
    blunt.reserve(loop.size());
    for (size_t index = 0; index < loop.size(); ++index) {
        const Vec2 corner = loop[index];
        const Vec2 in = corner - loop[(index + loop.size() - 1) % loop.size()];
        const Vec2 out = loop[(index + 1) % loop.size()] - corner;
        if (cross(in, out) < 0 && std::binary_search(seams_.begin(), seams_.end(), corner, isBefore))
            blunt.insert(blunt.end(), {corner - shortened(in), corner + shortened(out)});
        else
            blunt.push_back(corner);
    }
    return blunt;
}

} // namespace topple
