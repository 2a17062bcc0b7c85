#include "engine/events/function_nodes.h"

#include "engine/lanes/lane_nodes.h"
#include "engine/lanes/lane_plan.h"

namespace topple {

namespace {

struct FormulaCall {
    std::shared_ptr<const Formula> formula;
    std::vector<Operand> operands;
    InstanceSource self;

    Dependence dependence() const {
        return dependenceOf(operands, std::max(formula->form.dependence,
                                               formula->form.readsInstance ? self.dependence() : Dependence::Nothing));
    }

    template <class Value>
    Value result(Runtime& runtime, Value (Formula::*compute)(Runtime&, const Instance*, const Arguments&) const,
                 Value withNoInstance) const {
        Arguments arguments;
        for (size_t index = 0; index < operands.size(); ++index)
            arguments.workOut(index, operands[index], formula->form.isNumeric[index], runtime);
        if (!formula->form.readsInstance)
            return (*formula.*compute)(runtime, nullptr, arguments);
        const std::optional<Row> row = self.row(runtime);
        if (!row)
            return withNoInstance;
        const Instance instance = self.at(*row);
        return (*formula.*compute)(runtime, &instance, arguments);
    }
};

class FormulaNumberNode final : public NumberNode {
public:
    explicit FormulaNumberNode(FormulaCall call) : NumberNode(call.dependence()), call_(std::move(call)) {
        for (size_t index = 0; call_.formula->form.isPureArithmetic && index < call_.operands.size(); ++index)
            numbers_.emplace_back(call_.operands[index].number);
    }

    double value(Runtime& runtime) const override {
        if (numbers_.empty())
            return call_.result(runtime, &Formula::number, 0.0);
        Arguments arguments;
        double* next = arguments.numbers.data();
        for (const QuickNumber& number : numbers_)
            *next++ = number.value(runtime);
        return call_.formula->number(runtime, nullptr, arguments);
    }

    NumberPtr forLanes(LanePlan& plan) const override {
        const Formula::Form& form = call_.formula->form;
        std::vector<Operand> operands = plan.numbers(call_.operands);
        if (form.isPureArithmetic)
            return formulaNode(call_.formula, std::move(operands), {}).number;
        if (!form.keepsToItsRow)
            LanePlan::refuse();
        plan.requireOwn(call_.self);
        return instanceLanes(
            call_.self, std::move(operands),
            [formula = call_.formula](Runtime& runtime, const Instance& self, const Arguments& arguments) {
                return formula->number(runtime, &self, arguments);
            });
    }

    const double* values(Runtime& runtime, const Batch& batch, Lanes& buffer) const override {
        if (!varies() || !call_.formula->form.isPureArithmetic)
            return NumberNode::values(runtime, batch, buffer);
        std::array<const double*, Arguments::kMost> lanes{};
        workOutFrom(0, runtime, batch, lanes.data(), buffer);
        return buffer.data();
    }

private:
    // One buffer for each level, so that a deep expression takes no more of the stack than it needs.
    void workOutFrom(size_t index, Runtime& runtime, const Batch& batch, const double** lanes, Lanes& results) const {
        if (index == call_.operands.size())
            return call_.formula->numbers(batch.count, lanes, results.data());
        Lanes buffer;
        lanes[index] = call_.operands[index].number->values(runtime, batch, buffer);
        workOutFrom(index + 1, runtime, batch, lanes, results);
    }

    std::vector<QuickNumber> numbers_; // The operands again, if it is pure arithmetic.
    FormulaCall call_;
};

} // namespace

Operand formulaNode(std::shared_ptr<const Formula> formula, std::vector<Operand> arguments, InstanceSource self) {
    const ValueType type = formula->form.result;
    FormulaCall call{std::move(formula), std::move(arguments), std::move(self)};
    const Dependence dependence = call.dependence();
    if (type == ValueType::Number)
        return {makeAs<const NumberNode, FormulaNumberNode>(std::move(call))};
    if (type == ValueType::Any)
        return {.any = computedAny(dependence, [call = std::move(call)](Runtime& runtime) {
                    return call.result(runtime, &Formula::value, NumberOrName(0.0));
                })};
    return {.text = computedText(dependence, [call = std::move(call)](Runtime& runtime) {
                return std::get<std::string>(call.result(runtime, &Formula::value, NumberOrName(std::string())));
            })};
}

} // namespace topple
