#include "base/number_text.h"
#include "engine/events/declare.h"
#include "engine/physics/body_fields.h"
#include "engine/physics/instructions/joint_kinds.h"
#include "engine/physics/instructions/physics_behavior.h"
#include "engine/physics/instructions/physics_traits.h"

// An action for each kind of joint, whose parameters are that kind's properties.
namespace topple {
namespace {

// The object and the UID come first. A pair is two parameters.
constexpr size_t kFirstPropertyArgument = 2;

struct JointWords {
    const char* id;
    Phrase name;
    Phrase sentence;
};

// In the order of JointKind.
constexpr std::array<JointWords, kJointKindIds.size()> kJointWords{{
    {"create-distance-joint", TR("Joints", "Create distance joint"),
     TR("Joints", "Create distance joint {tag} to {object} at ({otherAnchorX}, {otherAnchorY})")},
    {"create-rope-joint", TR("Joints", "Create rope joint"),
     TR("Joints", "Create rope joint {tag} to {object} at ({otherAnchorX}, {otherAnchorY})")},
    {"create-revolute-joint", TR("Joints", "Create revolute joint"),
     TR("Joints", "Create revolute joint {tag} to {object}")},
    {"create-prismatic-joint", TR("Joints", "Create prismatic joint"),
     TR("Joints", "Create prismatic joint {tag} to {object} along {axis}")},
    {"create-wheel-joint", TR("Joints", "Create wheel joint"), TR("Joints", "Create wheel joint {tag} to {object}")},
    {"create-weld-joint", TR("Joints", "Create weld joint"), TR("Joints", "Create weld joint {tag} to {object}")},
    {"create-pulley-joint", TR("Joints", "Create pulley joint"),
     TR("Joints",
        "Create pulley joint {tag} to {object} over ({pulleyX}, {pulleyY}) and ({otherPulleyX}, {otherPulleyY})")},
    {"create-gear-joint", TR("Joints", "Create gear joint"),
     TR("Joints", "Create gear joint {tag} to {object} with ratio {ratio}")},
    {"create-mouse-joint", TR("Joints", "Create mouse joint"),
     TR("Joints", "Create mouse joint {tag} toward {object} at ({otherAnchorX}, {otherAnchorY})")},
}};

std::array<Phrase, 2> labelsOfPair(std::string_view id) {
    if (id == "anchor")
        return {TR("Joints", "Anchor X, from its origin"), TR("Joints", "Anchor Y, from its origin")};
    if (id == "otherAnchor")
        return {TR("Joints", "X from the other's origin, or in the layout"),
                TR("Joints", "Y from the other's origin, or in the layout")};
    if (id == "pulley")
        return {TR("Joints", "Pulley X"), TR("Joints", "Pulley Y")};
    return {TR("Joints", "Other pulley X"), TR("Joints", "Other pulley Y")};
}

std::vector<ParameterDescriptor> parametersOfJoint(const KindDescriptor& kind, std::string_view sentence) {
    std::vector<ParameterDescriptor> parameters{
        parameter::objectOr(TR("Joints", "the world")).descriptor,
        parameter::numberOrText("uid", TR("Joints", "UID of the other (\"\" is the picked one)"), "\"\"").descriptor};
    for (const PropertyDescriptor& property : kind.properties) {
        if (property.kind == PropertyKind::Pair) {
            parameters.push_back({property.id + "X", labelsOfPair(property.id)[0], ParameterKind::Number, "0"});
            parameters.push_back({property.id + "Y", labelsOfPair(property.id)[1], ParameterKind::Number, "0"});
        } else if (property.kind == PropertyKind::Text) {
            parameters.push_back({.id = property.id,
                                  .label = property.label,
                                  .kind = ParameterKind::Text,
                                  .fallback = "\"\"",
                                  .suggestions = Suggestions::JointTags});
        } else if (property.kind == PropertyKind::Flag) {
            parameters.push_back({property.id, property.label, ParameterKind::Flag, property.fallback});
        } else {
            parameters.push_back({property.id, property.label,
                                  property.id == "axis" ? ParameterKind::Angle : ParameterKind::Number,
                                  numberText(property.fallback.number())});
        }
    }
    for (ParameterDescriptor& parameter : parameters)
        parameter.isExtra = sentence.find("{" + parameter.id + "}") == std::string_view::npos;
    return parameters;
}

class CreateJointStep final : public Step {
public:
    CreateJointStep(JointKind kind, std::vector<PropertyDescriptor> properties, const InstructionBinding& binding)
        : kind_(kind), properties_(std::move(properties)), self_(binding.self), arguments_(binding.arguments) {}

