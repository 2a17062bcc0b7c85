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
        return row ? source_.at(*row)[NumberField{column_}] : 0;
    }

    const double* values(Runtime& runtime, const Batch& batch, Lanes& buffer) const override {
        if (source_.type != batch.type) {
            if (runtime.picks.of(source_.type).count > 1)
                return NumberNode::values(runtime, batch, buffer);
            std::fill_n(buffer.begin(), batch.count, value(runtime));
            return buffer.data();
        }
        if (source_.members.size() > 1) {
            for (size_t lane = 0; lane < batch.count; ++lane)
                buffer[lane] = source_.at(batch.rows[lane])[NumberField{column_}];
            return buffer.data();
        }
        const InstanceSource::Member& only = source_.members.front();
        const double* column = only.table->numbers(only.base.numbers + column_);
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
    const auto* constant = dynamic_cast<const ConstantNode*>(&node);
    return constant != nullptr ? std::optional(constant->number()) : std::nullopt;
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
                std::string text = row ? source.at(*row)[TextField{column}] : std::string();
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
    if (whenTrue.any || whenFalse.any)
        return {.any = computedAny(dependence, [test, whenTrue, whenFalse](Runtime& runtime) {
                    return (isTrue(test->value(runtime)) ? whenTrue : whenFalse).value(runtime);
                })};
    if (whenTrue.number && whenFalse.number)
        return {computedNumber(dependence, choice(whenTrue.number, whenFalse.number))};
    return {.text = computedText(dependence, choice(asText(std::move(whenTrue)), asText(std::move(whenFalse))))};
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
