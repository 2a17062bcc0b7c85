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

// None for a name that nothing answers to, since such a call does nothing.
std::vector<Instruction> callsOfHandlers(RowContext& context, const std::string& name,
                                         const std::vector<std::string>& values) {
    std::vector<Instruction> calls;
    for (const ImportedFunction* handler : handlersInReach(context, name))
        calls.push_back(callOf(context, *handler, values));
    return calls;
}

// A function that compares a name with those of all the others. Values would mix up their types.
Instruction callByComputedName(RowContext& context, const std::string& name) {
    Event chooser = madeEvent({});
    chooser.kind = EventKind::Function;
    chooser.name = context.conversion.helper("CallByName");
    chooser.parameters = {{.name = context.conversion.helper("FunctionName"), .value = ""}};
    RowContext anywhere{context.conversion, context.functions};
    for (const SourceLayout& layout : context.conversion.source.layouts)
        anywhere.layouts.push_back(&layout);
    for (const std::string& known : context.functions.handlerNames())
        chooser.children.emplace_back(madeEvent(
            {madeInstruction(
                "System", "compare",
                {{"a", "lowercase(" + chooser.parameters[0].name + ')'}, {"op", "="}, {"b", quotedText(known)}})},
            callsOfHandlers(anywhere, known, {})));
    context.functions.setRelay(chooser);
    return callOf(chooser.name, chooser.parameters, {name});
}

std::vector<Instruction> callsOfFunctionObject(RowContext& context, const SourceInstruction& source) {
    const std::string& given = source.parameters.begin()->value.text();
    const std::vector<std::string> values = valuesOfCall(context, source, 1);
    if (const std::optional<std::string> name = textConstantOf(given))
        return callsOfHandlers(context, *name, values);
    if (!values.empty())
        throw NoCounterpart{ImportTopic::OtherRows,
                            TR("Import", "A function that is given values can be called only by a fixed name.")};
    return {callByComputedName(context, convertExpression(context, given))};
}

} // namespace

// The Function object calls only into the sheets that the layout runs.
std::vector<ImportedFunction*> handlersInReach(RowContext& context, std::string_view name) {
    std::vector<ImportedFunction*> reached;
    for (ImportedFunction* handler : context.functions.handlersOf(name)) {
        const std::vector<const SourceLayout*>& theirs = context.conversion.layoutsOfSheet[handler->sheet];
        const auto shared =
            std::count_if(context.layouts.begin(), context.layouts.end(), [&](const SourceLayout* layout) {
                return std::binary_search(theirs.begin(), theirs.end(), layout);
            });
        if (shared == 0 && !context.layouts.empty())
            continue;
        if (shared < std::ssize(context.layouts) && !std::exchange(handler->testsLayout, true))
            context.functions.hasLearned = true;
        reached.push_back(handler);
    }
    return reached;
}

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
        return callsOfFunctionObject(context, source);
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
