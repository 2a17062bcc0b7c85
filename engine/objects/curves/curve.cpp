#include "engine/objects/curves/curve.h"

namespace topple {
namespace {

constexpr double kMostStepsInStretch = 64;
constexpr double kMostStepsInCurve = 40'000;
constexpr double kShortestStep = 1.5; // px. Physics cannot use much shorter edges.
constexpr double kSamePoint = 0.01;   // px

// The direction without the parts that run against `way`.
Vec2 keptTo(Vec2 way, Vec2 direction) {
    return unitOf({direction.x * way.x > 0 ? direction.x : 0, direction.y * way.y > 0 ? direction.y : 0});
}

// An end stretch bends as evenly as an arc.
Vec2 endDirection(Vec2 chord, Vec2 atOtherEnd) {
    const Vec2 along = unitOf(chord);
    return keptTo(chord, along * (2 * dot(along, atOtherEnd)) - atOtherEnd);
}

// The way that the curve runs through each point. Zero at a corner.
std::vector<Vec2> directionsOf(const Curve& curve) {
    const Polygon& points = curve.points;
    const size_t count = points.size();
    std::vector<Vec2> directions(count);
    for (size_t index = 0; index < count; ++index) {
        const Vec2 before = points[index] - points[(index + count - 1) % count];
        const Vec2 after = points[(index + 1) % count] - points[index];
        const Vec2 halfway = unitOf(unitOf(before) + unitOf(after));
        directions[index] = curve.isClosed ? halfway : keptTo(before, keptTo(after, halfway));
    }
    if (!curve.isClosed) {
        directions.front() = endDirection(points[1] - points[0], directions[1]);
        directions.back() = endDirection(points[count - 1] - points[count - 2], directions[count - 2]);
    }
    return directions;
}

// The length of a Bézier curve's handles, over its chord, at which it is an arc of a circle.
double arcHandle(Vec2 startDirection, Vec2 endDirection) {
    const double cosineOfHalfTurn = std::sqrt(std::max(0.0, (1 + dot(startDirection, endDirection)) / 2));
    return 2 / (3 * (1 + cosineOfHalfTurn));
}

// Short enough that the stretch stays within the box that its ends span.
Vec2 shortenedTo(Vec2 chord, Vec2 handle) {
    double factor = 1;
    for (const auto axis : {&Vec2::x, &Vec2::y})
        if (const double room = std::abs(chord.*axis) * 2 / 3; std::abs(handle.*axis) > room)
            factor = std::min(factor, room / std::abs(handle.*axis));
    return handle * factor;
}

struct Bezier {
    Vec2 from;
    Vec2 chord;
    Vec2 leaving;
    Vec2 arriving;

    Vec2 at(double t) const {
        const double rest = 1 - t;
        return from + leaving * (3 * rest * rest * t) + (chord - arriving) * (3 * rest * t * t) + chord * (t * t * t);
    }

    int stepsNeeded(double most) const {
        const Vec2 between = chord - leaving - arriving;
        const Vec2 along = unitOf(chord);
        if (std::max(std::abs(cross(along, leaving)), std::abs(cross(along, arriving))) < kSamePoint)
            return 1;
        const double bend = std::max(length(between - leaving), length(arriving - between));
        const double steps = std::ceil(std::sqrt(0.75 * bend / kBendTolerance));
        return static_cast<int>(std::max(1.0, std::min({steps, length(chord) / kShortestStep, most})));
    }
};

} // namespace

Polygon pointsIn(const std::vector<double>& coordinates) {
    Polygon points(coordinates.size() / 2);
    for (size_t index = 0; index < points.size(); ++index)
        points[index] = {coordinates[2 * index], coordinates[2 * index + 1]};
    return points;
}

Vec2 unitOf(Vec2 direction) {
    const double size = length(direction);
    return size > 1e-9 ? direction / size : Vec2{};
}

std::vector<Polygon> stretchesOf(const Curve& curve) {
    const Polygon& points = curve.points;
    const size_t count = points.size();
    if (count < 2)
        return {};
    const bool bends = curve.isSmooth && count > 2;
    const std::vector<Vec2> directions = bends ? directionsOf(curve) : std::vector<Vec2>(count);
    const double mostSteps = std::min(kMostStepsInStretch, kMostStepsInCurve / static_cast<double>(count));
    std::vector<Polygon> stretches(curve.isClosed ? count : count - 1);
    for (size_t index = 0; index < stretches.size(); ++index) {
        const size_t next = (index + 1) % count;
        const Vec2 chord = points[next] - points[index];
        const double handle = length(chord) * arcHandle(directions[index], directions[next]);
        Bezier bezier{points[index], chord, directions[index] * handle, directions[next] * handle};
        if (!curve.isClosed)
            bezier = {points[index], chord, shortenedTo(chord, bezier.leaving), shortenedTo(chord, bezier.arriving)};
        const int steps = bezier.stepsNeeded(mostSteps);
        for (int step = 0; step < steps; ++step)
            stretches[index].push_back(bezier.at(static_cast<double>(step) / steps));
        stretches[index].push_back(points[next]);
    }
    return stretches;
}

Polygon traced(const Curve& curve) {
    if (curve.points.empty())
        return {};
    Polygon line{curve.points.front()};
    for (const Polygon& stretch : stretchesOf(curve))
        for (const Vec2 point : stretch)
            if (length(point - line.back()) > kSamePoint)
                line.push_back(point);
    while (curve.isClosed && line.size() > 1 && length(line.back() - line.front()) <= kSamePoint)
        line.pop_back();
    return line;
}

} // namespace topple
