#include "engine/physics/joint_tracker.h"

#include "base/portable_math.h"
#include "engine/physics/physics_causes.h"

namespace topple {
namespace {

// One end of a joint, in the layout.
struct EndMotion {
    Vec2 point;
    Vec2 velocity; // Of that point.
    Degrees angle = 0;
    double spin = 0;

    Vec2 velocityAt(Vec2 place) const {
        return velocity + Vec2{point.y - place.y, place.x - point.x} * (spin * portable::kRadiansPerDegree);
    }
};

Instance bodyAt(World& world, InstanceKey key) {
    return body::of(world.find(key).value()).value();
}

EndMotion motionOfEnd(World& world, const JointEnd& end) {
    if (!end.instance)
        return {end.anchor};
    const Instance self = bodyAt(world, *end.instance);
    const EndMotion centre{body::centreOf(self), body::velocityOf(self), self[Column::Angle], self[body::kSpin]};
    const Vec2 point = self.position() + rotated(anchorOffset(end, self.steadySize()), centre.angle);
    return {point, centre.velocityAt(point), centre.angle, centre.spin};
}

bool isPast(double load, double limit) {
    return limit > 0 && load > limit;
}

} // namespace

bool JointTracker::hasBothEnds(const Joint& joint) const {
    const auto isThere = [this](const JointEnd& end) {
        const std::optional<Instance> instance = end.instance ? world_.find(*end.instance) : std::nullopt;
        return !end.instance || (instance && body::of(*instance));
    };
    return isThere(joint.body) && isThere(joint.other);
}

void JointTracker::send(Notices& notices) {
    std::vector<Joint>& joints = world_.joints();
    std::erase_if(joints, [this](const Joint& joint) { return !hasBothEnds(joint); });
    for (Joint& joint : joints)
        if (joint.kind == JointKind::Mouse && joint.other.instance)
            joint.settings.target = motionOfEnd(world_, joint.other).point;
    auto next = joints.begin();
    solver_.removeJointsUnless([&](std::uint64_t serial) {
        next = std::find_if(next, joints.end(), [serial](const Joint& joint) { return joint.serial >= serial; });
        return next != joints.end() && next->serial == serial;
    });
    // A gear links two other joints, so those come first.
    for (const bool areGears : {false, true})
        for (Joint& joint : joints)
            if ((joint.kind == JointKind::Gear) == areGears && !solver_.tuneJoint(joint))
                add(joint, notices);
}

void JointTracker::add(Joint& joint, Notices& notices) {
    const Instance self = bodyAt(world_, *joint.body.instance);
    const bool hasOther = joint.other.instance && joint.kind != JointKind::Mouse;
    const std::optional<Instance> other =
        hasOther ? std::optional(bodyAt(world_, *joint.other.instance)) : std::nullopt;
    const bool isOtherDynamic = other && body::isDynamic(*other);
    if (!body::isEnabled(self) || (other && !body::isEnabled(*other)) || (!body::isDynamic(self) && !isOtherDynamic))
        return;
    JointBodies ends{bodies_.handleOf(self.key()).value(), other ? bodies_.handleOf(other->key()) : std::nullopt,
                     anchorOffset(joint.body, self.steadySize()),
                     other ? anchorOffset(joint.other, other->steadySize()) : joint.other.anchor};
    if (joint.kind == JointKind::Gear) {
        const auto ours = jointToGear(self.key());
        const auto theirs = other ? jointToGear(other->key()) : std::nullopt;
        if (!ours || !theirs || !body::isDynamic(self) || !isOtherDynamic) {
            notices.warnAbout(
                self.table.blueprint().object,
                TR("Physics",
                   "A gear joint of {0} does nothing: it needs two dynamic bodies, each with a revolute or prismatic joint of its own."));
            return;
        }
        ends.geared = {*ours, *theirs};
    }
    measure(joint, 0);
    solver_.addJoint(joint, ends);
}

std::optional<std::uint64_t> JointTracker::jointToGear(InstanceKey body) const {
    for (const Joint& joint : world_.joints())
        if (joint.body.instance == body && (joint.kind == JointKind::Revolute || joint.kind == JointKind::Prismatic) &&
            solver_.loadOf(joint.serial))
            return joint.serial;
    return std::nullopt;
}

void JointTracker::measure(Joint& joint, double dt) const {
    const EndMotion self = motionOfEnd(world_, joint.body);
    const EndMotion other = motionOfEnd(world_, joint.other);
    JointReadings& readings = joint.readings;
    readings.spin = self.spin - other.spin;
    // The columns' angles wrap, so the number of whole turns comes from where the spin has taken it.
    const Degrees angle = turnBetween(joint.restAngle, self.angle - other.angle);
    readings.angle = angle + 360 * std::round((readings.angle + readings.spin * dt - angle) / 360);

    EndMotion from = other;
    if (joint.kind == JointKind::Pulley || joint.kind == JointKind::Mouse)
        from = {joint.kind == JointKind::Pulley ? joint.pulleys[0] : joint.settings.target};
    const Vec2 way = self.point - from.point;
    const bool slides = joint.kind == JointKind::Prismatic || joint.kind == JointKind::Wheel;
    const Vec2 direction = slides ? unitVector(joint.axis + other.angle) : way / std::max(length(way), 1e-9);
    readings.position = dot(way, direction);
    readings.speed = dot(self.velocity - from.velocityAt(self.point), direction);
}

void JointTracker::receive(double dt, Notices& notices) {
    const auto wasFlung = [this](const JointEnd& end) {
        return end.instance && solver_.flungBodies().contains(end.instance->uid);
    };
    std::vector<std::uint64_t> broken;
    for (Joint& joint : world_.joints()) {
        if (!hasBothEnds(joint))
            continue;
        const JointLoad load = solver_.loadOf(joint.serial).value_or(JointLoad{});
        measure(joint, dt);
        joint.readings.force = load.force;
        joint.readings.torque = load.torque;
        if (wasFlung(joint.body) || wasFlung(joint.other))
            notices.warnAbout(
                world_.table(joint.body.instance->type).blueprint().object,
                TR("Physics",
                   "The joints of {0} went out of control, and broke. Look for joints that fight each other, or for anchors far from a small body."));
        else if (!isPast(load.force, joint.settings.breakForce) && !isPast(load.torque, joint.settings.breakTorque))
            continue;
        broken.push_back(joint.serial);
        breaks_.push_back({.self = *joint.body.instance,
                           .other = joint.other.instance,
                           .point = motionOfEnd(world_, joint.body).point,
                           .impulse = load.force * dt,
                           .tag = joint.tag});
    }
    if (!broken.empty())
        std::erase_if(world_.joints(), [&](const Joint& joint) {
            return std::binary_search(broken.begin(), broken.end(), joint.serial);
        });
}

void JointTracker::fireBreaks(Runtime& runtime) {
    for (const Touch& broke : std::exchange(breaks_, {})) {
        runtime.fire(cause::kJointBroke, broke);
        if (broke.other)
            runtime.fire(cause::kJointBroke, broke.reversed(), Runtime::Other::IsEcho);
        runtime.world.settle();
    }
}

} // namespace topple
