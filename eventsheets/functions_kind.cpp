#include "eventsheets/functions_kind.h"

#include "base/number_text.h"
#include "eventsheets/lexer.h"

namespace topple {

namespace {

constexpr Phrase kFunctionsName = TR("Functions", "Functions");

Phrase helpOfFunction(const FunctionSymbol& function) {
    return function.description.empty() ? TR("Functions", "A function of this project.")
                                        : Phrase::verbatim(function.description);
}

ParameterDescriptor describeParameter(const VariableSymbol& parameter) {
    const Phrase label = Phrase::verbatim(parameter.name);
    if (parameter.initial.isText())
        return {parameter.name, label, ParameterKind::Text, quotedText(parameter.initial.text())};
    if (parameter.initial.isFlag())
        return {parameter.name, label, ParameterKind::Flag, parameter.initial};
    return {parameter.name, label, ParameterKind::Number, numberText(parameter.initial.number())};
}

InstructionDescriptor describeAsAction(const FunctionSymbol& function) {
    InstructionDescriptor action{
        function.name, Phrase::verbatim(function.name), {}, helpOfFunction(function), kFunctionsName};
    std::string values;
    for (const VariableSymbol& parameter : function.parameters) {
        action.parameters.push_back(describeParameter(parameter));
        values.append(values.empty() ? "" : ", ")
            .append(parameter.name)
            .append(": {")
            .append(parameter.name)
            .append("}");
    }
    action.sentence = Phrase::verbatim(values.empty() ? function.name : function.name + " (" + values + ")");
    return action;
}

ExpressionDescriptor describeAsExpression(const FunctionSymbol& function) {
    ExpressionDescriptor expression{function.name, helpOfFunction(function), kFunctionsName,
                                    function.returns == Returns::Text ? ValueType::Text : ValueType::Number};
    for (const VariableSymbol& parameter : function.parameters)
        expression.parameters.push_back({Phrase::verbatim(parameter.name), parameter.type()});
    return expression;
}

} // namespace

KindDescriptor describeFunctions(const std::vector<FunctionSymbol>& functions) {
    KindDescriptor kind{.id = kFunctionsObject,
                        .name = kFunctionsName,
                        .help = TR("Functions", "The functions that this project's event sheets declare."),
                        .icon = "box-arrow-in-right",
                        .role = KindRole::AlwaysThere};
    std::set<std::string> seen;
    for (size_t index = 0; index < functions.size(); ++index) {
        if (!seen.insert(nameKey(functions[index].name)).second)
            continue;
        auto link = std::make_shared<FunctionLink>();
        link->index = index;
        if (functions[index].returns == Returns::Nothing)
            kind.instructions.emplace_back(describeAsAction(functions[index])).implementation = std::move(link);
        else
            kind.expressions.emplace_back(describeAsExpression(functions[index])).implementation = std::move(link);
    }
    return kind;
}

} // namespace topple
