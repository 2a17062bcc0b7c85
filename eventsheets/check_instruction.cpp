#include "eventsheets/check_instruction.h"

#include "base/color.h"
#include "base/json.h"
#include "base/keys.h"
#include "base/names.h"
#include "eventsheets/unconverted.h"

namespace topple {
namespace {

template <class List>
std::vector<std::string> idsOf(const List& items) {
    std::vector<std::string> ids;
    ids.reserve(items.size());
    for (const auto& item : items)
        ids.push_back(item.id);
    return ids;
}

class ArgumentChecker {
public:
    ArgumentChecker(const ParameterDescriptor& parameter, const Scope& scope) : scope_(scope), result_{&parameter} {}

    CheckedArgument check(const Data& value) {
        const ParameterKind kind = result_.parameter->kind;
        const bool isPlain = !value.isList() && !value.isFields();
        if (value.isNull() || (!isExpressionKind(kind) && value == Data("") && value != result_.parameter->fallback))
            error(TR("Checker", "Nothing is chosen."));
        else if (isComputed(value) ? isExpressionKind(kind) || isComputableKind(kind)
                                   : isPlain && isExpressionKind(kind))
            checkAsExpression(expressionSource(value));
        else if (isPlain)
            checkAsName(expressionSource(value));
        else
            error({TR("Checker", "{0} cannot be used here."), jsonLine(value)});
        return std::move(result_);
    }

private:
    void error(Message message) { result_.diagnostics.push_back({Severity::Error, std::move(message)}); }

    void checkAsExpression(const std::string& source) {
        const bool needsNumber = result_.parameter->kind <= ParameterKind::Flag;
        CheckedExpression checked =
            checkExpression(source, scope_, needsNumber ? ValueType::Number : ValueType::Unknown);
        result_.expression = std::move(checked.tree);
        result_.diagnostics = std::move(checked.diagnostics);
    }

    void checkAsName(const std::string& name) {
        result_.name = name;
        if (name.empty())
            return;
        switch (result_.parameter->kind) {
        case ParameterKind::Choice:
        case ParameterKind::Comparison:
            if (const Choice* choice = findChoice(result_.parameter->choices, name))
                return void(result_.name = choice->id);
            return chooseAmong(idsOf(result_.parameter->choices), {TR("Files", "“{0}” is not one of: {1}."), name,
                                                                   listOfChoices(result_.parameter->choices)});
        case ParameterKind::Key:
            return chooseAmong(keyNames(), {TR("Checker", "There is no key “{0}”."), name});
        case ParameterKind::Layer:
            return chooseAmong(scope_.symbols->layers, {TR("Checker", "There is no layer “{0}”."), name});
        case ParameterKind::Filter:
            return chooseAmong(scope_.symbols->filters, {TR("Checker", "There is no collision filter “{0}”."), name});
        case ParameterKind::Assembly:
            return chooseAmong(scope_.symbols->assemblies, {TR("Checker", "There is no assembly “{0}”."), name});
        case ParameterKind::Group:
            return chooseAmong(namesOf(scope_.symbols->groups), {TR("Checker", "There is no group “{0}”."), name});
        case ParameterKind::Sound:
            return chooseAsset(scope_.symbols->sounds, {TR("Checker", "There is no sound “{0}”."), name});
        case ParameterKind::File:
            return chooseAsset(scope_.symbols->dataFiles, {TR("Checker", "There is no data file “{0}”."), name});
        case ParameterKind::Layout:
            return chooseAmong(scope_.symbols->layouts, {TR("Checker", "There is no layout “{0}”."), name});
        case ParameterKind::Color:
            if (!parseColor(name))
                error({TR("Checker", "“{0}” is not a color. Write it like #e5484d."), name});
            return;
        case ParameterKind::Object:
            return checkObject(name);
        default:
            return checkVariable(name);
        }
    }

    void chooseAmong(const std::vector<std::string>& names, Message unknown) {
        const auto found = std::find_if(names.begin(), names.end(),
                                        [&](const std::string& each) { return sameName(each, result_.name); });
        if (found != names.end())
            result_.name = *found;
        else
            error(withSuggestion(std::move(unknown), result_.name, names));
    }

