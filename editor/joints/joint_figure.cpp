#include "editor/joints/joint_figure.h"

#include "model/joint_edits.h"

namespace topple {
namespace {

// On the screen.
constexpr double kMarkReach = 8;
constexpr double kLineReach = 4;

Vec2 pointOfAnchorOn(const Placement& placement, Vec2 anchor) {
    return placement.position + rotated(anchor, placement.angle);
}

double distanceToPath(const Polygon& path, Vec2 point) {
    double least = HUGE_VAL;
    for (size_t index = 1; index < path.size(); ++index) {
        const Vec2 from = path[index - 1];
        const Vec2 span = path[index] - from;
        const double share = span == Vec2() ? 0 : std::clamp(dot(point - from, span) / dot(span, span), 0.0, 1.0);
        least = std::min(least, length(from + span * share - point));
    }
    return least;
}

} // namespace

Vec2 JointFigure::anchor() const {
    return pointOfAnchorOn(body.placement, values["anchor"].pair());
}

Vec2 JointFigure::otherAnchor() const {
    if (!has("otherAnchor"))
        return is("gear") && other ? other->placement.position : anchor();
    const Vec2 saved = values["otherAnchor"].pair();
    return other ? pointOfAnchorOn(other->placement, saved) : saved;
}

Polygon JointFigure::path() const {
    if (is("pulley"))
        return {anchor(), values["pulley"].pair(), values["otherPulley"].pair(), otherAnchor()};
    return {anchor(), otherAnchor()};
}

Polygon JointFigure::course() const {
    constexpr int kPieces = 16;
    const Vec2 span = otherAnchor() - anchor();
    const double slack = is("rope") ? number("length") - length(span) : 0;
    if (!(slack > 0))
        return path();
    // A parabola of this depth is about that much longer than its chord.
    const double sag = std::sqrt(3 * length(span) * slack / 8);
    Polygon points;
    for (int piece = 0; piece <= kPieces; ++piece) {
        const double share = static_cast<double>(piece) / kPieces;
        points.push_back(anchor() + span * share + Vec2{0, 4 * sag * share * (1 - share)});
    }
    return points;
}

Polygon JointFigure::marks() const {
    // A gear's ends belong to the joints that the wheels turn on.
    return is("gear") ? Polygon{(anchor() + otherAnchor()) / 2} : path();
}

Degrees JointFigure::restDirection() const {
    const Vec2 reach = body.placement.pointAt({0.5, 0.5}) - anchor();
    return length(reach) < 1 ? body.placement.angle : angleOf(reach);
}

std::vector<JointFigure> figuresOf(const LayoutScene& scene) {
    const Layout* layout = scene.layout();
    if (layout == nullptr || layout->joints.empty())
        return {};
    const JoinedInstances joined(*layout);
    InstanceIds ends;
    for (const PlacedJoint& joint : layout->joints)
        for (const PlacedInstance* end : {joined.find(joint.body), joined.find(joint.other)})
            if (end != nullptr)
                ends.push_back(end->id);
    const std::vector<PicturedInstance> pictured = scene.instancesAmong(ends);
    std::map<InstanceId, const PicturedInstance*> shown;
    for (const PicturedInstance& instance : pictured)
        shown.emplace(instance.id, &instance);
    const auto pictureOf = [&](const Data& end) -> std::optional<PicturedInstance> {
        const PlacedInstance* placed = joined.find(end);
        const auto found = placed != nullptr ? shown.find(placed->id) : shown.end();
        return found != shown.end() ? std::optional(*found->second) : std::nullopt;
    };
    std::vector<JointFigure> figures;
    for (const PlacedJoint& joint : layout->joints) {
        const KindDescriptor* descriptor = scene.workspace().catalogue().find(KindRole::Joint, joint.kind);

        const std::optional<PicturedInstance> body = pictureOf(joint.body);
        const std::optional<PicturedInstance> other = pictureOf(joint.other);
        if (descriptor != nullptr && body && (other || joint.other.isNull()))
            figures.push_back({joint.id, descriptor, jointValues(joint, *descriptor), *body, other});
    }
    return figures;
}

std::vector<JointId> jointsAt(const std::vector<JointFigure>& figures, Vec2 point, double zoom) {
    std::multimap<double, JointId> found;
    for (const JointFigure& figure : figures) {
        double toMark = HUGE_VAL;
        for (const Vec2 mark : figure.marks())
            toMark = std::min(toMark, length(mark - point) * zoom);
        if (toMark <= kMarkReach)
            found.emplace(toMark, figure.id);
        else if (const double toLine = distanceToPath(figure.course(), point) * zoom; toLine <= kLineReach)
            found.emplace(kMarkReach + 1 + toLine, figure.id);
    }
    std::vector<JointId> ids;
    for (const auto& [distance, id] : found)
        ids.push_back(id);
    return ids;
}

Vec2 anchorOn(const Placement& placement, Vec2 point) {
    return tidyPlace(rotated(point - placement.position, -placement.angle));
}

} // namespace topple
