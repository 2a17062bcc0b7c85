#include "engine/physics/solver/solver_state.h"

namespace topple {
namespace {

constexpr double kStrongest = 1e12;

float metresOf(double pixels) {
    return bounded(pixels / kPixelsPerMetre, -Solver::kFarthestPosition / kPixelsPerMetre,
                   Solver::kFarthestPosition / kPixelsPerMetre);
}

// A strength of 0 stands for one that suits the bodies. That is enough to lift them a hundred times over, but for a
// wheel, which would flip its vehicle: two of those can just climb a steep hill.
class Strength {
public:
    Strength(b2Joint& joint, double given, double reach) : given_(given) {
        constexpr double kGravity = 10; // m/s²
        const double weight = kGravity * (joint.GetBodyA()->GetMass() + joint.GetBodyB()->GetMass());
        suitableForce_ = weight * (joint.GetType() == e_wheelJoint ? 0.4 : 100);
        arm_ = reach / kPixelsPerMetre + b2Distance(joint.GetAnchorB(), joint.GetBodyB()->GetPosition());
    }

    float newtons() const { return bounded(given_ > 0 ? given_ : suitableForce_, 0, kStrongest); }
    float newtonMetres() const {
        return bounded(given_ > 0 ? given_ * portable::kRadiansPerDegree : suitableForce_ * arm_, 0, kStrongest);
    }

private:
    double given_;
    double suitableForce_;
    double arm_;
};

template <class Spring>
void setSpring(Spring& joint, double frequency, double dampingRatio) {
    float stiffness = 0;
    float damping = 0;
    const auto convert = std::is_same_v<Spring, b2WeldJoint> ? b2AngularStiffness : b2LinearStiffness;
    convert(stiffness, damping, bounded(frequency, 0, 1000), bounded(dampingRatio, 0, 100), joint.GetBodyA(),
            joint.GetBodyB());
    joint.SetStiffness(stiffness);
    joint.SetDamping(damping);
}

template <class Limited>
void setLimits(Limited& joint, const JointSettings& settings, float (*convert)(double)) {
    joint.EnableLimit(settings.isLimited);
    joint.SetLimits(convert(std::min(settings.lower, settings.upper)),
                    convert(std::max(settings.lower, settings.upper)));
}

template <class Turning>
void setTurningMotor(Turning& joint, const JointSettings& settings, const Strength& strength) {
    joint.EnableMotor(settings.hasMotor);
    joint.SetMotorSpeed(toRadians(settings.motorSpeed));
    joint.SetMaxMotorTorque(strength.newtonMetres());
}

// Its setter keeps the shortest length above 0, where it stops a body that heads straight through its anchor.
struct OpenDistanceJoint : b2DistanceJoint {
    static void removeLowerLimit(b2DistanceJoint& joint) {
        joint.*(&OpenDistanceJoint::m_minLength) = metresOf(-Solver::kFarthestPosition);
    }
};

// Box2D has no rope of its own: it is a distance joint with only an upper limit.
void tuneDistance(b2DistanceJoint& joint, const JointSettings& settings, bool isRope) {
    const float length = joint.SetLength(metresOf(settings.length));
    const bool isSpring = !isRope && settings.frequency > 0;
    joint.SetMinLength(0);
    joint.SetMaxLength(isSpring ? metresOf(Solver::kFarthestPosition) : length);
    if (isSpring || isRope)
        OpenDistanceJoint::removeLowerLimit(joint);
    else
        joint.SetMinLength(length);
    setSpring(joint, isSpring ? settings.frequency : 0, settings.dampingRatio);
}

void tuneSlider(b2PrismaticJoint& joint, const JointSettings& settings, const Strength& strength) {
    setLimits(joint, settings, metresOf);
    joint.EnableMotor(settings.hasMotor);
    joint.SetMotorSpeed(metresOf(settings.motorSpeed));
    joint.SetMaxMotorForce(strength.newtons());
}

void tuneWheel(b2WheelJoint& joint, const JointSettings& settings, const Strength& strength) {
    // With no spring, Box2D would let it slide freely.
    setLimits(joint, settings.frequency > 0 ? settings : JointSettings{.isLimited = true}, metresOf);
    setSpring(joint, settings.frequency, settings.dampingRatio);
    setTurningMotor(joint, settings, strength);
}

void tunePull(b2MouseJoint& joint, const JointSettings& settings, const Strength& strength) {
    // It works only as a spring, so "rigid" is the hardest that a frame can follow.
    constexpr double kHardest = 30;
    setSpring(joint, settings.frequency > 0 ? settings.frequency : kHardest, settings.dampingRatio);
    joint.SetMaxForce(strength.newtons());
    joint.SetTarget(toMetres(settings.target, Solver::kFarthestPosition));
}

void applySettings(b2Joint& joint, JointKind kind, const JointSettings& settings, const Solver::State& state) {
    const Strength strength(joint, settings.strength, state.slots[joint.GetBodyB()->GetUserData().pointer].reach);
    switch (kind) {
    case JointKind::Distance:
    case JointKind::Rope:
        return tuneDistance(static_cast<b2DistanceJoint&>(joint), settings, kind == JointKind::Rope);
    case JointKind::Revolute:
        setLimits(static_cast<b2RevoluteJoint&>(joint), settings, toRadians);
        return setTurningMotor(static_cast<b2RevoluteJoint&>(joint), settings, strength);
    case JointKind::Prismatic:
        return tuneSlider(static_cast<b2PrismaticJoint&>(joint), settings, strength);
    case JointKind::Wheel:
        return tuneWheel(static_cast<b2WheelJoint&>(joint), settings, strength);
    case JointKind::Weld:
        return setSpring(static_cast<b2WeldJoint&>(joint), settings.frequency, settings.dampingRatio);
    case JointKind::Mouse:
        return tunePull(static_cast<b2MouseJoint&>(joint), settings, strength);
    case JointKind::Pulley:
    case JointKind::Gear:
        break;
    }
}

// Box2D measures its body B against its body A, so B is our body and A the other.
class JointMaker {
public:
    JointMaker(Solver::State& state, const Joint& joint, const JointBodies& bodies)
        : state_(state),
          joint_(joint),
          geared_(bodies.geared),
          a_(bodies.other ? state[*bodies.other].body : state.ground),
          b_(state[bodies.body].body),
          anchorA_(toMetres(bodies.otherAnchor - (bodies.other ? state[*bodies.other].centre : Vec2{}),
                            Solver::kFarthestPosition)),
          anchorB_(toMetres(bodies.anchor - state[bodies.body].centre, Solver::kFarthestPosition)) {}

