#include "engine/events/steps.h"

#include "engine/events/function_nodes.h"

namespace topple {
namespace {

[[gnu::noinline]] bool filterInBatches(Runtime& runtime, Pickable type, const NumberNode& test, bool isInverted) {
    const Pick pick = runtime.picks.of(type);
    const size_t offset = runtime.picks.reserve(pick.count);
    Row* kept = runtime.picks.list(offset);
    size_t count = 0;
    forEachBatch(runtime, type, pick, [&](const Batch& batch) {
        Lanes buffer;
        const double* results = test.values(runtime, batch, buffer);
        // With no branch, because which instances pass is seldom predictable.
        for (size_t lane = 0; lane < batch.count; ++lane) {
            kept[count] = batch.row(lane);
            count += (std::abs(results[lane]) > 0) != isInverted ? 1 : 0;
        }
    });
    runtime.picks.setList(type, offset, count);
    return count > 0;
}

NumberPtr numberFor(VariableSlot slot, Operand value) {
    NumberPtr number = asNumber(std::move(value));
    return slot.isFlag ? pureFunction([](double each) { return isTrue(each) ? 1.0 : 0.0; }, {{std::move(number)}})
                       : number;
}

template <class Assign>
void assignOneByOne(Runtime& runtime, const Pick& pick, Assign assign) {
    for (runtime.cursor = 0; runtime.cursor < pick.count; ++runtime.cursor)
        assign(runtime.picks.rowAt(pick, runtime.cursor));
}

[[gnu::noinline]] void assignBatch(Runtime& runtime, const Batch& batch, const InstanceSource& target,
                                   const NumberNode& number) {
    Lanes buffer;
    const double* results = number.values(runtime, batch, buffer);
    if (target.members.size() > 1) {
        for (size_t lane = 0; lane < batch.count; ++lane)
            target.at(batch.row(lane))[NumberField{}] = results[lane];
        return;
    }
    double* column = target.members.front().table->numbers(target.members.front().base.numbers);
    for (size_t lane = 0; lane < batch.count; ++lane)
        column[batch.row(lane)] = results[lane];
}

// Follows the order of the Comparison parameter's choices.
constexpr std::array kComparisons{Operator::Equal,       Operator::NotEqual, Operator::Less,
                                  Operator::LessOrEqual, Operator::Greater,  Operator::GreaterOrEqual};

} // namespace

void warnOfUnusableMeasure(Runtime& runtime, const Table* table) {
    if (table != nullptr)
        runtime.warn(
            TR("Engine",
               "{0} was given a number that is infinite, far too large or not a number at all. It was ignored."),
            table->blueprint().object.name);
    else
        runtime.warn(TR("Engine", "A number is infinite, far too large or not a number at all. It was ignored."));
}

CompiledInstruction testStep(NumberPtr test, bool isInverted) {
    return stepFrom(
        [test = std::move(test), isInverted](Runtime& runtime) { return isTrue(test->value(runtime)) != isInverted; });
}

CompiledInstruction filterStep(Pickable type, NumberPtr test, bool isInverted) {
    return stepFrom([type, test = std::move(test), isInverted](Runtime& runtime) {
        const Pick pick = runtime.picks.of(type);
        runtime.spend(pick.count);
        if (suitsBatches(runtime, pick, test->dependence()))
            return filterInBatches(runtime, type, *test, isInverted);
        return runtime.picks.narrow(type, [&](size_t position, Row /*row*/) {
            runtime.cursor = position;
            return isTrue(test->value(runtime)) != isInverted;
        });
    });
}

CompiledInstruction assignVariableStep(VariableSlot slot, Operand value) {
    const size_t index = slot.index;
    if (slot.type == ValueType::Text)
        return stepFrom([index, text = asText(std::move(value), Rounding::None)](Runtime& runtime) {
            runtime.state.texts[index] = text->value(runtime);
        });
    return stepFrom([index, number = numberFor(slot, std::move(value))](Runtime& runtime) {
        runtime.state.numbers[index] = number->value(runtime);
    });
}

CompiledInstruction assignColumnStep(const BoundArgument& variable, Operand value) {
    if (variable.variable.type == ValueType::Text) {
        return stepFrom([target = variable.column, text = asText(std::move(value), Rounding::None)](Runtime& runtime) {
            const Pick pick = runtime.picks.of(target.type);
            runtime.spend(pick.count);
            assignOneByOne(runtime, pick, [&](Row row) { target.at(row)[TextField{}] = text->value(runtime); });
        });
    }
    return stepFrom(
        [target = variable.column, number = numberFor(variable.variable, std::move(value))](Runtime& runtime) {
            const Pick pick = runtime.picks.of(target.type);
            runtime.spend(pick.count);
            if (suitsBatches(runtime, pick, number->dependence()))
                forEachBatch(runtime, target.type, pick,
                             [&](const Batch& batch) { assignBatch(runtime, batch, target, *number); });
            else
                assignOneByOne(runtime, pick, [&](Row row) { target.at(row)[NumberField{}] = number->value(runtime); });
        });
}

NumberPtr compared(const Operand& left, const NumberPtr& op, const Operand& right) {
    if (const auto constant = constantValueOf(*op))
        return binary(kComparisons[static_cast<size_t>(*constant)], left, right).number;
    std::array<NumberPtr, kComparisons.size()> all;
    for (size_t index = 0; index < all.size(); ++index)
        all[index] = binary(kComparisons[index], left, right).number;
    return computedNumber(dependenceOf({left, {op}, right}), [all, op](Runtime& runtime) {
        return all[static_cast<size_t>(op->value(runtime))]->value(runtime);
    });
}

} // namespace topple
