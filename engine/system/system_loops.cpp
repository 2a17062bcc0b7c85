#include "engine/events/declare.h"
#include "engine/events/loops.h"
#include "engine/events/overlap_sieve.h"
#include "engine/events/values.h"
#include "engine/lanes/lane_plan.h"
#include "engine/system/system_parts.h"

namespace topple {
namespace {

// `positions` may say which passes are worth running.
void runForEach(Runtime& runtime, const RestOfEvent& rest, Pickable type, const Pick& pick,
                const std::optional<Pick>& positions = {}) {
    runPasses(runtime, {}, [&](double number) {
        if (number >= (positions ? positions->count : pick.count))
            return false;
        const size_t position =
            positions ? runtime.picks.rowAt(*positions, static_cast<size_t>(number)) : static_cast<size_t>(number);
        runtime.loops.back().index = static_cast<double>(position);
        const Picks::Mark mark = runtime.picks.mark();
        runtime.picks.setOne(type, runtime.picks.rowAt(pick, position));
        rest.run(runtime);
        runtime.picks.restore(mark);
        return true;
    });
}

CompiledInstruction compileRepeat(const InstructionBinding& binding) {
    return loopFrom([count = binding.number(0), lanes = LazyLanes()](Runtime& runtime, const RestOfEvent& rest) {
        const double end = count->value(runtime);
        if (lanes.runPasses(runtime, rest, {}, {std::ceil(end)}))
            return;
        runPasses(runtime, {}, [&](double number) {
            if (number < end)
                rest.run(runtime);
            return number < end;
        });
    });
}

CompiledInstruction compileFor(const InstructionBinding& binding) {
    return loopFrom([name = binding.arguments[0].value.text, from = binding.number(1), to = binding.number(2),
                     lanes = LazyLanes()](Runtime& runtime, const RestOfEvent& rest) {
        std::string label = name->value(runtime);
        const double first = from->value(runtime);
        const double last = to->value(runtime);
        const LoopRange range{std::floor(std::abs(last - first)) + 1, first, last < first ? -1.0 : 1.0};
        if (name->dependence() == Dependence::Nothing && lanes.runPasses(runtime, rest, label, range))
            return;
        runPasses(runtime, std::move(label), [&](double number) {
            if (!(number <= std::abs(last - first)))
                return false;
            runtime.loops.back().index = last < first ? first - number : first + number;
            rest.run(runtime);
            return true;
        });
    });
}

template <class KeyNode>
Pick sortedPick(Runtime& runtime, Pickable type, const KeyNode& key, bool isDescending) {
    constexpr size_t kStepsToSortOne = 16;
    const Pick pick = runtime.picks.of(type);
    runtime.spend(kStepsToSortOne * pick.count);
    std::vector<std::pair<decltype(key.value(runtime)), Row>> keyed;
    keyed.reserve(pick.count);
    for (runtime.cursor = 0; runtime.cursor < pick.count; ++runtime.cursor)
        keyed.emplace_back(key.value(runtime), runtime.picks.rowAt(pick, runtime.cursor));
    std::stable_sort(keyed.begin(), keyed.end(),
                     [](const auto& a, const auto& b) { return sortsBefore(a.first, b.first); });
    if (isDescending)
        std::reverse(keyed.begin(), keyed.end());
    const size_t offset = runtime.picks.reserve(pick.count);
    std::transform(keyed.begin(), keyed.end(), runtime.picks.list(offset),
                   [](const auto& each) { return each.second; });
    return {false, offset, pick.count};
}

CompiledInstruction compileForEachOrdered(const InstructionBinding& binding) {
    return loopFrom([type = binding.arguments[0].object, key = binding.arguments[1].value,
                     order = binding.number(2)](Runtime& runtime, const RestOfEvent& rest) {
        const bool isDescending = order->value(runtime) != 0;
        runForEach(runtime, rest, type,
                   key.number ? sortedPick(runtime, type, *key.number, isDescending)
                              : sortedPick(runtime, type, key, isDescending));
    });
}

class LoopIndexNode final : public NumberNode {
public:
    // With no name, that of the innermost loop.
    explicit LoopIndexNode(TextPtr name)
        : NumberNode(name ? std::max(name->dependence(), Dependence::GameState) : Dependence::GameState),
          name_(std::move(name)) {}