    // Only a warning: the rest of the event can do without it.
    void chooseAsset(const std::vector<std::string>& names, Message unknown) {
        chooseAmong(names, std::move(unknown));
        for (Diagnostic& diagnostic : result_.diagnostics)
            diagnostic.severity = Severity::Warning;
    }

    void checkObject(const std::string& name) {
        result_.object = scope_.symbols->findObject(name);
        if (result_.object == nullptr)
            return chooseAmong(namesOf(scope_.symbols->objects), {TR("Checker", "There is no object “{0}”."), name});
        result_.name = result_.object->name;
        if (!result_.object->hasInstances())
            error({TR("Checker", "{0} has no instances, so it cannot be used here."), name});
    }

    void checkVariable(const std::string& name) {
        const ParameterKind kind = result_.parameter->kind;
        if (kind == ParameterKind::InstanceVariable || kind == ParameterKind::ChangedInstanceVariable) {
            result_.variable = findNamed(scope_.self->variables, name);
            if (result_.variable != nullptr)
                result_.name = result_.variable->name;
            else
                chooseAmong(namesOf(scope_.self->variables),
                            {TR("Checker", "{0} has no variable “{1}”."), scope_.self->name, name});
        } else {
            result_.variable = scope_.findVariable(name);
            if (result_.variable == nullptr)
                chooseAmong(namesOf(scope_.symbols->globals), {TR("Checker", "There is no variable “{0}”."), name});
        }
        const bool isChanged = kind == ParameterKind::ChangedVariable || kind == ParameterKind::ChangedInstanceVariable;
        if (isChanged && result_.variable != nullptr && result_.variable->isConstant)
            error({TR("Checker", "“{0}” is a constant, so it cannot be changed."), name});
    }

