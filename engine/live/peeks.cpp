#include "engine/live/peeks.h"

#include "engine/events/compile_expression.h"
#include "eventsheets/functions_kind.h"
#include "model/project_symbols.h"

namespace topple {
namespace {

bool callsFunction(const Expression& expression) {
    const ExpressionDescriptor* builtIn = expression.meaning.builtIn;
    if (builtIn != nullptr && dynamic_cast<const FunctionLink*>(builtIn->implementation.get()) != nullptr)
        return true;
    const auto anyCalls = [](const std::vector<Expression>& all) {
        return std::any_of(all.begin(), all.end(), callsFunction);
    };
    return anyCalls(expression.operands) || std::any_of(expression.path.begin(), expression.path.end(),
                                                        [&](const NamePart& part) { return anyCalls(part.arguments); });
}

Result<Expression> treeOf(std::string_view expression, const Scope& scope) {
    CheckedExpression checked = checkExpression(expression, scope);
    for (const Diagnostic& diagnostic : checked.diagnostics)
        if (diagnostic.severity == Severity::Error)
            return fail(Error{.cause = diagnostic.message});
    return std::move(checked.tree);
}

Data dataOf(NumberOrName value) {
    return std::visit([](auto each) { return Data(std::move(each)); }, std::move(value));
}

Result<Operand> compiledForPeeking(FrameLoop& loop, const std::string& expression, EventId event) {
    const Result<Expression> tree = treeOf(expression, scopeOfEvent(loop.project(), loop.symbols, event));
    if (!tree)
        return fail(tree.error());
    if (callsFunction(*tree))
        return fail(TR("Engine", "A function could change the game, so it cannot be called here."));
    return compileExpression(*tree, loop.runtime);
}

} // namespace

Result<Data> Peeks::read(FrameLoop& loop, const std::string& expression, const PeekPlace& place) {
    constexpr size_t kMostKept = 4096;
    if (compiled_.size() > kMostKept)
        forget();
    Runtime& runtime = loop.runtime;
    const Runtime::Aside aside(runtime);
    const Random untouched = runtime.random;
    Notices notices = std::exchange(runtime.notices, {});
    Result<Data> value;
    try {
        auto known = compiled_.find({place.event, expression});
        if (known == compiled_.end())
            known =
                compiled_.emplace(std::pair(place.event, expression), compiledForPeeking(loop, expression, place.event))
                    .first;
        if (!place.event)
            runtime.picks.pickAllOfEverything();
        if (const std::optional<Instance> instance =
                place.instance ? runtime.world.find(*place.instance) : std::nullopt)
            runtime.picks.setOne(instance->key().type, instance->row);
        value = known->second.map([&](const Operand& operand) { return dataOf(operand.value(runtime)); });
    } catch (const GameHalt& stop) {
        value = fail(Error{.cause = stop.cause});
    }
    runtime.random = untouched;
    runtime.notices = std::move(notices);
    return value;
}

Result<Data> evaluateIn(FrameLoop& loop, std::string_view expression) {
    const Result<Expression> tree = treeOf(expression, {&loop.symbols});
    if (!tree)
        return fail(tree.error());
    Runtime& runtime = loop.runtime;
    const Random untouched = runtime.random;
    Result<Data> value;
    try {
        runtime.resetBudget();
        value = dataOf(compileExpression(*tree, runtime).value(runtime));
        if (!loop.halt)
            runtime.world.settle();
    } catch (const GameHalt& stop) {
        value = fail(Error{.cause = stop.cause});
        loop.unwind();
    }
    runtime.random = untouched;
    return value;
}

} // namespace topple
