#include "engine/events/declare.h"
#include "engine/physics/instructions/physics_behavior.h"
#include "engine/physics/instructions/touches.h"
#include "engine/physics/physics_causes.h"

namespace topple {
namespace {

Parameter<std::string> tagParameter() {
    Parameter<std::string> tag = parameter::text("tag", TR("Joints", "Tag (\"\" is all its joints)"));
    tag.descriptor.suggestions = Suggestions::JointTags;
    tag.descriptor.whenEmpty = TR("Joints", "(any)");
    return tag;
}

bool hasTag(std::string_view ofJoint, std::string_view wanted) {
    return wanted.empty() || sameName(ofJoint, wanted);
}

// Tells the joints of one instance, at either end, that have a tag.
class JointsWanted {
public:
    JointsWanted(Runtime& runtime, Instance self, std::string_view tag)
        : world_(runtime.world), self_(self.key()), tag_(tag) {
        runtime.spend(world_.joints().size() / 4);
    }

    bool operator()(const Joint& joint) const {
        return joint.holds(self_) && !joint.isPointersGrip && hasTag(joint.tag, tag_) && isAlive(joint.body) &&
               isAlive(joint.other);
    }

private:
    // A joint whose other end is gone stays in the list until the next update.
    bool isAlive(const JointEnd& end) const { return !end.instance || world_.find(*end.instance); }