    double value(Runtime& runtime) const override {
        if (!name_)
            return runtime.loops.empty() ? 0 : runtime.loops.back().index;
        const std::string name = name_->value(runtime);
        const auto loop = std::find_if(runtime.loops.rbegin(), runtime.loops.rend(),
                                       [&](const RunningLoop& each) { return sameName(each.name, name); });
        return loop != runtime.loops.rend() ? loop->index : 0;
    }
    NumberPtr forLanes(LanePlan& plan) const override { return plan.loopIndex(name_); }

private:
    TextPtr name_;
};

Operand compileLoopIndex(const ExpressionBinding& binding) {
    return {
        makeAs<const NumberNode, LoopIndexNode>(binding.arguments.empty() ? nullptr : binding.arguments.front().text)};
}

} // namespace

void declareSystemLoops(KindBuilder& system) {
    constexpr InstructionRole kLoop = InstructionRole::Loop;
    system.category(TR("System", "Loops"));
    system.custom(kLoop,
                  {"repeat", TR("System", "Repeat"), TR("System", "Repeat {count} times"),
                   TR("System", "Runs the rest of the event many times in one frame. loopindex counts from 0.")},
                  Parameters(parameter::number("count", TR("System", "Times"), "10")), compileRepeat);
    system.custom(
        kLoop,
        {"for-each", TR("System", "For each"), TR("System", "For each {object}"),
         TR("System", "Runs the rest of the event once for each picked instance, with only that one picked.")},
        Parameters(parameter::object()), [](const InstructionBinding& binding) {
            return loopFrom(
                [type = binding.arguments[0].object, lanes = LazyLanes()](Runtime& runtime, const RestOfEvent& rest) {
                    if (!lanes.runForEach(runtime, rest, type))
                        runForEach(runtime, rest, type, runtime.picks.of(type), passesThatOverlap(runtime, rest, type));
                });
        });
    system.custom(kLoop,
                  {"for-each-ordered", TR("System", "For each, in order"),
                   TR("System", "For each {object}, by {by}, {order}"),
                   TR("System", "Like “For each”, but sorts the instances by a value first.")},
                  Parameters(parameter::object(), parameter::numberOrText("by", TR("System", "Sort by")),
                             parameter::choice("order", TR("System", "Order"),
                                               {{"ascending", TR("System", "lowest first")},
                                                {"descending", TR("System", "highest first")}})),
                  compileForEachOrdered);
    system.custom(kLoop,
                  {"for", TR("System", "For"), TR("System", "For {name} from {from} to {to}"),
                   TR("System", "Counts from one number to another, both included. loopindex gives the count.")},
                  Parameters(parameter::text("name", TR("System", "Name"), "\"i\""),
                             parameter::number("from", TR("Objects", "From"), "1"),
                             parameter::number("to", TR("Objects", "To"), "10")),
                  compileFor);
    system.custom(kLoop,
                  {"while", TR("System", "While"), TR("System", "While"),
                   TR("System", "Repeats the event, within one frame, until a condition after this one fails.")},
                  Parameters(), [](const InstructionBinding& /*binding*/) {
                      return loopFrom([](Runtime& runtime, const RestOfEvent& rest) {
                          runPasses(runtime, {}, [&](double /*number*/) { return rest.run(runtime); });
                      });
                  });
    system.action({"stop-loop", TR("System", "Stop loop"), TR("System", "Stop loop"),
                   TR("System", "Ends the innermost loop when this pass is over.")},
                  Parameters(), [](Runtime& runtime) {
                      if (runtime.loops.size() > (runtime.calls.empty() ? 0 : runtime.calls.back().outerLoops))
                          runtime.loops.back().isStopped = true;
                  });
    system.customExpression({"loopindex", TR("System", "The count of the innermost loop.")}, compileLoopIndex);
    system.customExpression({"loopindex",
                             TR("System", "The count of the “For” loop with this name."),
                             {},
                             ValueType::Number,
                             {{TR("Parameters", "name"), ValueType::Text}}},
                            compileLoopIndex);
}

} // namespace topple
