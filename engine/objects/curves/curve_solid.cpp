#include "engine/objects/curves/curve_solid.h"

#include "engine/world/own_shape.h"

namespace topple {
namespace {

constexpr double kGridLinesPerPixel = 1024;
constexpr double kNegligible = 1e-6; // px
constexpr size_t kMostEdgeVisits = 20'000'000;
constexpr size_t kMostPieces = 200'000;
constexpr size_t kNoEdge = ~size_t{0};

bool comesFirst(Vec2 a, Vec2 b) {
    return a.x < b.x || (a.x == b.x && a.y < b.y);
}

// A directed part of the solid's boundary.
struct BoundaryLink {
    Vec2 from;
    Vec2 to;
};

struct SweptEdge {
    Vec2 left;
    Vec2 right;
    int winding = 0;
    double slope = 0;
    // While it is the top of a piece that is still growing: that piece's bottom edge, and where it began.
    size_t bottom = kNoEdge;
    double since = 0;
    bool continues = false;

    double yAt(double x) const { return x < right.x ? left.y + (x - left.x) * slope : right.y; }
};

// A vertical line moves from left to right, and what is solid between two edges grows into a trapezoid.
// The boundary is the sum of the trapezoids' sides, so its loops close whatever the rounding.
class SolidSweep {
public:
    std::vector<Polygon> pieces;
    std::vector<BoundaryLink> links;

    explicit SolidSweep(const std::vector<Polygon>& loops) {
        for (const Polygon& loop : loops)
            for (size_t index = 0; index < loop.size(); ++index)
                addEdge(loop[index], loop[(index + 1) % loop.size()]);
        std::stable_sort(edges_.begin(), edges_.end(),
                         [](const SweptEdge& a, const SweptEdge& b) { return a.left.x < b.left.x; });
        std::sort(stops_.begin(), stops_.end());
        stops_.erase(std::unique(stops_.begin(), stops_.end()), stops_.end());
    }

    // False when it gives up.
    bool run() {
        size_t entered = 0;
        for (size_t stop = 0; stop + 1 < stops_.size(); ++stop) {
            const double x = stops_[stop];
            std::erase_if(active_, [&](size_t edge) { return edges_[edge].right.x <= x; });
            for (; entered < edges_.size() && edges_[entered].left.x <= x; ++entered)
                enter(entered);
            if (!sweep(x, stops_[stop + 1]))
                return false;
        }
        if (!stops_.empty())
            changeTo({}, stops_.back());
        return true;
    }

private:
    struct Span {
        size_t top;
        size_t bottom;
    };

    void addEdge(Vec2 from, Vec2 to) {
        if (from.x == to.x)
            return;
        const double slope = (to.y - from.y) / (to.x - from.x);
        edges_.push_back(from.x < to.x ? SweptEdge{from, to, 1, slope} : SweptEdge{to, from, -1, slope});
        stops_.insert(stops_.end(), {from.x, to.x});
    }

    // Among edges that meet there, a wrong place is mended as a crossing.
    void enter(size_t edge) {
        const Vec2 start = edges_[edge].left;
        const auto isBelow = [&](size_t other) { return edges_[other].yAt(start.x) >= start.y; };
        const auto place = std::find_if(active_.begin(), active_.end(), isBelow);
        visits_ += active_.size();
        active_.insert(place, edge);
    }

    // No edge begins or ends in between. Each round swaps two that are out of order at `to`, so it comes to an end.
    bool sweep(double from, double to) {
        while (visits_ < kMostEdgeVisits && pieces.size() < kMostPieces) {
            visits_ += active_.size();
            size_t crossing = 0;
            double until = to;
            for (size_t at = 1; at < active_.size(); ++at) {
                const SweptEdge& upper = edges_[active_[at - 1]];
                const SweptEdge& lower = edges_[active_[at]];
                const double overshoot = upper.yAt(to) - lower.yAt(to);
                if (overshoot <= kNegligible)
                    continue;
                const double gap = std::max(0.0, lower.yAt(from) - upper.yAt(from));
                if (const double x = from + (to - from) * (gap / (gap + overshoot)); crossing == 0 || x < until) {
                    crossing = at;
                    until = std::min(x, to);
                }
            }
            if (until > from)
                changeTo(spansAt((from + until) / 2), from);
            if (crossing == 0)
                return true;
            std::swap(active_[crossing - 1], active_[crossing]);
            from = until;
        }
        return false;
    }

