#include "importer/events/row_context.h"
#include "importer/mapping/patterns.h"
#include "importer/source/source_values.h"

namespace topple {
namespace {

// From the parameter `first` on. The Function object keeps them as a list, or in one text.
std::vector<std::string> valuesOfCall(RowContext& context, const SourceInstruction& source, size_t first) {
    std::vector<std::string> values;
    for (const Field* each = source.parameters.begin() + first; each < source.parameters.end(); ++each)
        for (const Data& item : each->value.isList() ? each->value.list() : Data::List{each->value})
            for (const std::string& text : partsBetween(plainTextOf(item), "{###}"))
                values.push_back(item.isFlag() ? text : convertExpression(context, text));
    return values;
}

Instruction callOf(const std::string& function, const std::vector<Variable>& parameters,
                   const std::vector<std::string>& values) {
    Instruction call = madeInstruction(kFunctionsObject, function);
    for (size_t index = 0; index < std::min(values.size(), parameters.size()); ++index)
        call.arguments.append(parameters[index].name, values[index]);
    return call;
}

// In Topple, a function that returns something is an expression.
Instruction callOf(RowContext& context, const ImportedFunction& function, const std::vector<std::string>& values) {
    if (function.returns == Returns::Nothing)
        return callOf(function.name, function.parameters, values);
    context.didLastCallGiveText = function.returns == Returns::Text;
    return madeInstruction(
        "System", "set",
        {{"variable", context.conversion.helper(context.didLastCallGiveText ? "ReturnText" : "ReturnValue")},
         {"value", callExpression(function, values)}});
}

[[noreturn]] void refuseCallOf(const std::string& name) {
    throw NoCounterpart{ImportTopic::OtherRows, {TR("Checker", "There is no function “{0}”."), name}};
}

std::vector<Instruction> callsOfHandlers(RowContext& context, const SourceInstruction& source) {
    const std::optional<std::string> name = textConstantOf(source.parameters.begin()->value.text());
    if (!name)
        throw NoCounterpart{ImportTopic::OtherRows, TR("Import", "A function can be called only by a fixed name.")};
    const std::vector<std::string> values = valuesOfCall(context, source, 1);
    std::vector<Instruction> calls;
    for (const ImportedFunction* handler : context.functions.handlersOf(*name))
        calls.push_back(callOf(context, *handler, values));
    if (calls.empty())
        refuseCallOf(*name);
    return calls;
}

} // namespace

std::optional<std::vector<Instruction>> convertFunctionRow(RowContext& context, const SourceInstruction& source,
                                                           bool isCondition) {
    if (source.form == SourceInstruction::Form::Call) {
        const ImportedFunction* function = context.functions.called(source.id);
        if (function == nullptr)
            refuseCallOf(source.id);
        return std::vector{callOf(context, *function, valuesOfCall(context, source, 0))};
    }
    const KnownObject& object = context.conversion.requiredObject(source.object);
    context.self = &object;
    context.spellsSelf = true;
    if (source.form == SourceInstruction::Form::CustomAction) {
        const auto function =
            object.hasInstances() ? context.functions.customAction(object, source.family, source.id) : std::nullopt;
        if (!function)
            refuseCallOf(source.id);
        return std::vector{
            callOf(*function, context.functions.parametersOf(*function), valuesOfCall(context, source, 0))};
    }
    if (object.plugin != "Function" || source.parameters.empty())
        return std::nullopt;
    if (!isCondition && (source.number == "0" || source.id == "call-function"))
        return callsOfHandlers(context, source);
    if (isCondition && context.functions.isOnFunction(source))
        throw NoCounterpart{ImportTopic::OtherRows,
                            TR("Import", "A function needs a fixed name, and cannot share an OR block.")};
    if (!isCondition || slugOf(source.id) != "compare-parameter" || source.parameters.size() != 3)
        return std::nullopt;
    const Field* given = source.parameters.begin();
    Instruction test = madeInstruction("System", "compare",
                                       {{"a", positionalParameter(context, plainTextOf(given[0].value))},
                                        {"op", comparisonOfCode(given[1].value)},
                                        {"b", convertExpression(context, plainTextOf(given[2].value))}});
    test.isInverted = source.isInverted;
    return std::vector{test};
}

} // namespace topple
