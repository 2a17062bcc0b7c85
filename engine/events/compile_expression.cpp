#include "engine/events/compile_expression.h"

#include "engine/events/functions.h"
#include "eventsheets/functions_kind.h"

#include "base/number_text.h"

namespace topple {
namespace {

// Each member keeps the variable in a column of its own, which becomes its base.
void aimAtVariable(InstanceSource& source, const VariableSymbol& variable) {
    for (InstanceSource::Member& member : source.members) {
        const Blueprint& blueprint = member.table->blueprint();
        const auto column = static_cast<std::uint32_t>(
            blueprint.variableColumns[indexOfName(blueprint.object.variables, variable.name).value()]);
        member.base = {column, column};
    }
}

Operand converted(Operand value, ValueType wanted) {
    if (wanted == ValueType::Text)
        return {.text = asText(std::move(value))};
    return wanted == ValueType::Number ? Operand{asNumber(std::move(value))} : value;
}

Operand compileName(const Expression& expression, Runtime& runtime) {
    const Meaning& meaning = expression.meaning;
    InstanceSource self;
    if (meaning.object != nullptr) {
        self = instanceSourceOf(*meaning.object, meaning.behavior, runtime);
        if (expression.path.front().hasParentheses)
            self.index = asNumber(compileExpression(expression.path.front().arguments.front(), runtime));
    }
    if (const VariableSymbol* variable = meaning.variable) {
        if (meaning.object != nullptr) {
            aimAtVariable(self, *variable);
            return readColumn(std::move(self), variable->type(), 0);
        }
        if (!variable->isConstant)
            return readVariable(runtime.state.slotFor(*variable));
        return variable->initial.isText() ? Operand{.text = constantText(variable->initial.text())}
                                          : Operand{constantNumber(variable->initial.number())};
    }
    const std::vector<ExpressionParameter>& parameters = meaning.builtIn->parameters;
    ExpressionBinding binding{std::move(self)};
    for (const Expression& argument : expression.path.back().arguments) {
        const ValueType wanted = parameters[std::min(binding.arguments.size(), parameters.size() - 1)].type;
        binding.arguments.push_back(converted(compileExpression(argument, runtime), wanted));
    }
    if (const auto* link = dynamic_cast<const FunctionLink*>(meaning.builtIn->implementation.get()))
        return callNode(link->index, std::move(binding.arguments), meaning.builtIn->result);
    const auto& code = static_cast<const ExpressionCode&>(*meaning.builtIn->implementation);
    if (!code.countsItsScans)
        std::transform(binding.arguments.begin(), binding.arguments.end(), binding.arguments.begin(), scanned);
    return code.compile(binding);
}

Operand compileUnfolded(const Expression& expression, Runtime& runtime) {
    std::vector<Operand> operands;
    operands.reserve(expression.operands.size());
    for (const Expression& operand : expression.operands)
        operands.push_back(compileExpression(operand, runtime));
    switch (expression.kind) {
    case Expression::Kind::Text:
        return {.text = constantText(expression.text)};
    case Expression::Kind::Name:
        return compileName(expression, runtime);
    case Expression::Kind::Negation:
        return {negation(asNumber(operands[0]))};
    case Expression::Kind::Binary:
        return binary(expression.op, operands[0], operands[1]);
    case Expression::Kind::Conditional:
        return conditional(asNumber(operands[0]), operands[1], operands[2]);
    case Expression::Kind::Number:
    case Expression::Kind::Missing:
        break;
    }
    return {constantNumber(expression.number)};
}

double indexAmong(const std::vector<std::string>& names, std::string_view name) {
    const auto found =
        std::find_if(names.begin(), names.end(), [&](const std::string& each) { return sameName(each, name); });
    return found != names.end() ? static_cast<double>(found - names.begin()) : -1;
}

// `unknown` stands in, with a warning, for a computed name that is not among them.
NumberPtr nameIndex(const CheckedArgument& argument, const Operand& computed, std::vector<std::string> names,
                    double unknown) {
    if (!argument.expression)
        return constantNumber(indexAmong(names, argument.name));
    return computedNumber(dependenceOf({computed}, Dependence::GameState),
                          [text = asText(computed), names = std::move(names), unknown](Runtime& runtime) {
                              const std::string name = text->value(runtime);
                              const double index = indexAmong(names, name);
                              if (index < 0)
                                  runtime.warn(TR("Engine", "“{0}” is not one of the names that can be used here."),
                                               name);
                              return index < 0 ? unknown : index;
                          });
}

NumberPtr colorValue(const Operand& value) {
    if (value.number)
        return value.number;
    return computedNumber(dependenceOf({value}, Dependence::GameState), [value](Runtime& runtime) {
        const NumberOrName given = value.value(runtime);
        if (const auto* number = std::get_if<double>(&given))
            return *number;
        const auto& name = std::get<std::string>(given);
        const auto color = parseColor(name);
        if (!color)
            runtime.warn(TR("Checker", "“{0}” is not a color. Write it like #e5484d."), name);
        return colorNumber(color.value_or(Color{}));
    });
}

NumberPtr compileName(const CheckedArgument& argument, const Operand& computed, const Symbols& symbols) {
    switch (argument.parameter->kind) {
    case ParameterKind::Key:
        return nameIndex(argument, computed, keyNames(), -1);
    case ParameterKind::Layout:
        return nameIndex(argument, computed, symbols.layouts, -1);
    case ParameterKind::Assembly:
        return nameIndex(argument, computed, symbols.assemblies, -1);
    case ParameterKind::Filter: {
        // Numbered as in a FilterTable.
        std::vector<std::string> names{""};
        names.insert(names.end(), symbols.filters.begin(), symbols.filters.end());
        return nameIndex(argument, computed, std::move(names), -1);
    }
    case ParameterKind::Color:
        return argument.expression ? colorValue(computed)
                                   : constantNumber(colorNumber(parseColor(argument.name).value()));
    case ParameterKind::Layer:
        if (!argument.expression && argument.name.empty())
            return constantNumber(-1);
        return layerIndex(argument.expression ? computed : Operand{.text = constantText(argument.name)});
    default:
        break;
    }
    const std::vector<Choice>& choices = argument.parameter->choices;
    if (const Choice* chosen = argument.expression ? nullptr : findChoice(choices, argument.name))
        return constantNumber(static_cast<double>(chosen - choices.data()));
    std::vector<std::string> ids;
    ids.reserve(choices.size());
    for (const Choice& choice : choices)
        ids.push_back(choice.id);
    return nameIndex(argument, computed, std::move(ids), 0);
}

// As a family's member does, in an action of the family: it may then read what the action has just changed.
bool namesUnderAnotherName(const Expression& expression, Pickable owner, const World& world) {
    if (const ObjectSymbol* object = expression.meaning.object;
        object != nullptr && object->hasInstances() && object->index != owner.index)
        for (const Table* member : world.roster(Pickable(object->index)).members)
            if (world.isA(member->blueprint().type, owner))
                return true;
    const auto anyOf = [&](const std::vector<Expression>& inner) {
        return std::any_of(inner.begin(), inner.end(),
                           [&](const Expression& each) { return namesUnderAnotherName(each, owner, world); });
    };
    return anyOf(expression.operands) || std::any_of(expression.path.begin(), expression.path.end(),
                                                     [&](const auto& part) { return anyOf(part.arguments); });
}

Operand oneAtATime(const Operand& operand) {
    if (operand.number)
        return {computedNumber(Dependence::Order,
                               [node = operand.number](Runtime& runtime) { return node->value(runtime); })};
    if (operand.text)
        return {.text = computedText(Dependence::Order,
                                     [node = operand.text](Runtime& runtime) { return node->value(runtime); })};
    return {
        .any = computedAny(Dependence::Order, [node = operand.any](Runtime& runtime) { return node->value(runtime); })};
}

} // namespace

Operand compileExpression(const Expression& expression, Runtime& runtime) {
    Operand compiled = compileUnfolded(expression, runtime);
    if (compiled.any || compiled.node().dependence() != Dependence::Nothing)
        return compiled;
    return compiled.number ? Operand{constantNumber(compiled.number->value(runtime))}
                           : Operand{.text = constantText(compiled.text->value(runtime))};
}

BoundArgument compileArgument(const CheckedArgument& argument, const ObjectSymbol& owner, const Symbols& symbols,
                              Runtime& runtime) {
    const ParameterKind kind = argument.parameter->kind;
    BoundArgument bound{.isMeasure = kind == ParameterKind::Number || kind == ParameterKind::Angle};
    if (argument.expression)
        bound.value = compileExpression(*argument.expression, runtime);
    if (argument.expression && owner.hasInstances() && bound.value.node().dependence() == Dependence::Instance &&
        namesUnderAnotherName(*argument.expression, Pickable(owner.index), runtime.world))
        bound.value = oneAtATime(bound.value);
    // What may be a number or a text is only kept or compared.
    if (kind == ParameterKind::Text || isComputableKind(kind))
        bound.value = scanned(bound.value);
    if (kind <= ParameterKind::Flag) {
        bound.value = {asNumber(bound.value)};
    } else if (kind == ParameterKind::Text || kind == ParameterKind::Group || kind == ParameterKind::Sound ||
               kind == ParameterKind::File) {
        bound.value = {.text = argument.expression ? asText(bound.value) : constantText(argument.name)};
    } else if (isComputableKind(kind)) {
        bound.value = {compileName(argument, bound.value, symbols)};
    } else if (argument.object != nullptr) {
        bound.object = Pickable(argument.object->index);
        bound.value = {constantNumber(static_cast<double>(argument.object->index))};
    } else if (kind == ParameterKind::Object) {
        bound.value = {constantNumber(-1)};
    } else if (const VariableSymbol* variable = argument.variable;
               variable != nullptr && variable->lifetime == VariableSymbol::Lifetime::Instance) {
        bound.variable = {variable->type(), 0, variable->initial.isFlag()};
        bound.column = instanceSourceOf(owner, nullptr, runtime);
        aimAtVariable(bound.column, *variable);
        bound.value = readColumn(bound.column, variable->type(), 0);
    } else if (variable != nullptr) {
        bound.variable = runtime.state.slotFor(*variable);
        bound.value = readVariable(bound.variable);
    }
    return bound;
}

InstanceSource instanceSourceOf(const ObjectSymbol& object, const BehaviorSymbol* behavior, Runtime& runtime) {
    InstanceSource source{Pickable(object.index)};
    if (!object.hasInstances())
        return source;
    for (Table* table : runtime.world.roster(source.type).members) {
        const std::vector<Component>& behaviors = table->blueprint().behaviors;
        // A family's behavior has the same name in each member, but an object's own may share a name by mistake.
        const Component* component = behavior == nullptr ? nullptr
                                                         : (object.isFamily ? findNamed(behaviors, behavior->name)
                                                                            : &behaviors[behavior->index]);
        source.members.push_back({table, component != nullptr ? component->base : FieldBase{}});
    }
    return source;
}

NumberPtr layerIndex(const Operand& nameOrNumber) {
    return computedNumber(dependenceOf({nameOrNumber}, Dependence::GameState), [nameOrNumber](Runtime& runtime) {
        const std::vector<LayerState>& layers = runtime.world.layers();
        const NumberOrName given = nameOrNumber.value(runtime);
        std::string name;
        if (std::holds_alternative<double>(given)) {
            const double number = std::floor(std::get<double>(given));
            if (number >= 0 && number < static_cast<double>(layers.size()))
                return number;
            name = numberText(number);
        } else {
            name = std::get<std::string>(given);
            if (const auto index = indexOfName(layers, name))
                return static_cast<double>(*index);
        }
        runtime.warn(TR("Engine", "This layout has no layer “{0}”."), name);
        return -1.0;
    });
}

} // namespace topple