    // Edges that lie on each other leave neither a sliver nor a crack.
    std::vector<Span> spansAt(double x) const {
        const auto areApart = [&](size_t upper, size_t lower) {
            return edges_[lower].yAt(x) - edges_[upper].yAt(x) > kNegligible;
        };
        std::vector<Span> spans;
        int winding = 0;
        for (const size_t edge : active_) {
            if (winding == 0 && (spans.empty() || areApart(spans.back().bottom, edge)))
                spans.push_back({edge, edge});
            winding += edges_[edge].winding;
            spans.back().bottom = edge;
        }
        std::erase_if(spans, [&](Span span) { return !areApart(span.top, span.bottom); });
        return spans;
    }

    void changeTo(std::vector<Span> spans, double x) {
        sideEnds_.clear();
        for (const Span span : spans)
            edges_[span.top].continues = edges_[span.top].bottom == span.bottom;
        for (const Span span : growing_)
            if (!std::exchange(edges_[span.top].continues, false))
                finishPiece(edges_[span.top], x);
        for (const Span span : spans) {
            if (SweptEdge& top = edges_[span.top]; top.bottom == kNoEdge) {
                top.bottom = span.bottom;
                top.since = x;
                sideEnds_.insert(sideEnds_.end(), {{top.yAt(x), -1}, {edges_[span.bottom].yAt(x), 1}});
            }
        }
        growing_ = std::move(spans);
        linkSides(x);
    }

    void finishPiece(SweptEdge& top, double x) {
        const SweptEdge& bottom = edges_[std::exchange(top.bottom, kNoEdge)];
        const Vec2 topLeft{top.since, top.yAt(top.since)};
        const Vec2 topRight{x, top.yAt(x)};
        const Vec2 bottomRight{x, bottom.yAt(x)};
        const Vec2 bottomLeft{top.since, bottom.yAt(top.since)};
        links.insert(links.end(), {{topLeft, topRight}, {bottomRight, bottomLeft}});
        sideEnds_.insert(sideEnds_.end(), {{topRight.y, 1}, {bottomRight.y, -1}});
        Polygon piece{topLeft, topRight};
        if (bottomRight.y - topRight.y > kNegligible)
            piece.push_back(bottomRight);
        if (bottomLeft.y - topLeft.y > kNegligible)
            piece.push_back(bottomLeft);
        if (piece.size() > 2 && x - top.since > kNegligible)
            pieces.push_back(std::move(piece));
    }

    // A right side runs down and a left side up, so they cancel out where two pieces meet.
    void linkSides(double x) {
        std::sort(sideEnds_.begin(), sideEnds_.end());
        int downwards = 0;
        for (size_t at = 0; at + 1 < sideEnds_.size(); ++at) {
            downwards += sideEnds_[at].second;
            const Vec2 upper{x, sideEnds_[at].first};
            const Vec2 lower{x, sideEnds_[at + 1].first};
            if (upper != lower)
                links.insert(links.end(), static_cast<size_t>(std::abs(downwards)),
                             downwards > 0 ? BoundaryLink{upper, lower} : BoundaryLink{lower, upper});
        }
    }