    bool run(Runtime& runtime) const override {
        constexpr size_t kStepsToJoin = 200;
        const Pick pick = runtime.picks.of(self_.type);
        for (size_t position = 0; position < pick.count; ++position) {
            runtime.cursor = position;
            runtime.spend(kStepsToJoin);
            join(runtime, self_.at(runtime.picks.rowAt(pick, position)), pick.count > 1);
        }
        return true;
    }

private:
    void join(Runtime& runtime, Instance self, bool isOneOfSeveral) const {
        const auto type = argumentValue<std::optional<Pickable>>(arguments_[0], runtime);
        const std::optional<double> uid = uidOfOther(runtime);
        const std::optional<Fields> properties = evaluate(runtime);
        if (!properties)
            return warnOfUnusableMeasure(runtime, &self.table);
        const bool isToWorld = !type && !uid;
        const std::optional<Instance> other = isToWorld ? std::nullopt : findOther(runtime, self, type, uid);
        // Of several that are all joined to the first of them, that one is left out.
        if (other && other->uid() == self.uid() && isOneOfSeveral && !uid)
            return;
        if (const std::optional<Phrase> fault = faultInJoining(self, other, isToWorld))
            runtime.warn(*fault, self.table.blueprint().object.name);
        else
            runtime.world.join(kind_, *properties, self, other);
    }

    static std::optional<Phrase> faultInJoining(Instance self, const std::optional<Instance>& other, bool isToWorld) {
        if (self.isDestroyed() || (!isToWorld && (!other || other->isDestroyed())))
            return TR("Joints", "{0} was not joined, because one of the two instances does not exist or is destroyed.");
        if (other && other->uid() == self.uid())
            return TR("Joints",
                      "{0} cannot be joined to itself. For a chain of one object, give the UID of the other link.");
        if (!body::isEnabled(self) || (other && !body::enabledOf(*other)))
            return TR("Joints", "{0} was not joined, because one of the two has no Physics, or has it switched off.");
        return std::nullopt;
    }

    // No number stands for "none", since HitUID and the like say -1 when they found nothing.
    std::optional<double> uidOfOther(Runtime& runtime) const {
        const auto given = argumentValue<NumberOrName>(arguments_[1], runtime);
        if (const auto* text = std::get_if<std::string>(&given))
            return text->empty() ? std::nullopt : std::optional(asNumber(Data(*text)).value_or(-1));
        return std::get<double>(given);
    }

    static std::optional<Instance> findOther(Runtime& runtime, Instance self, std::optional<Pickable> type,
                                             std::optional<double> uid) {
        if (!uid)
            return runtime.partnerOrFirst(self, *type);
        if (*uid < 0 || !isUsableMeasure(*uid) || *uid != std::floor(*uid))
            return std::nullopt;
        const std::optional<Instance> found = runtime.world.find(static_cast<Uid>(*uid));
        return found && (!type || runtime.world.isA(found->key().type, *type)) ? found : std::nullopt;
    }

    // Nothing if a number cannot be used.
    std::optional<Fields> evaluate(Runtime& runtime) const {
        size_t next = kFirstPropertyArgument;
        bool isUsable = true;
        const auto number = [&](const PropertyDescriptor& property) {
            const auto value = argumentValue<double>(arguments_[next++], runtime);
            isUsable = isUsable && isUsableMeasure(value);
            return std::clamp(value, property.minimum, property.maximum);
        };
        Fields values;
        for (const PropertyDescriptor& property : properties_) {
            if (property.kind == PropertyKind::Text)
                values.append(property.id, argumentValue<std::string>(arguments_[next++], runtime));
            else if (property.kind == PropertyKind::Flag)
                values.append(property.id, argumentValue<bool>(arguments_[next++], runtime));
            else if (property.kind == PropertyKind::Pair)
                values.append(property.id, Vec2{number(property), number(property)});
            else
                values.append(property.id, number(property));
        }
        return isUsable ? std::optional(std::move(values)) : std::nullopt;
    }

    JointKind kind_;
    std::vector<PropertyDescriptor> properties_;
    InstanceSource self_;
    std::vector<BoundArgument> arguments_;
};

} // namespace

void declareJointCreation(KindBuilder& physics) {
    physics.category(TR("Joints", "Create joints"));
    physics.traits(PhysicsTraits{PhysicsTraits::Role::Joins});
    const std::vector<KindDescriptor> kinds = jointKinds();
    for (size_t index = 0; index < kinds.size(); ++index) {
        const JointWords& words = kJointWords.at(index);
        Parameters parameters;
        parameters.descriptors = parametersOfJoint(kinds[index], words.sentence.english);
        physics.custom(
            InstructionRole::Action, {words.id, words.name, words.sentence, kinds[index].help}, std::move(parameters),
            [kind = static_cast<JointKind>(index),
             properties = kinds[index].properties](const InstructionBinding& binding) {
                return CompiledInstruction{.step = std::make_shared<CreateJointStep>(kind, properties, binding)};
            });
    }
    physics.traits({});
}

} // namespace topple
