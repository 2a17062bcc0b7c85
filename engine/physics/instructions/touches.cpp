#include "engine/physics/instructions/touches.h"

#include "engine/events/pairs.h"
#include "engine/physics/instructions/elements.h"
#include "engine/physics/instructions/physics_behavior.h"
#include "engine/physics/instructions/physics_traits.h"
#include "engine/physics/physics_causes.h"
#include "engine/physics/physics_simulation.h"

namespace topple {
namespace {

bool isTouchWith(const Runtime& runtime, Pickable other) {
    return runtime.world.isA(runtime.touch->other->type, other);
}

void declarePairTrigger(KindBuilder& physics, const Cause& cause, const About& about) {
    physics.trigger(cause, about, Parameters(parameter::object()),
                    [](Runtime& runtime, Pickable other) { return isTouchWith(runtime, other); });
}

void declareContactTriggers(KindBuilder& physics) {
    physics.trigger(
        cause::kContactStarted,
        {"on-contact-start", TR("Physics", "On contact start"), TR("Physics", "On contact with {object}"),
         TR("Physics",
            "Runs when one of its elements begins to press on one of the other's (“On collision” runs once for the whole body). Its filter must be notified of the other.")},
        Parameters(parameter::object(),
                   parameter::extra(parameter::choice(
                       "each", TR("Physics", "Once for each"),
                       {{"element", TR("Physics", "pair of elements")}, {"point", TR("Physics", "contact point")}}))),
        [](Runtime& runtime, Pickable other, size_t each) {
            return isTouchWith(runtime, other) && runtime.touch->isOnePoint == (each == 1);
        });
    declarePairTrigger(
        physics, cause::kContactLasted,
        {"on-contact-update", TR("Physics", "On contact update"), TR("Physics", "While in contact with {object}"),
         TR("Physics",
            "Runs on each later frame of a contact, until the bodies part or fall asleep. Its filter must be notified of the other.")});
    declarePairTrigger(
        physics, cause::kContactLost,
        {"on-contact-lost", TR("Physics", "On contact lost"), TR("Physics", "On contact with {object} lost"),
         TR("Physics",
            "Runs when two elements stop touching, unless one was destroyed. Its filter must be notified of the other.")});
    declarePairTrigger(
        physics, cause::kAboutToCollide,
        {"on-pre-collision", TR("Physics", "On pre-collision"), TR("Physics", "Just before colliding with {object}"),
         TR("Physics",
            "Runs just before two elements press on each other, on every frame that they would. “Cancel collision” lets them pass.")});
    physics.traits(PhysicsTraits{PhysicsTraits::Role::Cancels});
    physics.action(
        {"cancel-collision", TR("Physics", "Cancel collision"), TR("Physics", "Cancel this collision"),
         TR("Physics",
            "In “On pre-collision”: the two elements pass through each other in this frame. For a one-way floor, or a broken shield.")},
        Parameters(), [](Runtime& runtime) { physicsOf(runtime).cancelCollision(); });
    physics.traits(PhysicsTraits{PhysicsTraits::Role::KeepsApart});
    physics.custom(
        InstructionRole::Action,
        {"set-collisions", TR("Physics", "Set collisions with an object"),
         TR("Physics", "Set collisions with {object} to {enabled}"),
         TR("Physics", "Off, no instance of this object collides with any of the other, whatever their filters say.")},
        Parameters(parameter::object(), parameter::flag("enabled", TR("Physics", "Enabled"), false)),
        [](const InstructionBinding& binding) {
            return stepFrom([a = binding.self.type, b = binding.arguments[0].object,
                             isEnabled = binding.number(1)](Runtime& runtime) {
                physicsOf(runtime).setKeptApart(runtime.world, {a, b}, !isTrue(isEnabled->value(runtime)));
            });
        });
    physics.traits({});
}

void declareOverlapTriggers(KindBuilder& physics) {
    declarePairTrigger(
        physics, cause::kOverlapStarted,
        {"on-overlap-start", TR("Physics", "On overlap start"), TR("Physics", "On starting to overlap {object}"),
         TR("Physics",
            "Runs when two elements that do not collide begin to overlap. It must be a sensor, or its filter must be notified of the other.")});
    declarePairTrigger(
        physics, cause::kOverlapEnded,
        {"on-overlap-end", TR("Physics", "On overlap end"), TR("Physics", "On no longer overlapping {object}"),
         TR("Physics",
            "Runs when two elements stop overlapping, unless one was destroyed. It must be a sensor, or its filter must be notified of the other.")});
    declarePairTrigger(
        physics, cause::kWentInside,
        {"on-entirely-inside", TR("Physics", "On entirely inside"), TR("Physics", "On entirely inside {object}"),
         TR("Physics",
            "Runs when every one of its elements overlaps a sensor of that object, however many patches of it there are.")});
    declarePairTrigger(
        physics, cause::kWentOutside,
        {"on-entirely-outside", TR("Physics", "On entirely outside"), TR("Physics", "On entirely outside {object}"),
         TR("Physics",
            "Runs when it was entirely inside, and now none of its elements overlaps a sensor of that object.")});
    physics.expression(
        "ElementsInSensors", TR("Physics", "How many of its elements overlap a sensor of another body."),
        [](InstanceInGame self) { return physicsOf(self.runtime).elementsInSensors(self.runtime, self); });
}

// For each choice of "side", where the other pushes it when that side touches.
constexpr std::array<Vec2, 5> kPushOnSide{{{0, 0}, {0, -1}, {0, 1}, {1, 0}, {-1, 0}}};

struct TouchQuestion {
    std::optional<Pickable> other;
    size_t side = 0;
    NumberOrName element;
};

// Adds to the scratch touches.
void findTouchesOf(Runtime& runtime, Instance instance, const TouchQuestion& question) {
    // A slope of 45° is still ground.
    constexpr double kSteepest = 0.7;
    const Instance self = body::of(instance).value();
    const Vec2 push = kPushOnSide.at(question.side);
    const NumberOrName& which = question.element;
    const bool isAnyElement = which == NumberOrName(0.0);
    const std::optional<size_t> element = isAnyElement ? std::nullopt : elementOf(runtime, self, which);
    std::vector<Touch>& touches = runtime.scratch.touches;
    const auto first = static_cast<std::ptrdiff_t>(touches.size());
    physicsOf(runtime).findTouches(self.key(), question.other, runtime.world, touches);
    runtime.spend(4);
    const auto isUnwanted = [&](const Touch& touch) {
        return (!isAnyElement && element != touch.selfElement - 1) ||
               (push != Vec2{} && dot(touch.normal, push) < kSteepest) || !runtime.world.find(*touch.other);
    };
    touches.erase(std::remove_if(touches.begin() + first, touches.end(), isUnwanted), touches.end());
}

CompiledInstruction compileIsTouching(const InstructionBinding& binding) {
    return stepFrom([types = PickablePair{binding.self.type, binding.arguments[0].object},
                     arguments = binding.arguments, isInverted = binding.isInverted](Runtime& runtime) {
        // First, because a function among the arguments may use the scratch too.
        std::vector<TouchQuestion> questions(runtime.picks.of(types.a).count);
        for (runtime.cursor = 0; runtime.cursor < questions.size(); ++runtime.cursor)
            questions[runtime.cursor] = {argumentValue<std::optional<Pickable>>(arguments[0], runtime),
                                         argumentValue<size_t>(arguments[1], runtime),
                                         argumentValue<NumberOrName>(arguments[2], runtime)};
        const auto findFor = [&](size_t position, Row row) {
            findTouchesOf(runtime, runtime.world.instance(types.a, row), questions[position]);
        };
        if (!argumentValue<OptionalIndex>(arguments[0], runtime)) {
            return runtime.picks.narrow(types.a, [&](size_t position, Row row) {
                runtime.scratch.touches.clear();
                findFor(position, row);
                return runtime.scratch.touches.empty() == isInverted;
            });
        }
        runtime.scratch.pairs.clear();
        runtime.scratch.touches.clear();
        const Pick pick = runtime.picks.of(types.a);
        for (size_t position = 0; position < pick.count; ++position)
            findFor(position, runtime.picks.rowAt(pick, position));
        findPairsOfTouches(runtime, types);
        return narrowToPairs(runtime, types, isInverted);
    });
}

void declareIsTouching(KindBuilder& physics) {
    const auto side = parameter::choice("side", TR("Physics", "Side"),
                                        {{"any", TR("Physics", "any")},
                                         {"bottom", TR("Physics", "bottom")},
                                         {"top", TR("Physics", "top")},
                                         {"left", TR("Physics", "left")},
                                         {"right", TR("Physics", "right")}});
    const auto element =
        parameter::numberOrName("element", TR("Physics", "Element (0 is any)"), "0", Suggestions::Elements);
    physics.custom(
        InstructionRole::Test,
        {"is-touching", TR("Physics", "Is touching"), TR("Physics", "Is touching {object}"),
         TR("Physics",
            "True while it presses on another physics body, asleep too. With the side “bottom”, it is the test for standing on the ground.")},
        Parameters(parameter::objectOr(TR("Physics", "anything")), parameter::extra(side), parameter::extra(element)),
        compileIsTouching);
}

std::string nameOfTouchedElement(World& world, std::optional<InstanceKey> key, size_t number) {
    const std::optional<Instance> instance = key && number > 0 ? world.find(*key) : std::nullopt;
    return instance ? body::nameOfElement(body::of(*instance).value(), number - 1) : std::string();
}

void declareTouchFacts(KindBuilder& physics) {
    const auto declare = [&](const char* name, Phrase help, auto read) {
        physics.expression(name, help, [read](InstanceInGame self) {
            return read(touchAsSeenBy(self.runtime, self), self.runtime.world);
        });
    };
    declare("SelfElement", TR("Physics", "In a trigger: the number of its own element that touched, from 1."),
            [](const Touch& touch, World&) { return touch.selfElement; });
    declare("OtherElement", TR("Physics", "In a trigger: the number of the other body's element that touched, from 1."),
            [](const Touch& touch, World&) { return touch.otherElement; });
    declare(
        "SelfElementName", TR("Physics", "In a trigger: the name of its own element that touched."),
        [](const Touch& touch, World& world) { return nameOfTouchedElement(world, touch.self, touch.selfElement); });
    declare(
        "OtherElementName", TR("Physics", "In a trigger: the name of the other body's element that touched."),
        [](const Touch& touch, World& world) { return nameOfTouchedElement(world, touch.other, touch.otherElement); });
    declare("OtherUID", TR("Physics", "In a trigger: the UID of the other body. -1 if there is none."),
            [](const Touch& touch, World&) { return touch.other ? static_cast<double>(touch.other->uid) : -1; });
    declare("ContactX", TR("Physics", "In a trigger: the X where the two met."),
            [](const Touch& touch, World&) { return touch.point.x; });
    declare("ContactY", TR("Physics", "In a trigger: the Y where the two met."),
            [](const Touch& touch, World&) { return touch.point.y; });
    declare("NormalX", TR("Physics", "In a trigger: which way the other pushes it, from -1 for left to 1 for right."),
            [](const Touch& touch, World&) { return touch.normal.x; });
    declare("NormalY", TR("Physics", "In a trigger: which way the other pushes it, from -1 for up to 1 for down."),
            [](const Touch& touch, World&) { return touch.normal.y; });
    declare("ContactImpulse", TR("Physics", "In a trigger: how hard the two hit, in the units of “Apply impulse”."),
            [](const Touch& touch, World&) { return touch.impulse; });
    physics.condition(
        {"is-self-element", TR("Physics", "Touching element is"), TR("Physics", "Its touching element is {element}"),
         TR("Physics",
            "Under a contact, overlap or collision trigger: tests which of its own elements that is about.")},
        Parameters(elementParameter()), [](Runtime& runtime, Instance self, const NumberOrName& which) {
            const std::optional<size_t> element = elementOf(runtime, self, which);
            return element && touchAsSeenBy(runtime, self).selfElement == *element + 1;
        });
}

} // namespace

Touch touchAsSeenBy(const Runtime& runtime, Instance self) {
    if (runtime.touch != nullptr && runtime.touch->self == self.key())
        return *runtime.touch;
    return runtime.touch != nullptr && runtime.touch->other == self.key() ? runtime.touch->reversed() : Touch{};
}

void declareTouches(KindBuilder& physics) {
    physics.category(TR("Physics", "Contacts"));
    declareIsTouching(physics);
    declareContactTriggers(physics);
    declareTouchFacts(physics);
    physics.category(TR("Physics", "Sensors and overlaps"));
    declareOverlapTriggers(physics);
}

} // namespace topple
