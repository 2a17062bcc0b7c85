#include "engine/events/numbered.h"
#include "engine/physics/advice/physics_advice.h"
#include "engine/physics/advice/trigger_advice.h"
#include "engine/physics/physics_causes.h"
#include "model/project_symbols.h"

namespace topple {
namespace {

using Role = PhysicsTraits::Role;
using PushedObjects = std::set<const ObjectSymbol*>;

// The first of the objects whose velocity the expression reads. Null if there is none.
const ObjectSymbol* speedReadIn(const Expression& expression, const PushedObjects& objects) {
    constexpr std::array<std::string_view, 4> kSpeeds{"Speed", "VelocityX", "VelocityY", "AngularVelocity"};
    const Meaning& meaning = expression.meaning;
    if (meaning.behavior != nullptr && meaning.builtIn != nullptr && meaning.behavior->kind->id == kPhysicsKind &&
        objects.contains(meaning.object) &&
        std::find(kSpeeds.begin(), kSpeeds.end(), meaning.builtIn->name) != kSpeeds.end())
        return meaning.object;
    const ObjectSymbol* found = nullptr;
    const auto lookIn = [&](const std::vector<Expression>& inner) {
        for (const Expression& each : inner)
            found = found != nullptr ? found : speedReadIn(each, objects);
    };
    lookIn(expression.operands);
    for (const NamePart& part : expression.path)
        lookIn(part.arguments);
    return found;
}

const ObjectSymbol* speedTestedIn(const CheckedInstruction& condition, const PushedObjects& objects) {
    if (physicsTraitsOf(condition).role == Role::SpeedTest && objects.contains(condition.object))
        return condition.object;
    for (const CheckedArgument& argument : condition.arguments)
        if (const ObjectSymbol* read = argument.expression ? speedReadIn(*argument.expression, objects) : nullptr)
            return read;
    return nullptr;
}

std::optional<NumberOrName> literalOf(const CheckedArgument& argument) {
    if (argument.expression && argument.expression->kind == Expression::Kind::Text)
        return argument.expression->text;
    // 0 stands for any element, or for the center of mass, wherever it is the default.
    const bool isNumber = argument.expression && argument.expression->kind == Expression::Kind::Number;
    if (isNumber && !(argument.expression->number == 0 && argument.parameter->fallback == Data("0")))
        return argument.expression->number;
    return std::nullopt;
}

bool isLive(const CheckedInstruction& instruction) {
    return !instruction.source->isDisabled && instruction.descriptor != nullptr && !instruction.isFaulty();
}

bool isPreCollision(const CheckedEvent& event) {
    const CheckedInstruction* trigger = event.conditionWithRole(InstructionRole::Trigger);
    return trigger != nullptr &&
           static_cast<const InstructionCode&>(*trigger->descriptor->implementation).cause == &cause::kAboutToCollide;
}

Problem warningAt(const Place& place, Message cause, Message where, const PartFile& file) {
    Problem warning;
    warning.severity = Severity::Warning;
    warning.cause = std::move(cause);
    warning.place = place;
    warning.where = std::move(where);
    warning.file = file.path;
    warning.breaksPlay = false;
    return warning;
}

class SheetAdviser {
public:
    SheetAdviser(const Sheet& sheet, const BodySurvey& survey, Compatibility compatibility,
                 std::vector<Problem>& advice)
        : sheet_(sheet), survey_(survey), compatibility_(compatibility), advice_(advice) {}

    // `above` holds what the events above these have pushed. Gives what the last of these pushes.
    PushedObjects advise(const std::vector<CheckedEvent>& events, const PushedObjects& above, bool isInPreCollision) {
        PushedObjects justPushed;
        for (const CheckedEvent& event : events) {
            if (event.number == 0 || event.source->isDisabled)
                continue;
            // A trigger does not run in its turn, and an Else never runs after the event before it.
            const bool followsOn = event.conditionWithRole(InstructionRole::Trigger) == nullptr &&
                                   event.conditionWithRole(InstructionRole::Else) == nullptr;
            PushedObjects before = followsOn ? justPushed : PushedObjects();
            before.insert(above.begin(), above.end());
            adviseOnConditions(event, before);
            justPushed = adviseOnActions(event, isInPreCollision || isPreCollision(event));
            PushedObjects forChildren = justPushed;
            forChildren.insert(above.begin(), above.end());
            justPushed.merge(advise(event.children, forChildren, isInPreCollision || isPreCollision(event)));
        }
        return justPushed;
    }

private:
    void adviseOnConditions(const CheckedEvent& event, const PushedObjects& pushed) {
        // The test that guards a push is meant to read the speed from before it.
        PushedObjects unguarded = pushed;
        for (const CheckedInstruction& action : event.actions)
            if (isDeferredPush(action))
                unguarded.erase(action.object);
        for (const CheckedInstruction& condition : event.conditions) {
            if (!isLive(condition))
                continue;
            adviseOnParts(event, condition);
            if (std::optional<Message> reason = whyItCannotFire(condition, survey_))
                warn(event, condition, std::move(*reason));
            if (const ObjectSymbol* object = speedTestedIn(condition, unguarded))
                warn(
                    event, condition,
                    {TR("Physics",
                        "This reads the speed of {0} from before the push above, which lands in the next frame. To cap its speed, set Top speed in its Physics."),
                     object->name});
        }
    }

