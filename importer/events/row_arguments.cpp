#include "importer/events/row_arguments.h"

#include "base/key_codes.h"
#include "base/number_text.h"
#include "eventsheets/check_instruction.h"
#include "importer/events/modifiers.h"

namespace topple {

std::string comparisonOfCode(const Data& code) {
    const auto chosen = chosenFrom("equal== unequal=<> less=< most=<= greater=> least=>=", code, true);
    return chosen.value_or(plainTextOf(code));
}

RowArguments::RowArguments(RowContext& context, const SourceInstruction& source, const MappingRow& row)
    : context_(context), source_(source) {
    std::string patterns;
    for (const MappedStep& step : row) {
        patterns += ' ' + step.target;
        for (const MappedArgument& argument : step.arguments)
            patterns += ' ' + argument.pattern;
    }
    const std::vector<PatternReference> references = referencesIn(patterns);
    std::set<std::string> named;
    for (const PatternReference& reference : references)
        if (reference.sign == '@')
            named.insert(reference.name);
    for (const Field& parameter : source.parameters)
        if (!named.contains(parameter.name))
            positional_.push_back(&parameter.value);
    for (const PatternReference& reference : references)
        used_.insert(find(reference));
}

std::vector<const Field*> RowArguments::unused() const {
    std::vector<const Field*> left;
    for (const Field& parameter : source_.parameters)
        if (!used_.contains(&parameter.value))
            left.push_back(&parameter);
    return left;
}

const Data* RowArguments::find(const PatternReference& reference) const {
    if (reference.sign == '@')
        return source_.parameters.find(reference.name);
    const double place =
        reference.name == "last" ? static_cast<double>(positional_.size()) : parseNumber(reference.name).value_or(0);
    return place >= 1 && place <= static_cast<double>(positional_.size()) ? positional_[static_cast<size_t>(place) - 1]
                                                                          : nullptr;
}

std::string RowArguments::valueOf(const PatternReference& reference) {
    if (reference.sign == '%')
        return context_.conversion.helper(reference.name);
    if (reference.name == "self")
        return context_.spellsSelf ? context_.self->name : "Self";
    if (reference.name == "behavior")
        return context_.self->behaviorCalled(source_.behavior)->name;
    if (reference.name == "first")
        return quotedText(context_.conversion.project.firstLayout);
    const Data* value = find(reference);
    if (value == nullptr && !reference.fallback.empty())
        return reference.fallback;
    if (value == nullptr)
        throw RowDoesNotFit();
    if (!reference.choices)
        return modifiedValue(context_, reference.modifier, *value);
    if (const auto chosen = chosenFrom(*reference.choices, *value, !source_.number.empty()))
        return *chosen;
    if (reference.fallback.empty())
        throw RowDoesNotFit();
    context_.conversion.report.add(ImportTopic::Differences,
                                   {TR("Import", "The choice “{0}” has no counterpart, so “{1}” stands in."),
                                    plainTextOf(*value), reference.fallback},
                                   context_.self->name);
    return reference.fallback;
}

std::string RowArguments::expressionFor(const std::string& pattern) {
    const std::vector<PatternReference> references = referencesIn(pattern);
    std::string filled = filledPattern(pattern, [this](const PatternReference& each) { return valueOf(each); });
    const bool isReckoned = !references.empty() && !references.front().isAll(pattern);
    const std::optional<double> constant = isReckoned ? numberConstantOf(filled) : std::nullopt;
    return constant ? roundedNumberText(*constant, 4) : filled;
}

const KnownObject& RowArguments::objectFor(const std::string& pattern) {
    const Data* name = find(referencesIn(pattern).at(0));
    if (name == nullptr)
        throw RowDoesNotFit();
    return context_.conversion.requiredObject(name->text());
}

std::string RowArguments::nameFor(const ParameterDescriptor& parameter, const Data& value) {
    const Conversion& conversion = context_.conversion;
    std::string name = bareNameOf(value);
    switch (parameter.kind) {
    case ParameterKind::Comparison:
        return comparisonOfCode(value);
    case ParameterKind::Key: {
        const auto code = parseLeadingNumber(name);
        const std::string key = code ? keyWithCode(code->value) : "";
        return key.empty() ? name : key;
    }
    case ParameterKind::Object:
        return conversion.requiredObject(name).name;
    case ParameterKind::Sound:
        return lookedUp(conversion.sounds, name);
    case ParameterKind::Variable:
    case ParameterKind::ChangedVariable:
        return conversion.variableNames.known(name).empty() ? name : conversion.variableNames.known(name);
    case ParameterKind::InstanceVariable:
    case ParameterKind::ChangedInstanceVariable:
        return conversion.memberNames.known(name).empty() ? name : conversion.memberNames.known(name);
    default:
        return name;
    }
}

Data RowArguments::nameOrComputed(const ParameterDescriptor& parameter, const std::string& expression) {
    // A function may be called from any layout.
    if (const SourceLayer* layer = parameter.kind == ParameterKind::Layer && context_.function == nullptr
                                       ? layerMeantBy(context_, expression)
                                       : nullptr)
        return layer->settings.name;
    if (const auto color = parameter.kind == ParameterKind::Color ? colorConstantOf(expression) : std::nullopt)
        return *color;
    if (const std::optional<std::string> name = textConstantOf(expression))
        return parameter.kind == ParameterKind::Sound ? lookedUp(context_.conversion.sounds, *name) : *name;
    return computedArgument(expression);
}

Data RowArguments::argumentFor(const ParameterDescriptor& parameter, const std::string& pattern) {
    const bool isWrapped = pattern.starts_with('(') && referencesIn(pattern).size() == 1 && pattern.ends_with(')');
    const std::string inner = isWrapped ? pattern.substr(1, pattern.size() - 2) : pattern;
    const std::vector<PatternReference> references = referencesIn(inner);
    const PatternReference* only = references.size() == 1 && references[0].isAll(inner) ? references.data() : nullptr;
    const bool isOfSource = only != nullptr && only->sign != '%' && only->name != "first";
    // Later releases have more parameters.
    if (isOfSource && only->fallback.empty() && find(*only) == nullptr)
        return {};
    if (isOfSource && !isExpressionKind(parameter.kind) && !isWrapped && !only->choices && only->modifier.empty())
        return nameFor(parameter, *find(*only));
    const std::string expression = expressionFor(inner);
    if (parameter.kind == ParameterKind::Flag && (expression == "true" || expression == "false"))
        return expression == "true";
    if (isExpressionKind(parameter.kind) || references.empty() ||
        (only != nullptr && (only->choices || only->sign == '%')))
        return expression;
    return nameOrComputed(parameter, expression);
}

} // namespace topple
