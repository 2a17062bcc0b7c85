#include "engine/world/joints.h"

#include "engine/world/world.h"
#include "model/properties.h"

namespace topple {
namespace {

// A body is never smaller than this, and a fraction of nothing would be no place at all.
Vec2 anchoringSize(Vec2 size) {
    return {std::copysign(std::max(std::abs(size.x), 1.0), size.x),
            std::copysign(std::max(std::abs(size.y), 1.0), size.y)};
}

JointEnd endAt(const std::optional<Instance>& instance, Vec2 point) {
    if (!instance)
        return {std::nullopt, point};
    const Vec2 offset = rotated(point - instance->position(), -(*instance)[Column::Angle]);
    const Vec2 size = anchoringSize(instance->steadySize());
    return {instance->key(), {offset.x / size.x, offset.y / size.y}};
}

Vec2 pointOn(const std::optional<Instance>& instance, Vec2 offset) {
    return instance ? instance->position() + rotated(offset, (*instance)[Column::Angle]) : offset;
}

std::optional<Vec2> placeOf(const JointEnd& end, World& world) {
    if (!end.instance)
        return end.anchor;
    const std::optional<Instance> instance = world.find(*end.instance);
    return instance ? std::optional(pointOn(instance, anchorOffset(end, instance->steadySize()))) : std::nullopt;
}

JointKind kindOf(const KindDescriptor& kind) {
    return static_cast<JointKind>(std::find(kJointKindIds.begin(), kJointKindIds.end(), kind.id) -
                                  kJointKindIds.begin());
}

} // namespace

Joint makeJoint(const KindDescriptor& kind, const Fields& properties, Instance body, std::optional<Instance> other) {
    Fields values;
    for (const PropertyDescriptor& property : kind.properties)
        values.append(property.id, propertyValue(property, properties));
    const auto number = [&](const char* id) { return values[id].number(); };

    const Vec2 anchor = pointOn(body, values["anchor"].pair());
    // The kinds with one anchor hold the other end at the same spot.
    const Vec2 otherAnchor = values["otherAnchor"].isNull() ? anchor : pointOn(other, values["otherAnchor"].pair());
    const Degrees restAngle = body[Column::Angle] - (other ? (*other)[Column::Angle] : 0);
    Joint joint{.kind = kindOf(kind),
                .tag = values["tag"].text(),
                .body = endAt(body, anchor),
                .other = endAt(other, otherAnchor),
                .collides = values["collide"].flag(),
                .restAngle = restAngle,
                .axis = restAngle + number("axis"),
                .pulleys = {values["pulley"].pair(), values["otherPulley"].pair()},
                .ratio = number("ratio")};
    joint.settings = {.length = number("length"),
                      .frequency = number("frequency"),
                      .dampingRatio = number("dampingRatio"),
                      .isLimited = values["limited"].flag(),
                      .lower = number("lower"),
                      .upper = number("upper"),
                      .hasMotor = values["motor"].flag(),
                      .motorSpeed = number("motorSpeed"),
                      .strength = number("strength"),
                      .breakForce = number("breakForce"),
                      .breakTorque = number("breakTorque"),
                      .target = otherAnchor};
    if (joint.kind == JointKind::Pulley) {
        joint.readings.position = length(anchor - joint.pulleys[0]);
        joint.settings.length = joint.readings.position + joint.ratio * length(otherAnchor - joint.pulleys[1]);
    } else if (joint.kind == JointKind::Distance || joint.kind == JointKind::Rope) {
        joint.readings.position = length(otherAnchor - anchor);
        if (joint.settings.length == 0)
            joint.settings.length = joint.readings.position;
    }
    return joint;
}

Polygon pathOf(const Joint& joint, World& world) {
    const std::optional<Vec2> from = placeOf(joint.body, world);
    const std::optional<Vec2> to = joint.kind == JointKind::Mouse ? joint.settings.target : placeOf(joint.other, world);
    if (!from || !to)
        return {};
    if (joint.kind == JointKind::Pulley)
        return {*from, joint.pulleys[0], joint.pulleys[1], *to};
    if (joint.kind == JointKind::Gear && joint.other.instance)
        return {*from, *placeOf({joint.other.instance, {}}, world)};
    return {*from, *to};
}

Vec2 anchorOffset(const JointEnd& end, Vec2 size) {
    return scaled(end.anchor, anchoringSize(size));
}

} // namespace topple
