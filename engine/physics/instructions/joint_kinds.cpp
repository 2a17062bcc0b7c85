#include "engine/physics/instructions/joint_kinds.h"

#include "engine/world/joints.h"
#include "engine/world/kind_code.h"

namespace topple {
namespace {

using Properties = std::vector<PropertyDescriptor>;

PropertyDescriptor pairProperty(const char* id, Phrase label, Phrase help) {
    return {.id = id, .label = label, .help = help, .kind = PropertyKind::Pair, .fallback = Vec2{}};
}

PropertyDescriptor flagProperty(const char* id, Phrase label, Phrase help) {
    return {.id = id, .label = label, .help = help, .kind = PropertyKind::Flag, .fallback = false};
}

PropertyDescriptor amountProperty(const char* id, Phrase label, Phrase help, Phrase whenZero) {
    return {.id = id, .label = label, .help = help, .fallback = 0, .minimum = 0, .whenZero = whenZero};
}

Properties oneAnchor() {
    return {pairProperty("anchor", TR("Joints", "Anchor"),
                         TR("Joints", "Where it holds the body, in pixels from the body's origin."))};
}

Properties twoAnchors() {
    return {
        oneAnchor().front(),
        pairProperty(
            "otherAnchor", TR("Joints", "Other anchor"),
            TR("Joints",
               "Where it holds the other body, in pixels from that one's origin. With no other body, a point of the layout."))};
}

Properties lengthProperty() {
    return {amountProperty("length", TR("Joints", "Length"),
                           TR("Joints", "In pixels. At 0, it is as long as its anchors are apart at the start."),
                           TR("Properties", "as placed"))};
}

Properties axisProperty(Degrees fallback) {
    return {{.id = "axis",
             .label = TR("Joints", "Axis"),
             .help = TR("Joints", "The direction that it slides in, in degrees from the body's own angle."),
             .fallback = fallback,
             .step = 15}};
}

Properties springProperties(double frequency) {
    return {{.id = "frequency",
             .label = TR("Joints", "Spring"),
             .help = TR("Joints", "Bounces per second: 1 is soft and 10 is hard. At 0 it is rigid."),
             .fallback = frequency,
             .minimum = 0,
             .maximum = 1000,
             .step = 0.5,
             .whenZero = TR("Properties", "rigid")},
            {.id = "dampingRatio",
             .label = TR("Joints", "Spring damping"),
             .help = TR("Joints", "At 0 the spring bounces on and on, and at 1 it settles without a bounce."),
             .fallback = 0.7,
             .minimum = 0,
             .maximum = 100,
             .step = 0.1}};
}

Properties limitProperties(double reach, Phrase help) {
    return {flagProperty("limited", TR("Joints", "Limits"),
                         TR("Joints", "Keeps it between the lower and the upper limit.")),
            {.id = "lower", .label = TR("Joints", "Lower limit"), .help = help, .fallback = -reach, .step = 5},
            {.id = "upper", .label = TR("Joints", "Upper limit"), .help = help, .fallback = reach, .step = 5}};
}

Properties slideLimits() {
    return limitProperties(50, TR("Joints", "Pixels along the axis, from where it starts."));
}

Properties motorProperties(double speed, Phrase speedHelp, Phrase strengthHelp) {
    return {
        flagProperty("motor", TR("Joints", "Motor"),
                     TR("Joints", "Drives it at a steady speed. With a speed of 0 it is a brake.")),
        {.id = "motorSpeed", .label = TR("Joints", "Motor speed"), .help = speedHelp, .fallback = speed, .step = 10},
        amountProperty("strength", TR("Joints", "Motor strength"), strengthHelp, TR("Properties", "automatic"))};
}

Properties turningMotor() {
    return motorProperties(
        180, TR("Joints", "Degrees per second clockwise."),
        TR("Joints", "The most torque that the motor can give. At 0, as much as suits the mass of the bodies."));
}

Properties slidingMotor() {
    return motorProperties(
        100, TR("Joints", "Pixels per second along the axis."),
        TR("Joints", "The most force that the motor can give. At 0, as much as suits the mass of the bodies."));
}

Properties pulleyProperties() {
    return {pairProperty("pulley", TR("Joints", "Pulley"),
                         TR("Joints", "The point of the layout that the body hangs from.")),
            pairProperty("otherPulley", TR("Joints", "Other pulley"),
                         TR("Joints", "The point of the layout that the other body hangs from.")),
            {.id = "ratio",
             .label = TR("Joints", "Ratio"),
             .help = TR("Joints", "How many pixels the body rises for each that the other sinks."),
             .fallback = 1,
             .minimum = 0.01,
             .maximum = 100,
             .step = 0.5}};
}

Properties gearProperties() {
    return {
        {.id = "ratio",
         .label = TR("Joints", "Ratio"),
         .help = TR(
             "Joints",
             "How far the body turns back, in degrees, or slides back, in pixels, for each degree or pixel that the other goes forward."),
         .fallback = 1,
         .minimum = -1000,
         .maximum = 1000,
         .step = 0.5}};
}

Properties pullProperties() {
    return {
        amountProperty("strength", TR("Joints", "Strength"),
                       TR("Joints", "The most force that it can pull with. At 0, as much as suits the body's mass."),
                       TR("Properties", "automatic"))};
}

Properties breakTorqueProperty() {
    return {amountProperty("breakTorque", TR("Joints", "Breaks at torque"),
                           TR("Joints", "It breaks when it has to bear a stronger twist than this. At 0, never."),
                           TR("Properties", "never"))};
}

KindDescriptor jointKind(JointKind which, const char* icon, Phrase name, Phrase help,
                         std::initializer_list<Properties> parts) {
    KindDescriptor kind{.id = kJointKindIds.at(static_cast<size_t>(which)),
                        .name = name,
                        .help = help,
                        .icon = icon,
                        .role = KindRole::Joint};
    kind.implementation = std::make_shared<KindCode>();
    kind.properties.push_back(
        {.id = "tag",
         .label = TR("Joints", "Tag"),
         .help = TR("Joints", "The name by which events and Line objects find it. Several joints may share one."),
         .kind = PropertyKind::Text,
         .fallback = "",
         .suggestions = Suggestions::JointTags});
    for (const Properties& part : parts)
        kind.properties.insert(kind.properties.end(), part.begin(), part.end());
    kind.properties.push_back(amountProperty(
        "breakForce", TR("Joints", "Breaks at force"),
        TR("Joints",
           "It breaks when it has to bear more than this. A body weighs a fifth of its mass at the usual gravity. At 0, never."),
        TR("Properties", "never")));
    if (which != JointKind::Mouse)
        kind.properties.push_back(
            flagProperty("collide", TR("Joints", "Bodies collide"),
                         TR("Joints", "Whether the two joined bodies still bump into each other.")));
    return kind;
}

} // namespace

std::vector<KindDescriptor> jointKinds() {
    return {
        jointKind(JointKind::Distance, "dash-lg", TR("Joints", "Distance joint"),
                  TR("Joints", "A rod or a spring: keeps two points the same distance apart."),
                  {twoAnchors(), lengthProperty(), springProperties(0)}),
        jointKind(JointKind::Rope, "bezier2", TR("Joints", "Rope joint"),
                  TR("Joints", "Lets two points come closer, but not go further apart than its length."),
                  {twoAnchors(), lengthProperty()}),
        jointKind(JointKind::Revolute, "record-circle", TR("Joints", "Revolute joint"),
                  TR("Joints", "A hinge or an axle: the body turns about one point."),
                  {oneAnchor(), limitProperties(45, TR("Joints", "Degrees clockwise from where it starts.")),
                   turningMotor(), breakTorqueProperty()}),
        jointKind(JointKind::Prismatic, "arrow-left-right", TR("Joints", "Prismatic joint"),
                  TR("Joints", "A slider or a piston: the body moves along one line, without turning."),
                  {oneAnchor(), axisProperty(0), slideLimits(), slidingMotor(), breakTorqueProperty()}),
        jointKind(JointKind::Wheel, "car-front", TR("Joints", "Wheel joint"),
                  TR("Joints", "An axle on a spring, for a vehicle. The body is the wheel."),
                  {oneAnchor(), axisProperty(-90), springProperties(4), slideLimits(), turningMotor()}),
        jointKind(JointKind::Weld, "link-45deg", TR("Joints", "Weld joint"),
                  TR("Joints", "Glues two bodies together, firmly or with some give."),
                  {oneAnchor(), springProperties(0), breakTorqueProperty()}),
        jointKind(JointKind::Pulley, "arrow-down-up", TR("Joints", "Pulley joint"),
                  TR("Joints", "Hangs two bodies on one rope: as one sinks, the other rises."),
                  {twoAnchors(), pulleyProperties()}),
        jointKind(
            JointKind::Gear, "gear", TR("Joints", "Gear joint"),
            TR("Joints", "Makes one body drive another. Each needs a revolute or prismatic joint of its own first."),
            {gearProperties()}),
        jointKind(JointKind::Mouse, "cursor", TR("Joints", "Mouse joint"),
                  TR("Joints", "Pulls one body softly toward a point, which events can move."),
                  {twoAnchors(), springProperties(5), pullProperties()}),
    };
}

} // namespace topple