    PushedObjects adviseOnActions(const CheckedEvent& event, bool isInPreCollision) {
        PushedObjects pushed;
        for (const CheckedInstruction& action : event.actions) {
            if (!isLive(action))
                continue;
            const PhysicsTraits traits = physicsTraitsOf(action);
            adviseOnParts(event, action);
            if (!traits.ignoredBy.empty())
                adviseOnType(event, action, traits.ignoredBy);
            if (traits.role == Role::Cancels && !isInPreCollision)
                warn(event, action, TR("Physics", "This does nothing here. It works only under “On pre-collision”."));
            if (isDeferredPush(action))
                pushed.insert(action.object);
        }
        return pushed;
    }

    bool isDeferredPush(const CheckedInstruction& action) const {
        const Role role = physicsTraitsOf(action).role;
        return role == Role::Force || (role == Role::Impulse && compatibility_ != Compatibility::Construct);
    }

    void adviseOnType(const CheckedEvent& event, const CheckedInstruction& action,
                      const std::set<BodyType>& ignoredBy) {
        const std::set<BodyType>& types = survey_.of(*action.object).types;
        if (!std::includes(ignoredBy.begin(), ignoredBy.end(), types.begin(), types.end()))
            return;
        Phrase reason = TR(
            "Physics", "This does nothing, because {0} is a fixed body. Set its Physics Type to Dynamic or Kinematic.");
        if (ignoredBy.contains(BodyType::Kinematic))
            reason = TR(
                "Physics",
                "This does nothing, because only a dynamic body can be pushed, and {0} is not one. Set its Physics Type to Dynamic.");
        else if (ignoredBy.contains(BodyType::Dynamic))
            reason = TR(
                "Physics",
                "This does nothing, because it is for kinematic bodies, and {0} is not one. Set its Physics Type to Kinematic.");
        warn(event, action, {reason, action.object->name});
    }

    // An element, an image point or a joint that is not there.
    void adviseOnParts(const CheckedEvent& event, const CheckedInstruction& instruction) {
        for (const CheckedArgument& argument : instruction.arguments) {
            const Suggestions kind = argument.parameter->suggestions;
            const std::optional<NumberOrName> which = literalOf(argument);
            if (which && kind == Suggestions::JointTags && std::holds_alternative<std::string>(*which))
                if (std::optional<Message> fault = survey_.whyNoJointHas(std::get<std::string>(*which)))
                    warn(event, instruction, std::move(*fault));
            if (!which || (kind != Suggestions::Elements && kind != Suggestions::ImagePoints) ||
                instruction.behavior == nullptr || instruction.object->isFamily)
                continue;
            const Blueprint& blueprint = survey_.blueprintOf(*instruction.object);

            if (kind == Suggestions::ImagePoints &&
                std::none_of(blueprint.contours.begin(), blueprint.contours.end(), [&](const Contour& contour) {
                    return indexOfNumbered(contour.imagePoints, contour.imagePoints.size(), *which).has_value();
                }))
                warn(event, instruction,
                     {TR("Sprite", "{0} has no image point {1}."), blueprint.object.name, textOf(*which)});
            if (kind != Suggestions::Elements)
                continue;
            if (const BodyGeometry& geometry = body::geometryOf(blueprint);
                !indexOfNumbered(geometry.elements(), geometry.elementCount(), *which))
                warn(event, instruction,
                     {TR("Physics", "{0} has no element {1}. They are numbered from 1 to {2}."), blueprint.object.name,
                      textOf(*which), std::to_string(geometry.elementCount())});
        }
    }

    void warn(const CheckedEvent& event, const CheckedInstruction& instruction, Message cause) {
        const Phrase within = TR("Checker", "{0}, {1}");
        const Message ofEvent(within, sheet_.name, Message(TR("Checker", "event {0}"), std::to_string(event.number)));
        const Place place{.sheet = sheet_.id, .event = event.source->id, .instruction = instruction.source->id};
        advice_.push_back(
            warningAt(place, std::move(cause), {within, ofEvent, instruction.descriptor->name}, sheet_.file));
    }

    const Sheet& sheet_;
    const BodySurvey& survey_;
    Compatibility compatibility_;
    std::vector<Problem>& advice_;
};

// The tags that Line objects, and their instances, are to draw along.
void adviseOnLines(const Project& project, const BodySurvey& survey, std::vector<Problem>& advice) {
    const auto check = [&](const Fields& properties, const auto& part, const Place& place) {
        if (std::optional<Message> fault = survey.whyNoJointHas(properties["jointTag"].text()))
            advice.push_back(warningAt(place, std::move(*fault), part.name, part.file));
    };
    for (const Shared<ObjectType>& object : project.objects)
        check(object->properties, *object, {.object = object->id});
    for (const Shared<Layout>& layout : project.layouts)
        for (const Shared<Layer>& layer : layout->layers)
            for (const PlacedInstance& instance : layer->instances)
                check(instance.properties, *layout, {.layout = layout->id, .instance = instance.id});
}

} // namespace

std::vector<Problem> eventAdvice(const Project& project, const Catalogue& catalogue) {
    const Symbols symbols = symbolsOf(project, catalogue);
    std::vector<std::vector<CheckedEvent>> sheets;
    sheets.reserve(project.sheets.size());
    for (const Shared<Sheet>& sheet : project.sheets)
        sheets.push_back(checkSheet(*sheet, symbols));
    const BodySurvey survey(project, catalogue, sheets);
    std::vector<Problem> advice;
    adviseOnLines(project, survey, advice);
    for (size_t index = 0; index < sheets.size(); ++index)
        SheetAdviser(*project.sheets[index], survey, project.physics.compatibility, advice)
            .advise(sheets[index], {}, false);
    return advice;
}

} // namespace topple
