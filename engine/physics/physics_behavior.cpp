#include "engine/physics/physics_behavior.h"

#include "base/number_text.h"
#include "engine/events/declare.h"
#include "engine/events/pairs.h"
#include "engine/physics/body_fields.h"
#include "engine/physics/physics_simulation.h"

namespace topple {
namespace {

using namespace body;

std::vector<Choice> typeChoices() {
    return {{"dynamic", TR("Physics", "Dynamic")}, {"fixed", TR("Physics", "Fixed")}};
}

// One number of a body: a property, an expression that reads it, and an action that sets it.
void declareSetting(KindBuilder& physics, NumberField field, const PropertyDescriptor& property, const char* expression,
                    const About& action) {
    physics.property(property);
    physics.fieldExpression(expression, property.help, field);
    Parameter<double> value = parameter::number("value", property.label);
    value.descriptor.fallback = numberText(property.fallback.number());
    physics.action({action.id, action.name, action.sentence, property.help}, Parameters(value),
                   [field, lowest = property.minimum, highest = property.maximum](Instance self, double number) {
                       self[field] = std::clamp(number, lowest, highest);
                   });
}

void declareFlag(KindBuilder& physics, const char* id, Phrase label, Phrase help, bool fallback) {
    physics.property({.id = id, .label = label, .help = help, .kind = PropertyKind::Flag, .fallback = fallback});
}

void declareTypeAndMass(KindBuilder& physics) {
    const Phrase typeHelp =
        TR("Physics",
           "A dynamic body falls and is pushed about. A fixed one, such as a floor or a wall, stays where it is.");
    const Phrase densityHelp =
        TR("Physics", "How heavy it is for its size. Mass is density times area, divided by 50.");
    physics.property({.id = "type",
                      .label = TR("Physics", "Type"),
                      .help = typeHelp,
                      .kind = PropertyKind::Choice,
                      .fallback = "dynamic",
                      .choices = typeChoices()});
    physics.property(
        {.id = "shape",
         .label = TR("Physics", "Body shape"),
         .help = TR("Physics",
                    "The shape that collides: the object's own outline, its box, or the largest circle in that box."),
         .kind = PropertyKind::Choice,
         .fallback = "polygon",
         .choices = {{"polygon", TR("Physics", "Object's outline")},
                     {"box", TR("Sprite", "Box")},
                     {"circle", TR("Sprite", "Circle")}}});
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
         .minimum = 0});

    physics.expression("Mass", TR("Physics", "The heavier it is, the less a push does. 0 for a fixed body."),
                       [](Instance self) { return massOf(self); });
    physics.expression("Area", TR("Physics", "The area of its shape, in square pixels."),
                       [](Instance self) { return shapeOf(self).area(); });
    physics.fieldExpression("Density", densityHelp, kDensity);
    physics.action({"set-type", TR("Physics", "Set type"), TR("Physics", "Set body type to {type}"), typeHelp},
                   Parameters(parameter::choice("type", TR("Physics", "Type"), typeChoices())),
                   [](Instance self, size_t type) {
                       self[kType] = static_cast<double>(type);
                       if (!isDynamic(self))
                           for (const NumberField motion : {kVelocityX, kVelocityY, kSpin, kAsleep})
                               self[motion] = 0;
                   });
    physics.action({"set-density", TR("Physics", "Set density"), TR("Physics", "Set density to {value}"), densityHelp},
                   Parameters(parameter::number("value", TR("Physics", "Density"), "1")),
                   [](Instance self, double density) { setDensity(self, density); });
    physics.action({"set-mass", TR("Physics", "Set mass"), TR("Physics", "Set mass to {value}"),
                    TR("Physics", "Sets the density so that the body has this mass.")},
                   Parameters(parameter::number("value", TR("Physics", "Mass"), "1")),
                   [](Instance self, double mass) { setMass(self, mass); });
}

