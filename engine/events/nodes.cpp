#include "engine/events/nodes.h"

#include "base/number_text.h"
#include "engine/events/function_nodes.h"
#include "engine/lanes/lane_plan.h"

#include <cstring>

namespace topple {
namespace {

class ConstantNode final : public NumberNode {
public:
    explicit ConstantNode(double number) : NumberNode(Dependence::Nothing), number_(number) {}
    double value(Runtime& /*runtime*/) const override { return number_; }
    Leaf leaf() const override { return {.kind = Leaf::Kind::Constant, .constant = number_}; }

private:
    double number_;
};

class ColumnNode final : public NumberNode {
public:
    ColumnNode(InstanceSource source, size_t column)
        : NumberNode(source.dependence()), source_(std::move(source)), column_(column) {}

    double value(Runtime& runtime) const override {
        const Row row = source_.index ? source_.indexedRow(runtime).value_or(Pick::kNoRow)
                                      : runtime.picks.rowAround(source_.type, runtime.cursor);
        return row != Pick::kNoRow ? source_.at(row)[NumberField{column_}] : 0;
    }

    const double* values(Runtime& runtime, const Batch& batch, Lanes& buffer) const override {
        if (source_.type != batch.type) {
            if (runtime.picks.of(source_.type).count > 1)
                return NumberNode::values(runtime, batch, buffer);
            std::fill_n(buffer.begin(), batch.count, value(runtime));
            return buffer.data();
        }
        return source_.read(column_, batch, buffer);
    }

    NumberPtr forLanes(LanePlan& plan) const override { return plan.column(source_, column_); }

    Leaf leaf() const override {
        if (source_.index || source_.members.size() != 1)
            return {};
        const InstanceSource::Member& only = source_.members.front();
        return {Leaf::Kind::Column, source_.type, 0, only.base.numbers + column_, only.table};
    }

private:
    InstanceSource source_;
    size_t column_;
};

class VariableNode final : public NumberNode {
public:
    explicit VariableNode(size_t index) : NumberNode(Dependence::GameState), index_(index) {}

    double value(Runtime& runtime) const override { return runtime.state.numbers[index_]; }
    NumberPtr forLanes(LanePlan& plan) const override { return plan.variable(index_); }
    Leaf leaf() const override { return {.kind = Leaf::Kind::Variable, .index = index_}; }

private:
    size_t index_;
};

class SteadyNode final : public NumberNode {
public:
    explicit SteadyNode(double (*read)(const Runtime&)) : NumberNode(Dependence::GameState), read_(read) {}

    double value(Runtime& runtime) const override { return read_(runtime); }
    NumberPtr forLanes(LanePlan& /*plan*/) const override { return nullptr; }

private:
    double (*read_)(const Runtime&);
};

class ConditionalNode final : public NumberNode {
public:
    ConditionalNode(Dependence dependence, NumberPtr test, NumberPtr whenTrue, NumberPtr whenFalse)
        : NumberNode(dependence),
          test_(std::move(test)),
          whenTrue_(std::move(whenTrue)),
          whenFalse_(std::move(whenFalse)) {}

    double value(Runtime& runtime) const override {
        return (isTrue(test_->value(runtime)) ? whenTrue_ : whenFalse_)->value(runtime);
    }

