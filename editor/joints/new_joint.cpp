#include "editor/joints/new_joint.h"

#include "editor/layout/grid.h"
#include "editor/layout/hit_test.h"

#include "editor/core/qt_text.h"
#include "model/filter_edits.h"
#include "model/joint_edits.h"
#include "model/traits.h"

namespace topple {
namespace {

constexpr double kPulleyHeight = 100;
constexpr const char* kBodyBehavior = "Physics";

Degrees axisFor(const JointFigure& joint) {
    const Placement& body = joint.body.placement;
    // A wheel's spring points up its vehicle, however the wheel is turned.
    if (joint.is("wheel"))
        return tidy(turnBetween(body.angle, (joint.other ? joint.other->placement.angle : 0) - 90));
    return std::abs(body.size.y) > std::abs(body.size.x) ? -90 : 0;
}

Vec2 meetingPointOf(const Placement& body, const Placement& other) {
    if (isWithin(other, body.position))
        return body.position;
    if (isWithin(body, other.position))
        return other.position;
    // The middle of their overlap, or of the gap between them.
    const Bounds a = body.bounds();
    const Bounds b = other.bounds();
    return whole(Vec2{std::max(a.min.x, b.min.x) + std::min(a.max.x, b.max.x),
                      std::max(a.min.y, b.min.y) + std::min(a.max.y, b.max.y)} /
                 2);
}

} // namespace

JointFigure newJoint(const KindDescriptor& kind, const PicturedInstance& body, Vec2 anchor, const PointedEnd& other) {
    JointFigure joint{{}, &kind, jointValues({}, kind), body, other.instance};
    const auto set = [&](const char* property, const Data& value) {
        if (joint.has(property))
            joint.values.set(property, value);
    };
    set("anchor", anchorOn(body.placement, joint.is("wheel") ? body.placement.pointAt({0.5, 0.5}) : anchor));
    set("otherAnchor", anchorOn(other.instance ? other.instance->placement : Placement(), other.point));
    set("axis", axisFor(joint));
    const double top = std::min(anchor.y, other.point.y) - kPulleyHeight;
    set("pulley", tidyPlace({anchor.x, top}));
    set("otherPulley", tidyPlace({other.point.x, top}));
    return joint;
}

JointFigure newJointBetween(const KindDescriptor& kind, const PicturedInstance& body, const PicturedInstance& other) {
    const bool isAtMeeting = kind.id == "revolute" || kind.id == "weld";
    return newJoint(kind, body, isAtMeeting ? meetingPointOf(body.placement, other.placement) : body.placement.position,
                    {other, other.placement.position});
}

bool hasPhysics(const Project& project, const PlacedInstance& instance) {
    const ObjectType* object = findNamed(project.objects, instance.object);
    return object != nullptr && behaviorOfKind(project, *object, kBodyBehavior) != nullptr;
}

void givePhysics(Project& draft, const Catalogue& catalogue, const std::string& object) {
    const std::optional<size_t> index = indexOfName(draft.objects, object);
    if (index && !hasPhysics(draft, {.object = object}))
        // It is refused only to an object that has it already.
        std::ignore =
            addBehaviorWithFilter(draft, draft.objects[*index]->id, *catalogue.find(KindRole::Behavior, kBodyBehavior),
                                  translated(TR("Filters", "Default")).toStdString());
}

bool isMounted(const Layout& layout, InstanceId instance) {
    const JoinedInstances joined(layout);
    return std::any_of(layout.joints.begin(), layout.joints.end(), [&](const PlacedJoint& joint) {
        const PlacedInstance* body = joined.find(joint.body);
        return (sameName(joint.kind, "revolute") || sameName(joint.kind, "prismatic")) && body != nullptr &&
               body->id == instance;
    });
}

JointId addNewJoint(Project& draft, const Catalogue& catalogue, LayoutId layout, const JointFigure& joint) {
    Layout* edited = editById(draft.layouts, layout);
    if (edited == nullptr)
        return {};
    const InstanceId other = joint.other ? joint.other->id : InstanceId();
    for (const InstanceId end : {joint.body.id, other}) {
        if (const PlacedInstance* instance = findInstance(*edited, end))
            givePhysics(draft, catalogue, instance->object);
        if (joint.is("gear") && !isMounted(*edited, end))
            placeJoint(*edited, "revolute", end, {}, {});
    }
    PlacedJoint placed;
    for (const Field& value : joint.values)
        setJointValue(placed, *joint.descriptor, value.name, value.value);
    return placeJoint(*edited, joint.descriptor->id, joint.body.id, other, placed.properties);
}

} // namespace topple