    World& world_;
    InstanceKey self_;
    std::string_view tag_;
};

template <class... Values, class Change>
void declareJointChange(KindBuilder& physics, const About& about, Change change, Parameter<Values>... parameters) {
    physics.action(about, Parameters(tagParameter(), std::move(parameters)...),
                   [change](Runtime& runtime, Instance self, const std::string& tag, Values... values) {
                       const JointsWanted isWanted(runtime, self, tag);
                       for (Joint& joint : runtime.world.joints())
                           if (isWanted(joint))
                               change(joint.settings, values...);
                   });
}

void declareMotorsAndLimits(KindBuilder& physics) {
    const Phrase motorHelp = TR(
        "Joints",
        "For a revolute, wheel or prismatic joint. With a speed of 0 the motor is a brake, and switched off it lets the joint run free.");
    const Phrase limitsHelp =
        TR("Joints",
           "In degrees for a revolute joint, and in pixels for a prismatic or wheel joint, from where it started.");
    const auto enabled = parameter::flag("enabled", TR("Physics", "Enabled"), false);
    declareJointChange(
        physics,
        {"set-joint-motor", TR("Joints", "Run joint motor"), TR("Joints", "Run the motor of joint {tag} at {speed}"),
         motorHelp},
        [](JointSettings& joint, double speed) {
            joint.hasMotor = true;
            joint.motorSpeed = speed;
        },
        parameter::number("speed", TR("Joints", "Degrees, or pixels, per second"), "180"));
    declareJointChange(
        physics,
        {"set-joint-motor-enabled", TR("Joints", "Set joint motor enabled"),
         TR("Joints", "Set the motor of joint {tag} enabled to {enabled}"), motorHelp},
        [](JointSettings& joint, bool isOn) { joint.hasMotor = isOn; }, enabled);
    declareJointChange(
        physics,
        {"set-joint-strength", TR("Joints", "Set joint motor strength"),
         TR("Joints", "Set the motor strength of joint {tag} to {strength}"),
         TR("Joints", "The most torque or force that its motor, or a mouse joint's pull, can give.")},
        [](JointSettings& joint, double strength) {
            // In a joint, 0 would be a strength that suits the masses.
            joint.strength = std::max(strength, 1e-12);
        },
        parameter::number("strength", TR("Joints", "Strength"), "500"));
    declareJointChange(
        physics,
        {"set-joint-limits", TR("Joints", "Set joint limits"),
         TR("Joints", "Limit joint {tag} to between {lower} and {upper}"), limitsHelp},
        [](JointSettings& joint, double lower, double upper) {
            joint.isLimited = true;
            joint.lower = lower;
            joint.upper = upper;
        },
        parameter::number("lower", TR("Joints", "Lower limit"), "-45"),
        parameter::number("upper", TR("Joints", "Upper limit"), "45"));
    declareJointChange(
        physics,
        {"set-joint-limits-enabled", TR("Joints", "Set joint limits enabled"),
         TR("Joints", "Set the limits of joint {tag} enabled to {enabled}"), limitsHelp},
        [](JointSettings& joint, bool isOn) { joint.isLimited = isOn; }, enabled);
}

void declareOtherChanges(KindBuilder& physics) {
    declareJointChange(
        physics,
        {"set-joint-length", TR("Joints", "Set joint length"),
         TR("Joints", "Set the length of joint {tag} to {length}"),
         TR("Joints", "For a distance, rope or pulley joint. Change it a little on each frame to wind a rope in.")},
        [](JointSettings& joint, double length) { joint.length = std::max(length, 0.0); },
        parameter::number("length", TR("Joints", "Length"), "100"));
    declareJointChange(
        physics,
        {"set-joint-spring", TR("Joints", "Set joint spring"),
         TR("Joints", "Set the spring of joint {tag} to {frequency} with damping {dampingRatio}"),
         TR("Joints",
            "For a distance, wheel, weld or mouse joint. In bounces per second: 1 is soft and 10 is hard. At 0 it is rigid.")},
        [](JointSettings& joint, double frequency, double dampingRatio) {
            joint.frequency = frequency;
            joint.dampingRatio = dampingRatio;
        },
        parameter::number("frequency", TR("Joints", "Spring"), "4"),
        parameter::number("dampingRatio", TR("Joints", "Spring damping"), "0.7"));
    declareJointChange(
        physics,
        {"set-joint-target", TR("Joints", "Set joint target"),
         TR("Joints", "Set the target of joint {tag} to ({x}, {y})"),
         TR("Joints", "The point that a mouse joint pulls toward.")},
        [](JointSettings& joint, double x, double y) { joint.target = {x, y}; }, parameter::x("Mouse.X"),
        parameter::y("Mouse.Y"));
    declareJointChange(
        physics,
        {"set-joint-break-limits", TR("Joints", "Set when joint breaks"),
         TR("Joints", "Let joint {tag} break at force {force} or torque {torque}"),
         TR("Joints", "It breaks when it has to bear more than either. At 0, never.")},
        [](JointSettings& joint, double force, double torque) {
            joint.breakForce = force;
            joint.breakTorque = torque;
        },
        parameter::number("force", TR("Joints", "Breaks at force"), "100"),
        parameter::number("torque", TR("Joints", "Breaks at torque")));
    physics.action({"remove-joint", TR("Joints", "Remove joint"), TR("Joints", "Remove joint {tag}"),
                    TR("Joints", "Removes its joints that have this tag, and leaves the others.")},
                   Parameters(tagParameter()), [](Runtime& runtime, Instance self, const std::string& tag) {
                       std::erase_if(runtime.world.joints(), JointsWanted(runtime, self, tag));
                   });
}

double speedOfJoint(const Joint& joint) {
    const bool turns = joint.kind == JointKind::Revolute || joint.kind == JointKind::Wheel ||
                       joint.kind == JointKind::Weld || joint.kind == JointKind::Gear;
    return turns ? joint.readings.spin : joint.readings.speed;
}

size_t countOfJoints(Runtime& runtime, Instance self, std::string_view tag) {
    return static_cast<size_t>(
        std::count_if(runtime.world.joints().begin(), runtime.world.joints().end(), JointsWanted(runtime, self, tag)));
}

void declareJointReadings(KindBuilder& physics) {
    const Phrase label = TR("Joints", "tag");
    const auto declare = [&](const char* name, Phrase help, double (*read)(const Joint&)) {
        physics.expression(
            name, help,
            [read](InstanceInGame self, const std::string& tag) {
                const std::vector<Joint>& joints = self.runtime.world.joints();
                const auto found = std::find_if(joints.begin(), joints.end(), JointsWanted(self.runtime, self, tag));
                return found != joints.end() ? read(*found) : 0;
            },
            label);
    };
    declare("JointAngle",
            TR("Joints", "How many degrees the joint has turned since it was made, counting whole turns."),
            [](const Joint& joint) { return joint.readings.angle; });
    declare("JointPosition",
            TR("Joints",
               "How many pixels a prismatic or wheel joint has slid. For the other kinds, how far apart its ends are."),
            [](const Joint& joint) { return joint.readings.position; });
    declare("JointSpeed",
            TR("Joints",
               "Degrees per second for a joint that turns, and pixels per second for one that slides or stretches."),
            speedOfJoint);
    declare("JointForce", TR("Joints", "The force that the joint bears, in the units of “Apply force”."),
            [](const Joint& joint) { return joint.readings.force; });
    declare("JointTorque", TR("Joints", "The torque that the joint bears, in the units of “Apply torque”."),
            [](const Joint& joint) { return joint.readings.torque; });
    physics.expression(
        "JointCount", TR("Joints", "How many joints it has with this tag. With \"\", how many in all."),
        [](InstanceInGame self, const std::string& tag) { return countOfJoints(self.runtime, self, tag); }, label);
    physics.expression("BrokenJoint", TR("Joints", "In “On joint broken”: the tag of that joint."),
                       [](InstanceInGame self) { return touchAsSeenBy(self.runtime, self).tag; });
}

} // namespace

void declareJointControl(KindBuilder& physics) {
    physics.category(TR("Joints", "Joints"));
    physics.trigger(
        cause::kJointBroke,
        {"on-joint-broken", TR("Joints", "On joint broken"), TR("Joints", "On joint {tag} broken"),
         TR("Joints",
            "Runs when one of its joints had to bear more than its limit, with both ends picked. ContactX and ContactY say where.")},
        Parameters(tagParameter()),
        [](Runtime& runtime, const std::string& tag) { return hasTag(runtime.touch->tag, tag); });
    physics.condition({"has-joint", TR("Joints", "Has joint"), TR("Joints", "Has joint {tag}"),
                       TR("Joints", "Keeps the instances that are at either end of a joint with this tag.")},
                      Parameters(tagParameter()), [](Runtime& runtime, Instance self, const std::string& tag) {
                          return countOfJoints(runtime, self, tag) > 0;
                      });
    declareMotorsAndLimits(physics);
    declareOtherChanges(physics);
    declareJointReadings(physics);
}

} // namespace topple
