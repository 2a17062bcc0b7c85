#include "engine/events/nodes.h"

#include "base/number_text.h"

namespace topple {
namespace {

class ConstantNode final : public NumberNode {
public:
    explicit ConstantNode(double number) : NumberNode(Dependence::Nothing), number_(number) {}
    double value(Runtime& /*runtime*/) const override { return number_; }
    double number() const { return number_; }

private:
    double number_;
};

class ColumnNode final : public NumberNode {
public:
    ColumnNode(InstanceSource source, size_t column)
        : NumberNode(source.dependence()), source_(std::move(source)), column_(column) {}

    double value(Runtime& runtime) const override {
        const auto row = source_.row(runtime);
        return row ? runtime.world.table(source_.type).numbers(column_)[*row] : 0;
    }

    const double* values(Runtime& runtime, const Batch& batch, Lanes& buffer) const override {
        if (source_.type != batch.type) {
            if (runtime.picks.of(source_.type).count > 1)
                return NumberNode::values(runtime, batch, buffer);
            std::fill_n(buffer.begin(), batch.count, value(runtime));
            return buffer.data();
        }
        const double* column = runtime.world.table(source_.type).numbers(column_);
        if (batch.rows == nullptr)
            return column + batch.first;
        for (size_t lane = 0; lane < batch.count; ++lane)
            buffer[lane] = column[batch.rows[lane]];
        return buffer.data();
    }

private:
    InstanceSource source_;
    size_t column_;
};

} // namespace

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
    const double count = runtime.world.table(type).size();
    const double wrapped = std::fmod(std::floor(index->value(runtime)), count);
    if (std::isnan(wrapped))
        return std::nullopt;
    return static_cast<Row>(wrapped < 0 ? wrapped + count : wrapped);
}

NumberPtr constantNumber(double number) {
    return std::make_shared<ConstantNode>(number);
}

std::optional<double> constantValueOf(const NumberNode& node) {
    const auto* constant = dynamic_cast<const ConstantNode*>(&node);
    return constant != nullptr ? std::optional(constant->number()) : std::nullopt;
}

TextPtr constantText(std::string text) {
    return computedText(Dependence::Nothing, [text = std::move(text)](Runtime& /*runtime*/) { return text; });
}

Operand readVariable(VariableSlot slot) {
    const size_t index = slot.index;
    if (slot.type == ValueType::Number)
        return {
            computedNumber(Dependence::GameState, [index](Runtime& runtime) { return runtime.state.numbers[index]; })};
    return {.text = computedText(Dependence::GameState, [index](Runtime& runtime) {
                runtime.spendOnText(runtime.state.texts[index].size());
                return runtime.state.texts[index];
            })};
}

Operand readColumn(InstanceSource source, ValueType type, size_t column) {
    if (type == ValueType::Number)
        return {std::make_shared<ColumnNode>(std::move(source), column)};
    return {.text = computedText(source.dependence(), [source, column](Runtime& runtime) {
                const auto row = source.row(runtime);
                std::string text = row ? runtime.world.table(source.type).texts(column)[*row] : std::string();
                runtime.spendOnText(text.size());
                return text;
            })};
}

Operand conditional(NumberPtr test, Operand whenTrue, Operand whenFalse) {
    const Dependence dependence = dependenceOf({{test}, whenTrue, whenFalse});
    const auto choice = [&](auto a, auto b) {
        return [test = std::move(test), a = std::move(a), b = std::move(b)](Runtime& runtime) {
            return (isTrue(test->value(runtime)) ? a : b)->value(runtime);
        };
    };
    if (whenTrue.number && whenFalse.number)
        return {computedNumber(dependence, choice(whenTrue.number, whenFalse.number))};
    return {.text = computedText(dependence, choice(asText(std::move(whenTrue)), asText(std::move(whenFalse))))};
}

TextPtr asText(Operand operand, Rounding rounding) {
    if (operand.text)
        return std::move(operand.text);
    return computedText(operand.number->dependence(), [number = operand.number, rounding](Runtime& runtime) {
        constexpr size_t kStepsToFormat = 20;
        runtime.spend(kStepsToFormat);
        return rounding == Rounding::None ? numberText(number->value(runtime))
                                          : roundedNumberText(number->value(runtime));
    });
}

NumberPtr asNumber(Operand operand) {
    if (operand.number)
        return std::move(operand.number);
    return computedNumber(operand.text->dependence(), [text = operand.text](Runtime& runtime) {
        const auto leading = parseLeadingNumber(text->value(runtime));
        return leading ? leading->value : std::nan("");
    });
}

} // namespace topple
