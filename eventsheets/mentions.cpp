#include "eventsheets/mentions.h"

#include "base/names.h"
#include "eventsheets/check_expression.h"
#include "eventsheets/name_labels.h"

#include <array>

namespace topple {

namespace {

using MentionKind = Referent::Kind;

std::optional<MentionKind> kindNamedBy(const ExpressionParameter& parameter) {
    constexpr std::array<std::pair<Phrase, MentionKind>, 5> kLabels{{{name_label::kLayer, MentionKind::Layer},
                                                                     {name_label::kSound, MentionKind::Sound},
                                                                     {name_label::kFile, MentionKind::File},
                                                                     {name_label::kImagePoint, MentionKind::ImagePoint},
                                                                     {name_label::kElement, MentionKind::Element}}};
    // The context tells them from a parameter that a user has called "layer".
    for (const auto& [label, kind] : kLabels)
        if (std::string_view(label.english) == parameter.label.english &&
            std::string_view(label.context) == parameter.label.context)
            return kind;
    return std::nullopt;
}

std::optional<MentionKind> kindNamedBy(const ParameterDescriptor& parameter) {
    constexpr std::array<std::pair<ParameterKind, MentionKind>, 8> kKinds{
        {{ParameterKind::Layer, MentionKind::Layer},
         {ParameterKind::Layout, MentionKind::Layout},
         {ParameterKind::Filter, MentionKind::Filter},
         {ParameterKind::Assembly, MentionKind::Assembly},
         {ParameterKind::Sound, MentionKind::Sound},
         {ParameterKind::File, MentionKind::File},
         {ParameterKind::Group, MentionKind::Group},
         {ParameterKind::Object, MentionKind::Object}}};
    constexpr std::array<std::pair<Suggestions, MentionKind>, 3> kSuggested{
        {{Suggestions::Animations, MentionKind::Animation},
         {Suggestions::ImagePoints, MentionKind::ImagePoint},
         {Suggestions::Elements, MentionKind::Element}}};
    for (const auto& [each, kind] : kKinds)
        if (parameter.kind == each)
            return kind;
    for (const auto& [each, kind] : kSuggested)
        if (parameter.suggestions == each)
            return kind;
    return std::nullopt;
}

bool belongsToAnObject(MentionKind kind) {
    return kind == MentionKind::Animation || kind == MentionKind::ImagePoint || kind == MentionKind::Element;
}

// What an argument's value is the name of, if anything.
std::optional<Mention> kindOfNameIn(const CheckedInstruction& instruction, const CheckedArgument& argument) {
    const std::string& id = argument.parameter->id;
    if (instruction.source->isCall())
        return std::nullopt;
    if (instruction.descriptor->id == "create-by-name" && id == "name")
        return Mention{MentionKind::Object};
    // These two are points of the object in the first parameter.
    if (id == "targetPoint" || (id == "point" && instruction.descriptor->id == "pin-to-image-point"))
        return Mention{MentionKind::ImagePoint, {}, instruction.arguments.front().object};
    if (const std::optional<MentionKind> kind = kindNamedBy(*argument.parameter))
        return Mention{*kind, {}, instruction.object};
    if (instruction.arguments.size() != 3 || instruction.arguments[1].parameter->kind != ParameterKind::Comparison)
        return std::nullopt;
    const CheckedArgument& other = instruction.arguments[&argument == &instruction.arguments.front() ? 2 : 0];
    return other.expression && argument.expression ? kindOfNameGivenBy(*other.expression) : std::nullopt;
}

class MentionWalker {
public:
    explicit MentionWalker(const MentionVisitor& visit) : visit_(visit) {}

    void walk(const CheckedInstruction& instruction, const Scope& scope) {
        const Instruction& source = *instruction.source;
        here_.instruction = source.id;
        if (!source.object.empty() && !isReservedName(source.object))
            add({MentionKind::Object, instruction.object != nullptr ? instruction.object->name : source.object},
                Reference::Site::Object);
        if (instruction.behavior != nullptr)
            add({MentionKind::Behavior, instruction.behavior->name, instruction.object}, Reference::Site::Behavior);
        if (source.isCall())
            add({MentionKind::Function, source.name}, Reference::Site::Call);
        if (instruction.descriptor == nullptr)
            walkLooseArguments(source, scope);
        for (const CheckedArgument& argument : instruction.arguments)
            walk(instruction, argument);
    }

    void walk(const Expression& expression) {
        if (!expression.path.empty())
            walkName(expression);
        for (const NamePart& part : expression.path)
            for (const Expression& argument : part.arguments)
                walk(argument);
        for (const Expression& operand : expression.operands)
            walk(operand);
        if (expression.kind == Expression::Kind::Binary &&
            (expression.op == Operator::Equal || expression.op == Operator::NotEqual))
            for (const size_t side : {0U, 1U})
                walkQuotedNames(expression.operands[side], kindOfNameGivenBy(expression.operands[1 - side]));
    }

private:
    void add(const Mention& mention, Reference::Site site, Span span = {}) {
        here_.site = site;
        here_.span = span;
        visit_(mention, here_);
    }

    static Mention mentionOf(const VariableSymbol& variable, const ObjectSymbol* owner) {
        if (variable.lifetime == VariableSymbol::Lifetime::Instance)
            return {MentionKind::InstanceVariable, variable.name, owner};
        return {MentionKind::Variable, variable.name, nullptr, variable.declaration};
    }