    // Both sides are worked out for every lane, which a call may be too costly for.
    NumberPtr forLanes(LanePlan& plan) const override {
        if (std::max(whenTrue_->dependence(), whenFalse_->dependence()) == Dependence::Order)
            LanePlan::refuse();
        return pureFunction([](double test, double yes, double no) { return isTrue(test) ? yes : no; },
                            {{plan.number(test_)}, {plan.number(whenTrue_)}, {plan.number(whenFalse_)}});
    }

private:
    NumberPtr test_;
    NumberPtr whenTrue_;
    NumberPtr whenFalse_;
};

} // namespace

NumberPtr NumberNode::forLanes(LanePlan& /*plan*/) const {
    LanePlan::refuse();
}

const double* InstanceSource::read(size_t column, const Batch& batch, Lanes& buffer) const {
    if (batch.rows == nullptr)
        return &at(batch.firstRow)[NumberField{column}];
    if (members.size() > 1) {
        for (size_t lane = 0; lane < batch.count; ++lane)
            buffer[lane] = at(batch.rows[lane])[NumberField{column}];
        return buffer.data();
    }
    const double* numbers = members.front().table->numbers(members.front().base.numbers + column);
    for (size_t lane = 0; lane < batch.count; ++lane)
        buffer[lane] = numbers[batch.rows[lane]];
    return buffer.data();
}

void InstanceSource::write(const Batch& batch, const double* numbers) const {
    if (batch.rows == nullptr) {
        std::memmove(&at(batch.firstRow)[NumberField{}], numbers, batch.count * sizeof(double));
        return;
    }
    for (size_t lane = 0; lane < batch.count; ++lane)
        at(batch.rows[lane])[NumberField{}] = numbers[lane];
}

const double* NumberNode::values(Runtime& runtime, const Batch& batch, Lanes& buffer) const {
    if (!varies()) {
        std::fill_n(buffer.begin(), batch.count, value(runtime));
        return buffer.data();
    }
    for (size_t lane = 0; lane < batch.count; ++lane) {
        runtime.cursor = batch.first + lane;
        buffer[lane] = value(runtime);
    }
    return buffer.data();
}

Dependence dependenceOf(const std::vector<Operand>& operands, Dependence atLeast) {
    for (const Operand& operand : operands)
        atLeast = std::max(atLeast, operand.node().dependence());
    return atLeast;
}

std::optional<Row> InstanceSource::indexedRow(Runtime& runtime) const {
    const double wanted = std::floor(index->value(runtime));
    const Roster& roster = runtime.world.roster(type);
    const auto count = static_cast<double>(roster.isFamily ? roster.familyRows.size() : roster.members.front()->size());
    const double wrapped = std::fmod(wanted, count);
    if (std::isnan(wrapped))
        return std::nullopt;
    const auto position = static_cast<Row>(wrapped < 0 ? wrapped + count : wrapped);
    return roster.isFamily ? roster.familyRows[position] : position;
}

double numberIn(const NumberOrName& value) {
    if (const auto* number = std::get_if<double>(&value))
        return *number;
    const auto leading = parseLeadingNumber(std::get<std::string>(value));
    return leading ? leading->value : std::nan("");
}

std::string textIn(NumberOrName value) {
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? roundedNumberText(*number) : std::get<std::string>(std::move(value));
}

const Node& Operand::node() const {
    if (number)
        return *number;
    return text ? static_cast<const Node&>(*text) : *any;
}

NumberOrName Operand::value(Runtime& runtime) const {
    if (number)
        return number->value(runtime);
    return text ? NumberOrName(text->value(runtime)) : any->value(runtime);
}

NumberPtr constantNumber(double number) {
    return std::make_shared<ConstantNode>(number);
}

std::optional<double> constantValueOf(const NumberNode& node) {
    const Leaf leaf = node.leaf();
    return leaf.kind == Leaf::Kind::Constant ? std::optional(leaf.constant) : std::nullopt;
}

TextPtr constantText(std::string text) {
    return computedText(Dependence::Nothing, [text = std::move(text)](Runtime& runtime) {
        runtime.spendOnCopy(text.size());
        return text;
    });
}

Operand readVariable(VariableSlot slot) {
    const size_t index = slot.index;
    if (slot.type == ValueType::Number)
        return {makeAs<const NumberNode, VariableNode>(index)};
    return {.text = computedText(Dependence::GameState, [index](Runtime& runtime) {
                runtime.spendOnText(runtime.state.texts[index].size());
                return runtime.state.texts[index];
            })};
}

NumberPtr steadyNumber(double (*read)(const Runtime& runtime)) {
    return makeAs<const NumberNode, SteadyNode>(read);
}

Operand readColumn(InstanceSource source, ValueType type, size_t column) {
    if (type == ValueType::Number)
        return {std::make_shared<ColumnNode>(std::move(source), column)};
    return {.text = computedText(source.dependence(), [source, column](Runtime& runtime) {
                const auto row = source.row(runtime);
                std::string text = row ? source.at(*row).read(TextField{column}) : std::string();
                runtime.spendOnText(text.size());
                return text;
            })};
}

Operand conditional(NumberPtr test, Operand whenTrue, Operand whenFalse) {
    const Dependence dependence = dependenceOf({{test}, whenTrue, whenFalse});
    if (whenTrue.any || whenFalse.any)
        return {.any = computedAny(dependence, [test, whenTrue, whenFalse](Runtime& runtime) {
                    return (isTrue(test->value(runtime)) ? whenTrue : whenFalse).value(runtime);
                })};
    if (whenTrue.number && whenFalse.number)
        return {
            makeAs<const NumberNode, ConditionalNode>(dependence, std::move(test), whenTrue.number, whenFalse.number)};
    return {.text = computedText(dependence, [test = std::move(test), yes = asText(std::move(whenTrue)),
                                              no = asText(std::move(whenFalse))](Runtime& runtime) {
                return (isTrue(test->value(runtime)) ? yes : no)->value(runtime);
            })};
}

TextPtr asText(Operand operand, Rounding rounding) {
    if (operand.text)
        return std::move(operand.text);
    const Dependence dependence = operand.node().dependence();
    return computedText(dependence, [operand = std::move(operand), rounding](Runtime& runtime) {
        constexpr size_t kStepsToFormat = 20;
        runtime.spend(kStepsToFormat);
        NumberOrName value = operand.value(runtime);
        const auto* number = std::get_if<double>(&value);
        return number != nullptr && rounding == Rounding::None ? numberText(*number) : textIn(std::move(value));
    });
}

NumberPtr asNumber(Operand operand) {
    if (operand.number)
        return std::move(operand.number);
    const Dependence dependence = operand.node().dependence();
    return computedNumber(dependence, [operand = scanned(std::move(operand))](Runtime& runtime) {
        return numberIn(operand.value(runtime));
    });
}

Operand scanned(Operand operand) {
    if (operand.text)
        return {.text = computedText(operand.text->dependence(), [source = operand.text](Runtime& runtime) {
                    std::string text = source->value(runtime);
                    runtime.spend(text.size() / Runtime::kBytesScannedPerStep);
                    return text;
                })};
    if (operand.any)
        return {.any = computedAny(operand.any->dependence(), [source = operand.any](Runtime& runtime) {
                    NumberOrName value = source->value(runtime);
                    if (const auto* text = std::get_if<std::string>(&value))
                        runtime.spend(text->size() / Runtime::kBytesScannedPerStep);
                    return value;
                })};
    return operand;
}

} // namespace topple
