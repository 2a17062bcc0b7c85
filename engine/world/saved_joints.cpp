#include "engine/world/joints.h"

#include "engine/world/saved_tables.h"

namespace topple {

namespace {

// The one list of a joint's values, for both directions.
template <class JointType, class Visit>
void visitValues(JointType& joint, Visit visit) {
    visit("tag", joint.tag);
    visit("anchor", joint.body.anchor);
    visit("otherAnchor", joint.other.anchor);
    visit("collide", joint.collides);
    visit("pointersGrip", joint.isPointersGrip);
    visit("restAngle", joint.restAngle);
    visit("axis", joint.axis);
    visit("pulley", joint.pulleys[0]);
    visit("otherPulley", joint.pulleys[1]);
    visit("ratio", joint.ratio);
    visit("length", joint.settings.length);
    visit("frequency", joint.settings.frequency);
    visit("dampingRatio", joint.settings.dampingRatio);
    visit("limited", joint.settings.isLimited);
    visit("lower", joint.settings.lower);
    visit("upper", joint.settings.upper);
    visit("motor", joint.settings.hasMotor);
    visit("motorSpeed", joint.settings.motorSpeed);
    visit("strength", joint.settings.strength);
    visit("breakForce", joint.settings.breakForce);
    visit("breakTorque", joint.settings.breakTorque);
    visit("target", joint.settings.target);
    visit("angle", joint.readings.angle);
    visit("spin", joint.readings.spin);
    visit("position", joint.readings.position);
    visit("speed", joint.readings.speed);
    visit("force", joint.readings.force);
    visit("torque", joint.readings.torque);
}

void readInto(std::string& value, const Data& saved) {
    value = saved.text();
}
void readInto(Vec2& value, const Data& saved) {
    value = saved.pair();
}
void readInto(bool& value, const Data& saved) {
    value = saved.flag();
}
void readInto(double& value, const Data& saved) {
    value = saved.number();
}

} // namespace

Data Joint::saved() const {
    Fields fields{{"kind", kJointKindIds.at(static_cast<size_t>(kind))}, {"serial", static_cast<double>(serial)}};
    for (const auto& [key, end] : {std::pair{"body", body}, std::pair{"other", other}})
        if (end.instance)
            fields.append(key, static_cast<double>(end.instance->uid));
    visitValues(*this, [&](const char* key, const auto& value) { fields.append(key, value); });
    return fields;
}

std::optional<Joint> Joint::restored(const Data& saved,
                                     const std::function<std::optional<InstanceKey>(Uid uid)>& keyOf) {
    const Fields& fields = saved.fields();
    const auto* const id = std::find(kJointKindIds.begin(), kJointKindIds.end(), fields["kind"].text());
    Joint joint{savedWhole<std::uint64_t>(fields["serial"].number()),
                static_cast<JointKind>(id - kJointKindIds.begin())};
    visitValues(joint, [&](const char* key, auto& value) { readInto(value, fields[key]); });
    joint.body.instance = keyOf(savedWhole<Uid>(fields["body"].number()));
    if (!fields["other"].isNull())
        joint.other.instance = keyOf(savedWhole<Uid>(fields["other"].number()));
    const bool hasEnds = joint.body.instance && (joint.other.instance || fields["other"].isNull());
    // The pointer takes its own grip again.
    return id != kJointKindIds.end() && hasEnds && !joint.isPointersGrip ? std::optional(joint) : std::nullopt;
}

} // namespace topple