    b2Joint* make() {
        switch (joint_.kind) {
        case JointKind::Distance:
        case JointKind::Rope:
            return create(anchored<b2DistanceJointDef>());
        case JointKind::Revolute:
            return create(angled(anchored<b2RevoluteJointDef>()));
        case JointKind::Prismatic:
            return create(sliding(angled(anchored<b2PrismaticJointDef>())));
        case JointKind::Wheel:
            return create(sliding(anchored<b2WheelJointDef>()));
        case JointKind::Weld:
            return create(angled(anchored<b2WeldJointDef>()));
        case JointKind::Pulley:
            return create(pulley());
        case JointKind::Gear:
            return create(gear());
        case JointKind::Mouse:
            break;
        }
        b2MouseJointDef pull;
        pull.target = b_->GetWorldPoint(anchorB_);
        return create(pull);
    }

private:
    template <class Definition>
    b2Joint* create(Definition definition) {
        definition.bodyA = a_;
        definition.bodyB = b_;
        definition.collideConnected = joint_.collides;
        return state_.world.CreateJoint(&definition);
    }

    template <class Definition>
    Definition anchored() const {
        Definition definition;
        definition.localAnchorA = anchorA_;
        definition.localAnchorB = anchorB_;
        return definition;
    }

    // So that Box2D's angle of the joint is ours, however often either body has turned.
    template <class Definition>
    Definition angled(Definition definition) const {
        definition.referenceAngle = b_->GetAngle() - a_->GetAngle() - toRadians(joint_.readings.angle);
        return definition;
    }

    template <class Definition>
    Definition sliding(Definition definition) const {
        const Vec2 axis = unitVector(joint_.axis);
        definition.localAxisA.Set(static_cast<float>(axis.x), static_cast<float>(axis.y));
        return definition;
    }

    b2PulleyJointDef pulley() const {
        auto definition = anchored<b2PulleyJointDef>();
        definition.groundAnchorB = toMetres(joint_.pulleys[0], Solver::kFarthestPosition);
        definition.groundAnchorA = toMetres(joint_.pulleys[1], Solver::kFarthestPosition);
        // It keeps lengthA + ratio × lengthB, and uses the two only for that sum.
        definition.ratio = static_cast<float>(1 / joint_.ratio);
        definition.lengthA = 0;
        definition.lengthB = metresOf(joint_.settings.length);
        return definition;
    }

    b2GearJointDef gear() const {
        b2GearJointDef definition;
        definition.joint1 = state_.joints.at(geared_[0]).joint;
        definition.joint2 = state_.joints.at(geared_[1]).joint;
        const auto unitOf = [](const b2Joint* linked) {
            return linked->GetType() == e_revoluteJoint ? portable::kRadiansPerDegree : 1 / kPixelsPerMetre;
        };
        definition.ratio = static_cast<float>(joint_.ratio * unitOf(definition.joint1) / unitOf(definition.joint2));
        return definition;
    }

