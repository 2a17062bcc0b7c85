#include "engine/events/declare.h"
#include "engine/physics/body_fields.h"
#include "engine/physics/instructions/physics_behavior.h"
#include "engine/physics/instructions/physics_traits.h"

namespace topple {
namespace {

using namespace body;

// In the order of BodyType.
std::vector<Choice> typeChoices() {
    return {{"dynamic", TR("Physics", "Dynamic")},
            {"fixed", TR("Physics", "Fixed")},
            {"kinematic", TR("Physics", "Kinematic")}};
}

std::vector<Choice> shapeChoices() {
    return {{"polygon", TR("Physics", "Object's outline")},
            {"box", TR("Sprite", "Box")},
            {"circle", TR("Sprite", "Circle")}};
}

void declareChoiceExpression(KindBuilder& physics, const char* name, Phrase help, NumberField field,
                             std::vector<Choice> (*choices)()) {
    physics.expression(name, help,
                       [field, choices](Instance self) { return choices()[static_cast<size_t>(self[field])].id; });
}

void declareType(KindBuilder& physics) {
    const Phrase help = TR(
        "Physics",
        "A dynamic body falls and is pushed about. A fixed one, such as a floor, stays where it is. A kinematic one, such as a lift, moves only as events say, and pushes the others.");
    const Parameter<size_t> type = parameter::choice("type", TR("Physics", "Type"), typeChoices());
    physics.property({.id = "type",
                      .label = TR("Physics", "Type"),
                      .help = help,
                      .kind = PropertyKind::Choice,
                      .fallback = "dynamic",
                      .choices = typeChoices()});
    declareChoiceExpression(physics, "Type", TR("Physics", "“dynamic”, “fixed” or “kinematic”."), kType, typeChoices);
    physics.condition({"is-type", TR("Physics", "Is of type"), TR("Physics", "Body type is {type}"), help},
                      Parameters(type),
                      [](Instance self, size_t wanted) { return typeOf(self) == static_cast<BodyType>(wanted); });
    physics.traits(PhysicsTraits{PhysicsTraits::Role::SetsType});
    physics.action({"set-type", TR("Physics", "Set type"), TR("Physics", "Set body type to {type}"), help},
                   Parameters(type),
                   [](Instance self, size_t wanted) { setType(self, static_cast<BodyType>(wanted)); });
    physics.traits({});
}

void declareShape(KindBuilder& physics) {
    const Phrase help =
        TR("Physics", "The shape that collides: the object's own outline, its box, or the largest circle in that box.");
    physics.property({.id = "shape",
                      .label = TR("Physics", "Body shape"),
                      .help = help,
                      .kind = PropertyKind::Choice,
                      .fallback = "polygon",
                      .choices = shapeChoices()});
    physics.property({.id = "elements",
                      .label = TR("Physics", "Elements"),
                      .help = TR("Physics", "Shapes that make up the body, used instead of the body shape."),
                      .kind = PropertyKind::Elements,
                      .fallback = Data::List{},
                      .perInstance = false});
    declareChoiceExpression(physics, "Shape", TR("Physics", "“polygon”, “box” or “circle”."), kShape, shapeChoices);
    physics.expression("Area", TR("Physics", "The area of its shape, in square pixels."),
                       [](Instance self) { return shapeOf(self)->area(); });
    physics.action({"set-shape", TR("Physics", "Set shape"), TR("Physics", "Set body shape to {value}"), help},
                   Parameters(parameter::choice("value", TR("Physics", "Body shape"), shapeChoices())),
                   [](Instance self, size_t shape) { self[kShape] = static_cast<double>(shape); });
    physics.setting(
        kFollowsAnimation,
        {.id = "followsAnimation",
         .label = TR("Physics", "Follow animation"),
         .help = TR(
             "Physics",
             "Gives the body the size and polygon of each frame that a sprite shows. Otherwise it keeps those of the object's first frame, which is steadier."),
         .kind = PropertyKind::Flag,
         .fallback = false},
        {TR("Physics", "Set follow animation"), TR("Physics", "Set follow animation to {value}"), "FollowsAnimation"});
}

void declareFiltering(KindBuilder& physics) {
    const Phrase help = TR("Physics", "Says what it collides with, and what its contact and overlap triggers hear of.");
    physics.property({.id = "filter",
                      .label = TR("Physics", "Collision filter"),
                      .help = help,
                      .kind = PropertyKind::Filter,
                      .fallback = ""});
    physics.expression("Filter", TR("Physics", "The name of its collision filter. Empty if it has none."),
                       [](Instance self) { return self.table.blueprint().filters->nameAt(self[kFilter]); });
    physics.traits(PhysicsTraits{PhysicsTraits::Role::SetsFilter});
    physics.action(
        {"set-filter", TR("Physics", "Set collision filter"), TR("Physics", "Set collision filter to {filter}"), help},
        Parameters(parameter::filterOr(TR("Physics", "no filter"))), [](Instance self, OptionalIndex filter) {
            if (filter)
                self[kFilter] = static_cast<double>(*filter);
        });
    physics.traits(PhysicsTraits{PhysicsTraits::Role::SetsSensor});
    physics.setting(
        kSensor,
        {.id = "sensor",
         .label = TR("Physics", "Sensor"),
         .help = TR("Physics", "Collides with nothing, but notices what overlaps it: water, a goal, a trap."),
         .kind = PropertyKind::Flag,
         .fallback = false},
        {TR("Physics", "Set sensor"), TR("Physics", "Set sensor to {value}"), "Sensor"});
    physics.traits({});
}

void declareMass(KindBuilder& physics) {
    const Phrase densityHelp =
        TR("Physics", "How heavy it is for its size. Mass is density times area, divided by 50.");
    physics.property({.id = "density",
                      .label = TR("Physics", "Density"),
                      .help = densityHelp,
                      .fallback = 1,
                      .minimum = 0,
                      .step = 0.1});
    physics.property(
        {.id = "mass",
         .label = TR("Physics", "Exact mass"),
         .help = TR("Physics", "Sets the density so that the body has this mass. At 0, the density is used as it is."),
         .fallback = 0,
         .minimum = 0,
         .whenZero = TR("Properties", "by density")});

    physics.expression("Mass",
                       TR("Physics", "The heavier it is, the less a push does. 0 for a fixed or kinematic body."),
                       [](Instance self) { return massOf(self); });
    physics.expression("CenterX", TR("Physics", "The X of its center of mass, in the layout."),
                       [](Instance self) { return centreOf(self).x; });
    physics.expression("CenterY", TR("Physics", "The Y of its center of mass, in the layout."),
                       [](Instance self) { return centreOf(self).y; });
    physics.fieldExpression("Density", densityHelp, kDensity);
    physics.action({"set-density", TR("Physics", "Set density"), TR("Physics", "Set density to {value}"), densityHelp},
                   Parameters(parameter::number("value", TR("Physics", "Density"), "1")),
                   [](Instance self, double density) { setDensity(self, density); });
    physics.action({"set-mass", TR("Physics", "Set mass"), TR("Physics", "Set mass to {value}"),
                    TR("Physics", "Sets the density so that the body has this mass.")},
                   Parameters(parameter::number("value", TR("Physics", "Mass"), "1")),
                   [](Instance self, double mass) { setMass(self, mass); });
}

void declareMaterial(KindBuilder& physics) {
    physics.setting(kElasticity,
                    {.id = "elasticity",
                     .label = TR("Physics", "Elasticity"),
                     .help = TR("Physics", "How well it bounces: 0 not at all, 1 with all its speed."),
                     .fallback = 0.2,
                     .minimum = 0,
                     .maximum = 100,
                     .step = 0.1},
                    {TR("Physics", "Set elasticity"), TR("Physics", "Set elasticity to {value}"), "Elasticity"});
    physics.setting(kFriction,
                    {.id = "friction",
                     .label = TR("Physics", "Friction"),
                     .help = TR("Physics", "How well it grips: 0 is like ice, 1 like rubber."),
                     .fallback = 0.5,
                     .minimum = 0,
                     .maximum = 1000,
                     .step = 0.1},
                    {TR("Physics", "Set friction"), TR("Physics", "Set friction to {value}"), "Friction"});
    physics.setting(
        kGravityScale,
        {.id = "gravityScale",
         .label = TR("Physics", "Gravity scale"),
         .help = TR("Physics", "How strongly gravity pulls it: 1 as usual, 0 not at all, and below 0 upward."),
         .fallback = 1,
         .minimum = -1000,
         .maximum = 1000,
         .step = 0.1},
        {TR("Physics", "Set gravity scale"), TR("Physics", "Set gravity scale to {value}"), "GravityScale"});
    physics.setting(
        kLinearDamping,
        {.id = "linearDamping",
         .label = TR("Physics", "Linear damping"),
         .help = TR("Physics", "How quickly it slows down by itself, as in thick air."),
         .fallback = 0,
         .minimum = 0,
         .step = 0.1},
        {TR("Physics", "Set linear damping"), TR("Physics", "Set linear damping to {value}"), "LinearDamping"});
    physics.setting(
        kAngularDamping,
        {.id = "angularDamping",
         .label = TR("Physics", "Angular damping"),
         .help = TR("Physics", "How quickly it stops spinning by itself."),
         .fallback = 0.01,
         .minimum = 0,
         .step = 0.1},
        {TR("Physics", "Set angular damping"), TR("Physics", "Set angular damping to {value}"), "AngularDamping"});
}

void declareCaps(KindBuilder& physics) {
    physics.setting(
        kMaxSpeed,
        {.id = "maxSpeed",
         .label = TR("Physics", "Top speed"),
         .help =
             TR("Physics",
                "It never goes faster than this many pixels per second, however it is pushed. At 0, there is no cap."),
         .fallback = 0,
         .minimum = 0,
         .step = 50,
         .whenZero = TR("Properties", "no limit")},
        {TR("Physics", "Set top speed"), TR("Physics", "Set top speed to {value}"), "MaxSpeed"});
    physics.setting(
        kMaxSpin,
        {.id = "maxSpin",
         .label = TR("Physics", "Top spin"),
         .help = TR("Physics", "It never turns faster than this many degrees per second. At 0, there is no cap."),
         .fallback = 0,
         .minimum = 0,
         .step = 45,
         .whenZero = TR("Properties", "no limit")},
        {TR("Physics", "Set top spin"), TR("Physics", "Set top spin to {value}"), "MaxSpin"});
}

void declareFlags(KindBuilder& physics) {
    physics.setting(
        kPreventRotation,
        {.id = "preventRotation",
         .label = TR("Physics", "Prevent rotation"),
         .help = TR("Physics", "Keeps it from tipping over: for a player character."),
         .kind = PropertyKind::Flag,
         .fallback = false},
        {TR("Physics", "Set prevent rotation"), TR("Physics", "Set prevent rotation to {value}"), "PreventRotation"});
    physics.setting(
        kCcd,
        {.id = "ccd",
         .label = TR("Physics", "Fast-moving"),
         .help = TR(
             "Physics",
             "Follows its whole path between frames (CCD), so that it cannot pass through other moving bodies or skip a sensor: for a shot."),
         .kind = PropertyKind::Flag,
         .fallback = false},
        {TR("Physics", "Set fast-moving (CCD)"), TR("Physics", "Set fast-moving to {value}"), "Ccd"});
    physics.setting(kCanSleep,
                    {.id = "canSleep",
                     .label = TR("Physics", "Can sleep"),
                     .help = TR("Physics", "Lets it rest, and cost nothing, until something disturbs it."),
                     .kind = PropertyKind::Flag,
                     .fallback = true},
                    {TR("Physics", "Set can sleep"), TR("Physics", "Set can sleep to {value}"), "CanSleep"});
    physics.setting(kDraggable,
                    {.id = "draggable",
                     .label = TR("Physics", "Draggable"),
                     .help = TR("Physics", "The player can pick it up and throw it with the left mouse button."),
                     .kind = PropertyKind::Flag,
                     .fallback = false},
                    {TR("Physics", "Set draggable"), TR("Physics", "Set draggable to {value}"), "Draggable"});
    physics.setting(
        kEnabled,
        {.id = "enabled",
         .label = TR("Physics", "Enabled"),
         .help = TR(
             "Physics",
             "While this is off it has no body: it stays put and meets nothing. Its velocity and joints wait for it."),
         .kind = PropertyKind::Flag,
         .fallback = true},
        {TR("Physics", "Set enabled"), TR("Physics", "Set Physics enabled to {value}"), "Enabled"});
    physics.condition({"is-enabled", TR("Physics", "Is enabled"), TR("Physics", "Physics is enabled"),
                       TR("Physics", "True unless its Physics is switched off.")},
                      Parameters(), [](Instance self) { return isEnabled(self); });
}

} // namespace

void declareBodySettings(KindBuilder& physics) {
    physics.category(TR("Physics", "Body"));
    for (const auto declare :
         {declareType, declareShape, declareFiltering, declareMass, declareMaterial, declareCaps, declareFlags})
        declare(physics);
}

} // namespace topple
