#include "engine/events/functions.h"

#include "engine/events/steps.h"
#include "engine/lanes/lane_plan.h"

namespace topple {

namespace {

void swapWithSlot(NumberOrName& value, VariableSlot slot, EventState& state) {
    if (slot.type == ValueType::Text)
        std::swap(std::get<std::string>(value), state.texts[slot.index]);
    else
        std::swap(std::get<double>(value), state.numbers[slot.index]);
}

// A function's variables have one slot each. Done once, this puts the call's values into them; done again, the
// caller's.
void swapVariables(Runtime& runtime, const CompiledFunction& function, size_t first) {
    for (const auto* slots : {&function.parameters, &function.locals})
        for (const VariableSlot slot : *slots)
            swapWithSlot(runtime.callersValues[first++], slot, runtime.state);
}

// Apart from `call`, so that its temporaries take no room on the stack during a recursion.
[[gnu::noinline]] void beginCall(Runtime& runtime, const CompiledFunction& function,
                                 const std::vector<Operand>& arguments) {
    constexpr size_t kStepsToCall = 6;
    if (runtime.calls.size() >= kMaxCallDepth)
        throw GameHalt{
            {TR("Engine",
                "Functions call each other more than {0} deep, so the game was stopped. Look for one that calls itself without end."),
             std::to_string(kMaxCallDepth)}};
    runtime.spend(kStepsToCall + 2 * (function.parameters.size() + function.locals.size()));
    const size_t first = runtime.callersValues.size();
    for (size_t index = 0; index < arguments.size(); ++index) {
        NumberOrName value = arguments[index].value(runtime);
        if (function.parameters[index].isFlag)
            value = isTrue(std::get<double>(value)) ? 1.0 : 0.0;
        runtime.callersValues.push_back(std::move(value));
    }
    for (const VariableSlot local : function.locals)
        runtime.callersValues.push_back(local.type == ValueType::Text ? NumberOrName(std::string())
                                                                      : NumberOrName(0.0));
    swapVariables(runtime, function, first);
    runtime.calls.push_back({runtime.loops.size()});
}

// Leaves the call's record on top, for its result.
void call(Runtime& runtime, size_t index, const std::vector<Operand>& arguments) {
    const CompiledFunction& function = runtime.program->functions[index];
    const Runtime::Nesting nesting(runtime);
    const size_t first = runtime.callersValues.size();
    beginCall(runtime, function, arguments);
    const StepSource* step = runtime.runningStep;
    const size_t cursor = runtime.cursor;
    const Picks::Mark mark = runtime.picks.mark();
    if (!function.copiesPicks)
        runtime.picks.pickAllOfEverything();
    if (function.block)
        runtime.runBlock(*function.block, 0);
    runtime.isReturning = false;
    runtime.picks.restore(mark);
    runtime.cursor = cursor;
    runtime.runningStep = step;
    swapVariables(runtime, function, first);
    runtime.callersValues.resize(first);
    if (const double ticket = runtime.calls.back().ticket; ticket != 0 && step != nullptr && step->isAwaited)
        runtime.errands.emplace_back(step->event, Errand{ticket});
}

[[gnu::noinline]] double takeNumber(Runtime& runtime) {
    const double result = numberIn(runtime.calls.back().result.value_or(0.0));
    runtime.calls.pop_back();
    return result;
}

[[gnu::noinline]] std::string takeText(Runtime& runtime) {
    std::string result = textIn(runtime.calls.back().result.value_or(std::string()));
    runtime.calls.pop_back();
    return result;
}

void leaveFunction(Runtime& runtime) {
    runtime.isReturning = true;
    for (size_t loop = runtime.calls.back().outerLoops; loop < runtime.loops.size(); ++loop)
        runtime.loops[loop].isStopped = true;
}

struct FunctionCall {
    size_t function = 0;
    std::vector<Operand> arguments;
};

class NumberCallNode final : public NumberNode {
public:
    explicit NumberCallNode(FunctionCall call) : NumberNode(Dependence::Order), call_(std::move(call)) {}

    double value(Runtime& runtime) const override {
        call(runtime, call_.function, call_.arguments);
        return takeNumber(runtime);
    }
    NumberPtr forLanes(LanePlan& plan) const override { return plan.resultOfCall(call_.function, call_.arguments); }

private:
    FunctionCall call_;
};

} // namespace

CompiledInstruction callStep(size_t function, std::vector<Operand> arguments) {
    return stepFrom(
        FunctionCall{function, std::move(arguments)},
        [](const FunctionCall& own, Runtime& runtime) {
            call(runtime, own.function, own.arguments);
            runtime.calls.pop_back();
            return true;
        },
        [](const FunctionCall& own, LanePlan& plan) { plan.call(own.function, own.arguments); });
}

Operand callNode(size_t function, std::vector<Operand> arguments, ValueType result) {
    if (result != ValueType::Text)
        return {makeAs<const NumberNode, NumberCallNode>(FunctionCall{function, std::move(arguments)})};
    return {.text = computedText(Dependence::Order, [function, arguments = std::move(arguments)](Runtime& runtime) {
                call(runtime, function, arguments);
                return takeText(runtime);
            })};
}

CompiledInstruction resultStep(Operand result, bool leaves) {
    using Parts = std::pair<Operand, bool>;
    return stepFrom(
        Parts{std::move(result), leaves},
        [](const Parts& own, Runtime& runtime) {
            NumberOrName value = own.first.value(runtime);
            runtime.calls.back().result = std::move(value);
            if (own.second)
                leaveFunction(runtime);
            return !own.second;
        },
        [](const Parts& own, LanePlan& plan) { plan.setResult(own.first.number, own.second); });
}

} // namespace topple
