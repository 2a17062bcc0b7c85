#include "base/polygon.h"

#include <optional>

namespace topple {
namespace {

double turnAt(Vec2 before, Vec2 corner, Vec2 after) {
    return cross(corner - before, after - corner);
}

double turnAt(const Polygon& polygon, size_t index) {
    const size_t count = polygon.size();
    return turnAt(polygon[(index + count - 1) % count], polygon[index], polygon[(index + 1) % count]);
}

Polygon withoutFlatCorners(Polygon polygon) {
    for (size_t index = 0; index < polygon.size() && polygon.size() >= 3;) {
        if (turnAt(polygon, index) == 0) {
            polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>(index));
            index = 0;
        } else {
            ++index;
        }
    }
    return polygon;
}

bool isConvex(const Polygon& clockwise) {
    for (size_t index = 0; index < clockwise.size(); ++index)
        if (turnAt(clockwise, index) < 0)
            return false;
    return true;
}

bool segmentsCross(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    return turnAt(a, b, c) * turnAt(a, b, d) < 0 && turnAt(c, d, a) * turnAt(c, d, b) < 0;
}

// Whether `count` points from `first` on make a convex piece that holds no other point of the polygon.
bool canCutOff(const Polygon& polygon, size_t first, size_t count, Polygon& piece) {
    piece.clear();
    for (size_t step = 0; step < count; ++step)
        piece.push_back(polygon[(first + step) % polygon.size()]);
    if (!isConvex(piece) || signedArea(piece) <= 0)
        return false;
    for (size_t step = count; step < polygon.size(); ++step)
        if (convexOverlapsCircle(piece, polygon[(first + step) % polygon.size()], 0))
            return false;
    return true;
}

// Ear clipping, with each ear grown as far as it stays convex.
std::optional<Polygon> cutOffPiece(Polygon& polygon, size_t maxPoints) {
    Polygon piece;
    for (size_t first = 0; first < polygon.size(); ++first) {
        size_t count = 2;
        while (count < std::min(maxPoints, polygon.size()) && canCutOff(polygon, first, count + 1, piece))
            ++count;
        if (count == 2)
            continue;
        std::rotate(polygon.begin(), polygon.begin() + static_cast<std::ptrdiff_t>(first), polygon.end());
        const auto last = polygon.begin() + static_cast<std::ptrdiff_t>(count - 1);
        piece.assign(polygon.begin(), last + 1);
        polygon.erase(polygon.begin() + 1, last);
        // Going on from the far end of the cut keeps the pieces of a round shape from being slivers.
        std::rotate(polygon.begin(), polygon.begin() + 1, polygon.end());
        polygon = withoutFlatCorners(std::move(polygon));
        return piece;
    }
    return std::nullopt;
}

bool isSeparatedAlong(Vec2 axis, std::span<const Vec2> a, std::span<const Vec2> b) {
    const auto shadow = [axis](std::span<const Vec2> points) {
        Bounds range;
        for (const Vec2 point : points)
            range.include({dot(point, axis), 0});
        return range;
    };
    return !shadow(a).touches(shadow(b));
}

bool hasSeparatingEdge(std::span<const Vec2> a, std::span<const Vec2> b) {
    for (size_t index = 0; index < a.size(); ++index) {
        const Vec2 edge = a[(index + 1) % a.size()] - a[index];
        if (isSeparatedAlong({-edge.y, edge.x}, a, b))
            return true;
    }
    return false;
}

} // namespace

double signedArea(std::span<const Vec2> polygon) {
    double twice = 0;
    for (size_t index = 1; index + 1 < polygon.size(); ++index)
        twice += cross(polygon[index] - polygon[0], polygon[index + 1] - polygon[0]);
    return twice / 2;
}

Polygon convexHull(Polygon points) {
    std::sort(points.begin(), points.end(), [](Vec2 a, Vec2 b) { return a.x < b.x || (a.x == b.x && a.y < b.y); });
    Polygon hull;
    for (int half = 0; half < 2 && !points.empty(); ++half) {
        const size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2 && turnAt(hull[hull.size() - 2], hull.back(), point) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::reverse(points.begin(), points.end());
    }
    return hull;
}

bool isSimple(const Polygon& polygon) {
    const size_t count = polygon.size();
    for (size_t i = 0; i < count; ++i)
        for (size_t j = i + 2; j < count; ++j)
            if (segmentsCross(polygon[i], polygon[i + 1], polygon[j], polygon[(j + 1) % count]))
                return false;
    return signedArea(polygon) != 0;
}

std::vector<Polygon> convexPieces(const Polygon& polygon, size_t maxPoints) {
    Polygon rest = isSimple(polygon) ? withoutFlatCorners(polygon) : convexHull(polygon);
    if (signedArea(rest) < 0)
        std::reverse(rest.begin(), rest.end());
    std::vector<Polygon> pieces;
    while (rest.size() >= 3) {
        if (auto piece = cutOffPiece(rest, maxPoints)) {
            pieces.push_back(std::move(*piece));
            continue;
        }
        // An outline that touches itself can run out of ears.
        Polygon hull = convexHull(rest);
        if (hull.size() == rest.size() && isConvex(rest))
            break;
        rest = std::move(hull);
    }
    return pieces;
}

bool convexOverlap(std::span<const Vec2> a, std::span<const Vec2> b) {
    return !hasSeparatingEdge(a, b) && !hasSeparatingEdge(b, a);
}

bool convexOverlapsCircle(std::span<const Vec2> polygon, Vec2 centre, double radius) {
    bool anyLeft = false;
    bool anyRight = false;
    for (size_t index = 0; index < polygon.size(); ++index) {
        const Vec2 edge = polygon[(index + 1) % polygon.size()] - polygon[index];
        const Vec2 toCentre = centre - polygon[index];
        const double along = dot(edge, edge) > 0 ? std::clamp(dot(toCentre, edge) / dot(edge, edge), 0.0, 1.0) : 0;
        const Vec2 gap = toCentre - edge * along;
        if (dot(gap, gap) <= radius * radius)
            return true;
        anyLeft = anyLeft || cross(edge, toCentre) < 0;
        anyRight = anyRight || cross(edge, toCentre) > 0;
    }
    return anyLeft != anyRight;
}

} // namespace topple
