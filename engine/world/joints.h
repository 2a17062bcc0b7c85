#pragma once

#include "base/hash.h"
#include "base/polygon.h"
#include "engine/world/table.h"
#include "eventsheets/descriptors.h"

#include <array>

namespace topple {

class World;

enum class JointKind { Distance, Rope, Revolute, Prismatic, Wheel, Weld, Pulley, Gear, Mouse };
inline constexpr std::array kJointKindIds{"distance", "rope",   "revolute", "prismatic", "wheel",
                                          "weld",     "pulley", "gear",     "mouse"};

struct JointEnd {
    std::optional<InstanceKey> instance; // None for the world.
    // A fraction of the instance's size, from its origin, so that it follows resizing. For the world, a point of the
    // layout.
    Vec2 anchor;
};

// What can be changed without making the joint anew. Each kind uses some. Limits and speeds are in degrees where
// the joint turns, and in px where it slides; a wheel's motor turns and its limits slide.
struct JointSettings {
    double length = 0;
    double frequency = 0; // Bounces per second. 0 is rigid.
    double dampingRatio = 0;
    bool isLimited = false;
    double lower = 0;
    double upper = 0;
    bool hasMotor = false;
    double motorSpeed = 0;
    double strength = 0;   // The most force or torque that its motor, or its pull, can give. 0 suits it to the masses.
    double breakForce = 0; // 0 is never.
    double breakTorque = 0;
    Vec2 target; // Of a mouse joint.

    bool operator==(const JointSettings&) const = default;
};

// As of the last update. Those of the body are relative to the other end.
struct JointReadings {
    Degrees angle = 0; // Since the joint was made. It does not wrap.
    double spin = 0;
    double position = 0; // Along its axis, or its length.
    double speed = 0;
    double force = 0;
    double torque = 0;
};

// Like a body's columns, this is the truth: the simulation brings the solver into line before each update.
struct Joint {
    std::uint64_t serial = 0;
    JointKind kind = JointKind::Revolute;
    std::string tag;
    JointEnd body;
    JointEnd other;
    bool collides = false;
    bool isPointersGrip = false; // Events do not see it.
    Degrees restAngle = 0;       // The body's angle less the other's, when the joint was made.
    Degrees axis = 0;            // From the other's angle.
    std::array<Vec2, 2> pulleys;
    double ratio = 1;
    JointSettings settings;
    JointReadings readings;

    bool holds(InstanceKey key) const { return body.instance == key || other.instance == key; }
    Data saved() const;
    // `keyOf` gives nothing for a UID that no instance has, and then so does this.
    static std::optional<Joint> restored(const Data& saved,
                                         const std::function<std::optional<InstanceKey>(Uid uid)>& keyOf);
};

// Joins the two as they stand now. `properties` are a placed joint's: see model/joints.h.
Joint makeJoint(const KindDescriptor& kind, const Fields& properties, Instance body, std::optional<Instance> other);

// In the layout: from the body's anchor, over any pulleys, to the other anchor. Empty if an end is gone.
Polygon pathOf(const Joint& joint, World& world);

// The anchor in px from the origin of an instance of this size, before that is turned.
Vec2 anchorOffset(const JointEnd& end, Vec2 size);

} // namespace topple
