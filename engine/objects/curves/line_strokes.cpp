#include "engine/objects/curves/line_strokes.h"

#include "base/text.h"

namespace topple {
namespace {

// Always as many, so that a rope that goes taut can be drawn between two frames.
constexpr int kStepsInRope = 32;

Vec2 onParabola(Vec2 from, Vec2 to, Vec2 sag, int step) {
    const double along = static_cast<double>(step) / kStepsInRope;
    return from + (to - from) * along + sag * (4 * along * (1 - along));
}

Polygon parabola(Vec2 from, Vec2 to, Vec2 sag) {
    Polygon points;
    for (int step = 0; step <= kStepsInRope; ++step)
        points.push_back(onParabola(from, to, sag, step));
    return points;
}

// How far the middle of a rope hangs below the straight way.
double sagOf(Vec2 from, Vec2 to, double ropeLength) {
    // A rope that is pulled tight is a hair short or long from one frame to the next, and would quiver.
    constexpr double kTaut = 0.25;
    constexpr int kHalvings = 20;
    const double wanted = ropeLength - kTaut;
    if (!(wanted > length(to - from)))
        return 0;
    double low = 0;
    double high = ropeLength;
    for (int round = 0; round < kHalvings; ++round) {
        const Vec2 sag{0, (low + high) / 2};
        double total = 0;
        for (int step = 0; step < kStepsInRope; ++step)
            total += length(onParabola(from, to, sag, step + 1) - onParabola(from, to, sag, step));
        (total < wanted ? low : high) = sag.y;
    }
    return low;
}

bool isOn(const JointEnd& end, Uid uid) {
    return end.instance && end.instance->uid == uid;
}

} // namespace

std::vector<Stroke> strokesAlongJoints(World& world, std::string_view tag, std::optional<Uid> instance) {
    std::vector<Stroke> strokes;
    for (const Joint& joint : world.joints()) {
        if ((instance && !isOn(joint.body, *instance) && !isOn(joint.other, *instance)) ||
            (!tag.empty() && !sameName(joint.tag, tag)))
            continue;
        Polygon path = pathOf(joint, world);
        if (path.empty())
            continue;
        if (joint.kind == JointKind::Rope)
            path = parabola(path[0], path[1], {0, sagOf(path[0], path[1], joint.settings.length)});
        strokes.push_back({std::move(path), joint.serial});
    }
    return strokes;
}

Stroke sampleStroke(const Placement& placement) {
    Polygon points = parabola({0.1, 0.85}, {0.9, 0.85}, {0, -0.7});
    for (Vec2& point : points)
        point = placement.pointAt(point);
    return {points};
}

} // namespace topple