    // Its function or its object may come back, and then its values should still be right.
    void walkLooseArguments(const Instruction& instruction, const Scope& scope) {
        if (instruction.name.empty())
            return;
        for (const Field& argument : instruction.arguments) {
            const CheckedExpression checked = checkExpression(expressionSource(argument.value), scope);
            here_.parameter = argument.name;
            // A lone word may as well be a choice or a key.
            if (instruction.isCall() || checked.tree.path.size() != 1 || checked.tree.path[0].hasParentheses)
                walk(checked.tree);
        }
    }

    void walk(const CheckedInstruction& instruction, const CheckedArgument& argument) {
        here_.parameter = argument.parameter->id;
        std::optional<Mention> named = kindOfNameIn(instruction, argument);
        if (argument.expression) {
            walk(*argument.expression);
            walkQuotedNames(*argument.expression, named);
        } else if (argument.variable != nullptr) {
            add(mentionOf(*argument.variable, instruction.object), Reference::Site::WholeArgument);
        } else if (named && !argument.name.empty()) {
            named->name = argument.name;
            add(*named, Reference::Site::WholeArgument);
        }
    }

    void walkName(const Expression& expression) {
        const Meaning& meaning = expression.meaning;
        const std::vector<NamePart>& path = expression.path;
        constexpr Reference::Site kSite = Reference::Site::InExpression;
        if ((meaning.object != nullptr || path.size() > 1) && !isReservedName(path[0].name))
            add({MentionKind::Object, meaning.object != nullptr ? meaning.object->name : path[0].name}, kSite,
                path[0].span);
        if (meaning.behavior != nullptr)
            add({MentionKind::Behavior, meaning.behavior->name, meaning.object}, kSite, path[1].span);
        if (meaning.variable != nullptr)
            add(mentionOf(*meaning.variable, meaning.object), kSite, path.back().span);
        // By its spelling, so that a call with the wrong number of values counts too.
        if (path.size() > 1 && sameName(path[0].name, kFunctionsObject))
            add({MentionKind::Function, path[1].name}, kSite, path[1].span);
        if (meaning.builtIn == nullptr)
            return;
        if (path.size() == 1 && !path[0].hasParentheses)
            add({MentionKind::BareBuiltIn, meaning.builtIn->name}, kSite, path[0].span);
        const std::vector<ExpressionParameter>& parameters = meaning.builtIn->parameters;
        for (size_t index = 0; index < std::min(parameters.size(), path.back().arguments.size()); ++index)
            if (const std::optional<MentionKind> kind = kindNamedBy(parameters[index]))
                walkQuotedNames(path.back().arguments[index], Mention{*kind, {}, meaning.object});
    }

    // The texts that can be the expression's whole value.
    void walkQuotedNames(const Expression& expression, std::optional<Mention> named) {
        if (!named)
            return;
        const ExpressionDescriptor* builtIn = expression.meaning.builtIn;
        if (expression.kind == Expression::Kind::Text && !expression.text.empty()) {
            named->name = expression.text;
            add(*named, Reference::Site::TextInExpression, expression.span);
        } else if (expression.kind == Expression::Kind::Conditional) {
            walkQuotedNames(expression.operands[1], named);
            walkQuotedNames(expression.operands[2], named);
        } else if (builtIn != nullptr && builtIn->name == "choose" && builtIn->repeatsLast) {
            for (const Expression& choice : expression.path.back().arguments)
                walkQuotedNames(choice, named);
        }
    }

    const MentionVisitor& visit_;
    Reference here_;
};

} // namespace

bool Mention::isOf(const Referent& referent) const {
    if (kind != referent.kind || !sameName(name, referent.name))
        return false;
    if (kind == MentionKind::Variable)
        return declaration == referent.declaration;
    const bool isTrait = kind == MentionKind::Behavior || kind == MentionKind::InstanceVariable;
    if (!isTrait && !belongsToAnObject(kind))
        return true;
    const auto isIt = [&](const std::string& holder) { return sameName(holder, referent.object); };
    return owner != nullptr &&
           (isIt(owner->name) || (isTrait && std::any_of(owner->families.begin(), owner->families.end(), isIt)));
}

Referent Mention::referent() const {
    const bool isOwned =
        kind == MentionKind::Behavior || kind == MentionKind::InstanceVariable || belongsToAnObject(kind);
    return {kind, std::string(name), isOwned && owner != nullptr ? owner->name : std::string(), declaration};
}

void visitMentions(const CheckedInstruction& instruction, const Scope& scope, const MentionVisitor& visit) {
    MentionWalker(visit).walk(instruction, scope);
}

void visitMentions(const Expression& expression, const MentionVisitor& visit) {
    MentionWalker(visit).walk(expression);
}

std::optional<Mention> kindOfNameGivenBy(const Expression& expression) {
    constexpr std::array<std::pair<std::string_view, MentionKind>, 8> kGivers{
        {{"LayoutName", MentionKind::Layout},
         {"LayerName", MentionKind::Layer},
         {"ObjectName", MentionKind::Object},
         {"AnimationName", MentionKind::Animation},
         {"Filter", MentionKind::Filter},
         {"ElementFilter", MentionKind::Filter},
         {"ElementName", MentionKind::Element},
         {"SelfElementName", MentionKind::Element}}};
    const ExpressionDescriptor* builtIn = expression.meaning.builtIn;
    if (builtIn == nullptr || sameName(expression.path.front().name, kFunctionsObject))
        return std::nullopt;
    for (const auto& [name, kind] : kGivers)
        if (builtIn->name == name)
            return Mention{kind, {}, expression.meaning.object};
    return std::nullopt;
}

} // namespace topple