void declareMaterial(KindBuilder& physics) {
    declareSetting(physics, kElasticity,
                   {.id = "elasticity",
                    .label = TR("Physics", "Elasticity"),
                    .help = TR("Physics", "How well it bounces: 0 not at all, 1 with all its speed."),
                    .fallback = 0.2,
                    .minimum = 0,
                    .maximum = 100,
                    .step = 0.1},
                   "Elasticity",
                   {"set-elasticity", TR("Physics", "Set elasticity"), TR("Physics", "Set elasticity to {value}")});
    declareSetting(physics, kFriction,
                   {.id = "friction",
                    .label = TR("Physics", "Friction"),
                    .help = TR("Physics", "How well it grips: 0 is like ice, 1 like rubber."),
                    .fallback = 0.5,
                    .minimum = 0,
                    .maximum = 1000,
                    .step = 0.1},
                   "Friction",
                   {"set-friction", TR("Physics", "Set friction"), TR("Physics", "Set friction to {value}")});
    declareSetting(
        physics, kGravityScale,
        {.id = "gravityScale",
         .label = TR("Physics", "Gravity scale"),
         .help = TR("Physics", "How strongly gravity pulls it: 1 as usual, 0 not at all, and below 0 upward."),
         .fallback = 1,
         .minimum = -1000,
         .maximum = 1000,
         .step = 0.1},
        "GravityScale",
        {"set-gravity-scale", TR("Physics", "Set gravity scale"), TR("Physics", "Set gravity scale to {value}")});
    declareSetting(
        physics, kLinearDamping,
        {.id = "linearDamping",
         .label = TR("Physics", "Linear damping"),
         .help = TR("Physics", "How quickly it slows down by itself, as in thick air."),
         .fallback = 0,
         .minimum = 0,
         .step = 0.1},
        "LinearDamping",
        {"set-linear-damping", TR("Physics", "Set linear damping"), TR("Physics", "Set linear damping to {value}")});
    declareSetting(
        physics, kAngularDamping,
        {.id = "angularDamping",
         .label = TR("Physics", "Angular damping"),
         .help = TR("Physics", "How quickly it stops spinning by itself."),
         .fallback = 0.01,
         .minimum = 0,
         .step = 0.1},
        "AngularDamping",
        {"set-angular-damping", TR("Physics", "Set angular damping"), TR("Physics", "Set angular damping to {value}")});
    declareFlag(physics, "preventRotation", TR("Physics", "Prevent rotation"),
                TR("Physics", "Keeps it from tipping over: for a player character."), false);
    declareFlag(
        physics, "ccd", TR("Physics", "Fast-moving"),
        TR("Physics",
           "Follows its whole path between frames, so that it cannot pass through other moving bodies: for a shot."),
        false);
    declareFlag(physics, "canSleep", TR("Physics", "Can sleep"),
                TR("Physics", "Lets it rest, and cost nothing, until something disturbs it."), true);
    declareFlag(physics, "sensor", TR("Physics", "Sensor"),
                TR("Physics", "Collides with nothing, but notices what overlaps it: water, a goal, a trap."), false);
    physics.property(
        {.id = "filter",
         .label = TR("Physics", "Collision filter"),
         .help = TR("Physics", "Says what it collides with, and what its contact and overlap triggers hear of."),
         .kind = PropertyKind::Filter,
         .fallback = ""});
    physics.property({.id = "elements",
                      .label = TR("Physics", "Elements"),
                      .help = TR("Physics", "Shapes that make up the body, used instead of the body shape."),
                      .kind = PropertyKind::Elements,
                      .fallback = Data::List{},
                      .perInstance = false});
}

void declareBodyTests(KindBuilder& physics) {
    physics.custom(
        InstructionRole::Test,
        {"is-touching", TR("Physics", "Is touching"), TR("Physics", "Is touching {object}"),
         TR("Physics", "True while it presses on another physics body: the test for standing on the ground.")},
        Parameters(parameter::object()), [](const InstructionBinding& binding) {
            return stepFrom([types = TypePair{binding.self.type, binding.arguments[0].object},
                             isInverted = binding.isInverted](Runtime& runtime) {
                runtime.scratch.pairs.clear();
                findContacts(runtime, types, ContactFilter::StillTouching);
                return narrowToPairs(runtime, types, isInverted);
            });
        });
    physics.condition({"is-sleeping", TR("Physics", "Is sleeping"), TR("Physics", "Is sleeping"),
                       TR("Physics", "True once it has lain still for half a second.")},
                      Parameters(), [](Instance self) { return self[kAsleep] != 0; });
}

void drawBody(Instance self, std::vector<BodyOutline>& outlines) {
    const BodyState moving = self[kAsleep] != 0 ? BodyState::Asleep : BodyState::Awake;
    const Vec2 turn = unitVector(self[Column::Angle]);
    for (ShapePiece& piece : shapeOf(self).outlines()) {
        for (Vec2& point : piece.points)
            point = self.position() + rotated(point, turn);
        outlines.push_back({std::move(piece.points), self.position() + rotated(piece.centre, turn), piece.radius,
                            self[Column::Angle], isDynamic(self) ? moving : BodyState::Fixed, self.uid()});
    }
}

} // namespace

KindDescriptor physicsKind() {
    KindBuilder physics(
        {.id = std::string(kPhysicsKind),
         .name = TR("Physics", "Physics"),
         .help =
             TR("Physics",
                "Makes it fall, bounce, roll and push other bodies. Floors and walls need it too, as fixed bodies."),
         .icon = "boxes",
         .role = KindRole::Behavior,
         .isOnePerObject = true});
    for (const char* name : kFieldNames)
        physics.numberField(name);
    declareBodyTests(physics);
    declareBodyMotion(physics);
    physics.category(TR("Physics", "Body"));
    declareTypeAndMass(physics);
    declareMaterial(physics);

    KindCode& code = physics.code();
    code.prepare = [](Blueprint& blueprint, const Fields& properties) {
        // Nobody means a square that rolls.
        if (properties["shape"].text() == "circle" && properties["elements"].list().empty() &&
            blueprint.outline.form == Outline::Form::Box)
            blueprint.outline = Outline::ellipse();
        return std::any(prepareGeometry(blueprint, properties["elements"]));
    };
    code.completeOverrides = [](Fields& overrides) {
        // An instance's own density wins over its object's mass.
        if (!overrides["density"].isNull() && overrides["mass"].isNull())
            overrides.set("mass", 0);
    };
    code.initialize = [](Instance self) {
        if (self[kInitialMass] > 0)
            setMass(self, self[kInitialMass]);
        else
            setDensity(self, self[kDensity]);
    };
    code.drawBody = drawBody;
    code.simulate = makePhysicsSimulation;
    return physics.finish();
}

} // namespace topple