    std::vector<SweptEdge> edges_;
    std::vector<double> stops_;
    std::vector<size_t> active_; // The edges under the line, from the top down.
    std::vector<Span> growing_;
    std::vector<std::pair<double, int>> sideEnds_;
    size_t visits_ = 0;
};

bool isNeedless(Vec2 before, Vec2 corner, Vec2 after) {
    const double reach = std::max(length(corner - before), length(after - corner));
    return std::abs(cross(corner - before, after - corner)) <= 10 * kNegligible * reach;
}

Polygon withoutNeedlessCorners(const Polygon& loop) {
    Polygon kept;
    for (const Vec2 point : loop) {
        while (kept.size() >= 2 && isNeedless(kept[kept.size() - 2], kept.back(), point))
            kept.pop_back();
        kept.push_back(point);
    }
    size_t first = 0;
    while (kept.size() >= first + 3) {
        if (isNeedless(kept[kept.size() - 2], kept.back(), kept[first]))
            kept.pop_back();
        else if (isNeedless(kept.back(), kept[first], kept[first + 1]))
            ++first;
        else
            break;
    }
    return {kept.begin() + static_cast<std::ptrdiff_t>(first), kept.end()};
}

std::vector<Polygon> loopsOf(std::vector<BoundaryLink> links) {
    std::stable_sort(links.begin(), links.end(),
                     [](const BoundaryLink& a, const BoundaryLink& b) { return comesFirst(a.from, b.from); });
    std::vector<bool> isUsed(links.size());
    const auto unusedFrom = [&](Vec2 point) {
        const auto first = std::partition_point(links.begin(), links.end(),
                                                [&](const BoundaryLink& link) { return comesFirst(link.from, point); });
        for (auto at = static_cast<size_t>(first - links.begin()); at < links.size() && links[at].from == point; ++at)
            if (!isUsed[at])
                return at;
        return kNoEdge;
    };
    std::vector<Polygon> loops;
    for (size_t start = 0; start < links.size(); ++start) {
        Polygon loop;
        for (size_t at = start; at != kNoEdge && !isUsed[at]; at = unusedFrom(links[at].to)) {
            isUsed[at] = true;
            loop.push_back(links[at].from);
        }
        if (loop = withoutNeedlessCorners(loop); loop.size() >= 3)
            loops.push_back(std::move(loop));
    }
    return loops;
}

// Whether far fewer edges lie under a line that moves downwards, as along the jagged wall of a shaft.
bool suitsSweepingDown(const std::vector<Polygon>& loops) {
    Bounds bounds;
    Vec2 travel;
    for (const Polygon& loop : loops) {
        for (size_t index = 0; index < loop.size(); ++index) {
            const Vec2 step = loop[(index + 1) % loop.size()] - loop[index];
            travel = travel + Vec2{std::abs(step.x), std::abs(step.y)};
            bounds.include(loop[index]);
        }
    }
    return travel.x * bounds.size().y > 2 * travel.y * bounds.size().x;
}

// Swaps X and Y, and keeps the way round.
void transpose(std::vector<Polygon>& polygons) {
    for (Polygon& polygon : polygons) {
        for (Vec2& point : polygon)
            std::swap(point.x, point.y);
        std::reverse(polygon.begin(), polygon.end());
    }
}

} // namespace

std::optional<OwnShape> solidWithin(std::vector<Polygon> loops) {
    // Points that are meant to line up then do so exactly.
    const auto snapped = [](double at) { return std::round(at * kGridLinesPerPixel) / kGridLinesPerPixel; };
    for (Polygon& loop : loops)
        for (Vec2& point : loop)
            point = {snapped(point.x), snapped(point.y)};
    const bool isTransposed = suitsSweepingDown(loops);
    if (isTransposed)
        transpose(loops);
    SolidSweep sweep(loops);
    if (!sweep.run())
        return std::nullopt;
    OwnShape shape{loopsOf(std::move(sweep.links)), std::move(sweep.pieces)};
    if (isTransposed) {
        transpose(shape.boundaries);
        transpose(shape.pieces);
    }
    shape.pieceTree = treeOf(shape.pieces);
    return shape;
}

} // namespace topple
