#include "importer/events/row_arguments.h"

#include "base/key_codes.h"
#include "base/number_text.h"
#include "eventsheets/check_instruction.h"

namespace topple {
namespace {

// Newer releases wrap the name of a file or a sound.
std::string bareNameOf(const Data& value) {
    return plainTextOf(value.isFields() ? value.fields()["path"] : value);
}

std::string lookedUp(const std::map<std::string, std::string>& table, const std::string& name) {
    const auto found = table.find(nameKey(Path(name).filename().string()));
    return found != table.end() ? found->second : name;
}

std::string percentOfDecibels(const std::string& decibels) {
    const std::optional<double> constant = numberConstantOf(decibels);
    if (!constant)
        return "Audio.FromDecibels(" + decibels + ')';
    const double percent = 100 * std::pow(10, std::min(*constant, 60.0) / 20);
    return roundedNumberText(percent, percent >= 10 ? 0 : 2);
}

// From the origin, before the body is turned.
std::string offsetOfImagePoint(const std::string& point, bool isX) {
    if (numberConstantOf(point).value_or(1) <= 0)
        return "0";
    const std::string place = "(Self.X, Self.Y, Self.ImagePointX(" + point + "), Self.ImagePointY(" + point + "))";
    return "distance" + place + (isX ? " * cos" : " * sin") + "(angle" + place + " - Self.Angle)";
}

} // namespace

std::string comparisonOfCode(const Data& code) {
    const auto chosen = chosenFrom("equal== unequal=<> less=< most=<= greater=> least=>=", code, true);
    return chosen.value_or(plainTextOf(code));
}

RowArguments::RowArguments(RowContext& context, const SourceInstruction& source, const MappingRow& row)
    : context_(context), source_(source) {
    std::set<std::string> named;
    for (const MappedStep& step : row)
        for (const MappedArgument& argument : step.arguments)
            for (const PatternReference& reference : referencesIn(argument.pattern))
                if (reference.sign == '@')
                    named.insert(reference.name);
    for (const Field& parameter : source.parameters)
        if (!named.contains(parameter.name))
            positional_.push_back(&parameter.value);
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
    if (reference.name == "first")
        return quotedText(context_.conversion.project.firstLayout);
    const Data* value = find(reference);
    if (value == nullptr && !reference.fallback.empty())
        return reference.fallback;
    if (value == nullptr)
        throw RowDoesNotFit();
    if (!reference.choices)
        return modified(reference.modifier, *value);
    if (const auto chosen = chosenFrom(*reference.choices, *value, !source_.number.empty()))
        return *chosen;
    throw RowDoesNotFit();
}

std::string RowArguments::modified(const std::string& modifier, const Data& value) {
    Conversion& conversion = context_.conversion;
    if (modifier == "op")
        return comparisonOfCode(value);
    if (modifier == "object")
        return conversion.requiredObject(value.text()).name;
    if (modifier == "file")
        return quotedText(lookedUp(conversion.dataFiles, bareNameOf(value)));
    std::string expression = value.isText() ? convertExpression(context_, value.text()) : plainTextOf(value);
    const std::optional<std::string> text = modifier.empty() ? std::nullopt : textConstantOf(expression);
    if (modifier == "uid" && conversion.instancesByUid.contains(expression) &&
        conversion.instancesByUid.at(expression)->isInWorld)
        return quotedText(conversion.tagOfUid(expression));
    if (modifier == "uid" || (modifier == "local" && expression.find("://") != std::string::npos))
        throw RowDoesNotFit();
    if (modifier == "local" && text)
        return quotedText(lookedUp(conversion.dataFiles, *text));
    if (modifier == "font" && text)
        return quotedText(
            conversion.fonts.contains(nameKey(*text)) ? Path(conversion.fonts.at(nameKey(*text))).stem().string() : "");
    if (modifier == "text")
        return parseNumber(expression) ? quotedText(expression) : "str(" + expression + ')';
    if (modifier == "decibels")
        return percentOfDecibels(expression);
    if (modifier == "point-x" || modifier == "point-y")
        return offsetOfImagePoint(expression, modifier == "point-x");
    if (modifier == "layer-color") {
        const SourceLayer* layer = layerMeantBy(expression);
        return quotedText(colorText(layer != nullptr ? layer->background : Color{255, 255, 255}));
    }
    if (modifier == "unstyled" && !conversion.files.isConstruct2() && withoutBbCode(expression) != expression) {
        conversion.report.add(ImportTopic::Differences,
                              TR("Import", "BBCode tags were taken out, since a text has one style."),
                              context_.self->name);
        return withoutBbCode(expression);
    }
    return expression;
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
    const std::string name = bareNameOf(value);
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

const SourceLayer* RowArguments::layerMeantBy(const std::string& expression) const {
    const std::optional<std::string> name = textConstantOf(expression);
    const std::optional<double> index = numberConstantOf(expression);
    const SourceLayer* meant = nullptr;
    for (const SourceLayout* layout : context_.layouts) {
        const SourceLayer* found = nullptr;
        for (size_t place = 0; place < layout->layers.size(); ++place)
            if (index == static_cast<double>(place) || (name && sameName(*name, layout->layers[place].settings.name)))
                found = &layout->layers[place];
        if (found == nullptr || (meant != nullptr && meant->settings.name != found->settings.name))
            return nullptr;
        meant = found;
    }
    return meant;
}

Data RowArguments::nameOrComputed(const ParameterDescriptor& parameter, const std::string& expression) {
    // A function may be called from any layout.
    if (const SourceLayer* layer =
            parameter.kind == ParameterKind::Layer && context_.function == nullptr ? layerMeantBy(expression) : nullptr)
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
