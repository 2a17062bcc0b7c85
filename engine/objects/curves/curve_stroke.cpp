#include "engine/objects/curves/curve_stroke.h"

#include "base/portable_math.h"
#include "engine/objects/curves/curve.h"

namespace topple {
namespace {

Vec2 leftOf(Vec2 direction) {
    return {direction.y, -direction.x};
}

// The widest turn that one straight edge may stand for.
Degrees arcStepFor(double radius) {
    return std::min(45.0, std::sqrt(8 * kBendTolerance / radius) / portable::kRadiansPerDegree);
}

// Clockwise, with both ends.
void appendArc(Polygon& loop, Vec2 centre, Vec2 spoke, Degrees turn) {
    const double steps = std::ceil(turn / arcStepFor(length(spoke)));
    const Vec2 step = unitVector(turn / std::max(steps, 1.0));
    for (int index = 0; index <= steps; ++index, spoke = rotated(spoke, step))
        loop.push_back(centre + spoke);
}

void appendJoin(Polygon& loop, Vec2 before, Vec2 corner, Vec2 after, double radius) {
    const Vec2 in = unitOf(corner - before);
    const Vec2 out = unitOf(after - corner);
    const double sine = cross(in, out);
    const double cosine = dot(in, out);
    if (cosine > -0.99) {
        const Vec2 mitre = (leftOf(in) + leftOf(out)) * (radius / (1 + cosine));
        const double room = std::min(length(corner - before), length(after - corner)) / 2;
        if (sine >= 0 ? length(mitre) - radius <= kBendTolerance : std::abs(dot(mitre, in)) <= room) {
            loop.push_back(corner + mitre);
            return;
        }
    }
    if (sine >= 0 || before == after)
        appendArc(loop, corner, leftOf(in) * radius, angleOf({cosine, std::abs(sine)}));
    else // Going by way of the corner keeps the inside of a tight bend wound the same way as the rest.
        loop.insert(loop.end(), {corner + leftOf(in) * radius, corner, corner + leftOf(out) * radius});
}

Polygon leftSideOf(const Polygon& round, double radius) {
    const size_t count = round.size();
    Polygon loop;
    for (size_t index = 0; index < count; ++index)
        appendJoin(loop, round[(index + count - 1) % count], round[index], round[(index + 1) % count], radius);
    return loop;
}

} // namespace

std::vector<Polygon> loopsAround(const Polygon& line, bool isClosed, double radius) {
    if (line.size() < 2) {
        Polygon disc;
        for (const Vec2 centre : line)
            appendArc(disc, centre, {radius, 0}, 360);
        return {disc};
    }
    if (isClosed && line.size() > 2)
        return {leftSideOf(line, radius), leftSideOf({line.rbegin(), line.rend()}, radius)};
    // The turns at the two ends become the round caps.
    Polygon thereAndBack = line;
    thereAndBack.insert(thereAndBack.end(), line.rbegin() + 1, line.rend() - 1);
    return {leftSideOf(thereAndBack, radius)};
}

} // namespace topple