    const Scope& scope_;
    CheckedArgument result_;
};

// Says what could not be found, if anything.
std::optional<Message> resolveTarget(CheckedInstruction& checked, bool isCondition, const Symbols& symbols) {
    const Instruction& source = *checked.source;
    if (source.name.empty())
        return Message(TR("Checker", "This version of Topple cannot run {0}."), jsonLine(source.arguments));
    checked.object = symbols.findObject(source.object);
    if (checked.object == nullptr)
        return withSuggestion({TR("Checker", "There is no object “{0}”."), source.object}, source.object,
                              namesOf(symbols.objects));
    const KindDescriptor* kind = checked.object->kind;
    if (!source.behavior.empty()) {
        checked.behavior = findNamed(checked.object->behaviors, source.behavior);
        if (checked.behavior == nullptr)
            return withSuggestion({TR("Checker", "{0} has no behavior “{1}”."), source.object, source.behavior},
                                  source.behavior, namesOf(checked.object->behaviors));
        kind = checked.behavior->kind;
    }
    const std::string& owner = source.behavior.empty() ? source.object : source.behavior;
    if (kind == nullptr || (checked.object->kind == nullptr))
        return Message(TR("Checker", "This version of Topple does not know what kind of thing “{0}” is."),
                       kind == nullptr ? owner : source.object);
    checked.descriptor = kind->findInstruction(source.name, isCondition);
    if (checked.descriptor != nullptr)
        return std::nullopt;
    std::vector<std::string> known;
    for (const InstructionDescriptor& each : kind->instructions)
        if (each.isCondition() == isCondition)
            known.push_back(each.id);
    if (source.isCall() && !isCondition) {
        if (findNamed(kind->expressions, source.name) != nullptr)
            return Message(TR("Checker", "“{0}” returns a value. Use it in an expression, as Functions.{0}"),
                           source.name);
        return withSuggestion({TR("Checker", "There is no function “{0}”."), source.name}, source.name, known);
    }
    const Phrase unknown =
        isCondition ? TR("Checker", "{0} has no condition “{1}”.") : TR("Checker", "{0} has no action “{1}”.");
    return withSuggestion({unknown, owner, source.name}, source.name, known);
}

void warnOfUnknownKeys(CheckedInstruction& checked) {
    const std::vector<ParameterDescriptor>& known = checked.descriptor->parameters;
    for (const Field& field : checked.source->arguments) {
        const bool isKnown = std::any_of(
            known.begin(), known.end(), [&](const ParameterDescriptor& each) { return sameName(each.id, field.name); });
        if (!isKnown && !field.name.starts_with('$'))
            checked.diagnostics.push_back(
                {Severity::Warning,
                 withSuggestion({TR("Checker", "“{0}” is not known here, and is ignored."), field.name}, field.name,
                                idsOf(known))});
    }
}

// A variable and its new value, or the two sides of a comparison, should be of one type.
void warnOfMixedTypes(CheckedInstruction& checked) {
    ValueType first = ValueType::Unknown;
    for (CheckedArgument& argument : checked.arguments) {
        if (argument.variable != nullptr)
            first = argument.variable->type();
        if (argument.parameter->kind != ParameterKind::NumberOrText || !argument.expression)
            continue;
        const Expression& value = *argument.expression;
        if (!isCertain(first) || !isCertain(value.type) || value.type == first)
            first = value.type;
        else if (checked.descriptor->isCondition())
            argument.diagnostics.push_back({Severity::Warning,
                                            TR("Expressions", "Text is compared with a number: they are never equal."),
                                            value.span});
        else if (first == ValueType::Number)
            argument.diagnostics.push_back({Severity::Warning,
                                            TR("Checker", "This variable holds a number, so the text is read as one."),
                                            value.span});
    }
}

} // namespace

bool CheckedInstruction::isFaulty() const {
    return hasErrors(diagnostics) || std::any_of(arguments.begin(), arguments.end(), [](const CheckedArgument& each) {
               return hasErrors(each.diagnostics);
           });
}

CheckedInstruction checkInstruction(const Instruction& instruction, bool isCondition, Scope scope) {
    CheckedInstruction checked{&instruction};
    if (auto missing = resolveTarget(checked, isCondition, *scope.symbols)) {
        checked.diagnostics.push_back({Severity::Error, std::move(*missing)});
        return checked;
    }
    scope.self = checked.object;
    checked.arguments.reserve(checked.descriptor->parameters.size());
    for (const ParameterDescriptor& parameter : checked.descriptor->parameters)
        checked.arguments.push_back(ArgumentChecker(parameter, scope).check(argumentOf(instruction, parameter)));
    if (instruction.isInverted && !checked.descriptor->canInvert())
        checked.diagnostics.push_back(
            {Severity::Error, {TR("Checker", "“{0}” cannot be inverted."), checked.descriptor->name}});
    if (checked.descriptor->needsFunction && scope.function == nullptr)
        checked.diagnostics.push_back(
            {Severity::Error, {TR("Checker", "“{0}” can only be used in a function."), checked.descriptor->name}});
    if (isUnconverted(*checked.descriptor))
        checked.diagnostics.push_back(
            {Severity::Warning,
             {isCondition ? TR("Checker", "This was not converted, so it is never true: {0}")
                          : TR("Checker", "This was not converted, so it does nothing: {0}"),
              instruction.comment.substr(
                  0, std::min(instruction.comment.find('\n'), byteOfCharacter(instruction.comment, 100)))}});
    warnOfUnknownKeys(checked);
    warnOfMixedTypes(checked);
    return checked;
}

const InstructionDescriptor* descriptorOf(const Instruction& instruction, bool isCondition, const Symbols& symbols) {
    CheckedInstruction checked{&instruction};
    resolveTarget(checked, isCondition, symbols);
    return checked.descriptor;
}

const Data& argumentOf(const Instruction& instruction, const ParameterDescriptor& parameter) {
    const Data& saved = instruction.arguments[parameter.id];
    return saved.isNull() ? parameter.fallback : saved;
}

std::string expressionSource(const Data& argument) {
    const Data& value = isComputed(argument) ? argument.fields()["expression"] : argument;
    return value.isText() || value.isNull() ? value.text() : jsonLine(value);
}

bool isComputed(const Data& argument) {
    return argument.fields().find("expression") != nullptr;
}

Data computedArgument(std::string source) {
    return Fields{{"expression", std::move(source)}};
}

} // namespace topple