    Solver::State& state_;
    const Joint& joint_;
    std::array<std::uint64_t, 2> geared_;
    b2Body* a_;
    b2Body* b_;
    b2Vec2 anchorA_;
    b2Vec2 anchorB_;
};

void wakeEnds(b2Joint& joint) {
    joint.GetBodyA()->SetAwake(true);
    joint.GetBodyB()->SetAwake(true);
}

template <class Test>
b2Joint* findJointOf(b2Body& body, Test isWanted) {
    for (const b2JointEdge* edge = body.GetJointList(); edge != nullptr; edge = edge->next)
        if (isWanted(*edge->joint))
            return edge->joint;
    return nullptr;
}

} // namespace

void Solver::State::removeJoint(b2Joint* joint) {
    const auto linksIt = [joint](b2Joint& other) {
        return other.GetType() == e_gearJoint && (static_cast<b2GearJoint&>(other).GetJoint1() == joint ||
                                                  static_cast<b2GearJoint&>(other).GetJoint2() == joint);
    };
    b2Body& body = *joint->GetBodyB();
    while (b2Joint* gear = findJointOf(body, linksIt))
        removeJoint(gear);
    joints.erase(serials.extract(joint).mapped());
    b2Body& other = *joint->GetBodyA();
    world.DestroyJoint(joint);
    suitInertia(body);
    suitInertia(other);
    // The two may now collide.
    for (b2Fixture* fixture = body.GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext())
        fixture->Refilter();
}

void Solver::State::removeJointsOf(b2Body& body, bool onlyThoseOnAngles) {
    const auto goes = [&](const b2Joint& joint) {
        const b2JointType type = joint.GetType();
        return !onlyThoseOnAngles || type == e_revoluteJoint || type == e_prismaticJoint || type == e_weldJoint;
    };
    while (b2Joint* joint = findJointOf(body, goes))
        removeJoint(joint);
}

void Solver::addJoint(const Joint& joint, const JointBodies& bodies) {
    State& state = *state_;
    if (state.ground == nullptr) {
        const b2BodyDef fixed;
        state.ground = state.world.CreateBody(&fixed);
    }
    b2Joint* made = JointMaker(state, joint, bodies).make();
    state.joints[joint.serial] = {made, joint.settings};
    state.serials[made] = joint.serial;
    state.suitInertia(*made->GetBodyA());
    state.suitInertia(*made->GetBodyB());
    applySettings(*made, joint.kind, joint.settings, state);
    wakeEnds(*made);
}

bool Solver::tuneJoint(const Joint& joint) {
    const auto found = state_->joints.find(joint.serial);
    if (found == state_->joints.end())
        return false;
    JointSlot& slot = found->second;
    const bool isChanged = std::exchange(slot.settings, joint.settings) != joint.settings;
    if (isChanged && joint.kind == JointKind::Pulley) {
        // Box2D cannot change the length of its rope.
        state_->removeJoint(slot.joint);
        return false;
    }
    if (isChanged)
        applySettings(*slot.joint, joint.kind, joint.settings, *state_);
    // However slowly a motor runs, it keeps its bodies awake.
    if (isChanged || (joint.settings.hasMotor && joint.settings.motorSpeed != 0))
        wakeEnds(*slot.joint);
    return true;
}

void Solver::removeJointsUnless(const std::function<bool(std::uint64_t serial)>& isKept) {
    std::map<std::uint64_t, JointSlot>& joints = state_->joints;
    for (auto next = joints.begin(); next != joints.end();) {
        const auto [serial, joint] = std::pair{next->first, next->second.joint};
        if (isKept(serial)) {
            ++next;
        } else {
            state_->removeJoint(joint);
            next = joints.upper_bound(serial);
        }
    }
}

void Solver::State::addUpLoads() {
    const auto perUpdate = static_cast<float>(1 / (lastDt * settings.subSteps));
    for (auto& [serial, slot] : joints) {
        const b2Vec2 force = slot.joint->GetReactionForce(perUpdate);
        slot.load.force += length({force.x, force.y});
        slot.load.torque += std::abs(slot.joint->GetReactionTorque(perUpdate)) / portable::kRadiansPerDegree;
    }
}

std::optional<JointLoad> Solver::loadOf(std::uint64_t serial) const {
    const auto found = state_->joints.find(serial);
    return found != state_->joints.end() ? std::optional(found->second.load) : std::nullopt;
}

} // namespace topple
