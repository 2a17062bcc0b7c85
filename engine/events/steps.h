#pragma once

#include "engine/events/binding.h"
#include "engine/lanes/lazy_lanes.h"

// The steps that most instructions are made of.
namespace topple {

// Beyond this, sums and products of measures could overflow, and an infinite position helps nobody.
inline constexpr double kLargestMeasure = 1e15;

inline bool isUsableMeasure(double number) {
    return std::abs(number) <= kLargestMeasure;
}
// Names the object, if the step belongs to one.
void warnOfUnusableMeasure(Runtime& runtime, const Table* table);

// Batches pay only for several instances, and are right only where the order of instances cannot be seen.
inline bool suitsBatches(const Runtime& runtime, const Pick& pick, Dependence dependence) {
    return pick.count >= kFewestLanes && dependence != Dependence::Order && runtime.options.runsInBatches;
}

// Lanes can do two things that plain batches cannot: call functions, and take a family's members one after another.
inline bool suitsLanes(const Runtime& runtime, const Pick& pick, Dependence dependence) {
    return pick.count >= kFewestLanes && (dependence == Dependence::Order || pick.familyRows != nullptr) &&
           runtime.options.runsInBatches;
}

// `visit` must not reserve picks, which could move the rows.
template <class Visit>
void forEachBatch(Runtime& runtime, Pickable type, const Pick& pick, Visit visit) {
    const Row* rows = runtime.picks.rowsOf(pick);
    for (size_t first = 0; first < pick.count; first += kBatchSize)
        visit(Batch{type, first, std::min(kBatchSize, pick.count - first), rows != nullptr ? rows + first : nullptr,
                    static_cast<Row>(first)});
}

template <class Run>
CompiledInstruction stepFrom(Run run) {
    struct Made final : Step {
        explicit Made(Run body) : body(std::move(body)) {}
        bool run(Runtime& runtime) const override {
            if constexpr (std::is_void_v<decltype(body(runtime))>) {
                body(runtime);
                return true;
            } else {
                return body(runtime);
            }
        }
        Run body;
    };
    return {.step = makeAs<Step, Made>(std::move(run))};
}

// For a step that can also run in lanes. Both lambdas are given `parts` first, which is thus kept only once.
template <class Parts, class Run, class Plan>
CompiledInstruction stepFrom(Parts parts, Run /*stateless*/, Plan /*stateless*/) {
    struct Made final : Step {
        explicit Made(Parts parts) : parts(std::move(parts)) {}
        bool run(Runtime& runtime) const override { return Run()(parts, runtime); }
        void planLanes(LanePlan& plan) const override { Plan()(parts, plan); }
        Parts parts;
    };
    return {.step = makeAs<Step, Made>(std::move(parts))};
}

template <class Run>
CompiledInstruction loopFrom(Run run) {
    struct Made final : Loop {
        explicit Made(Run body) : body(std::move(body)) {}
        void run(Runtime& runtime, const RestOfEvent& rest) const override { body(runtime, rest); }
        Run body;
    };
    return {.loop = makeAs<Loop, Made>(std::move(run))};
}

// Passes if the test holds, for the first picked instances.
CompiledInstruction testStep(NumberPtr test, bool isInverted);
// Keeps the picked instances for which the test holds.
CompiledInstruction filterStep(Pickable type, NumberPtr test, bool isInverted);
// Each turns the value into the variable's type.
CompiledInstruction assignVariableStep(VariableSlot slot, Operand value);
CompiledInstruction assignColumnStep(const BoundArgument& variable, Operand value);

// `op` is a compiled Comparison parameter, which need not be constant.
NumberPtr compared(const Operand& left, const NumberPtr& op, const Operand& right);

} // namespace topple
