#include "base/portable_math.h"
#include "engine/events/function_nodes.h"
#include "engine/lanes/lane_plan.h"

namespace topple {
namespace {

double laneOf(double same, size_t /*lane*/) {
    return same;
}
double laneOf(const double* numbers, size_t lane) {
    return numbers[lane];
}

// An operand that is the same for the whole batch stays in a register, instead of being spread over a buffer.
template <class Apply, class Left, class Right>
TOPPLE_VECTOR_LOOP void applyToLanes(Left left, Right right, size_t count, double* __restrict results) {
    for (size_t lane = 0; lane < count; ++lane)
        results[lane] = Apply()(laneOf(left, lane), laneOf(right, lane));
}

template <class Apply>
class BinaryNode final : public NumberNode {
public:
    BinaryNode(NumberPtr left, NumberPtr right)
        : NumberNode(std::max(left->dependence(), right->dependence())),
          left_(std::move(left)),
          right_(std::move(right)) {}

    double value(Runtime& runtime) const override {
        const double left = left_.value(runtime);
        return Apply()(left, right_.value(runtime));
    }

    const double* values(Runtime& runtime, const Batch& batch, Lanes& buffer) const override {
        if (!varies())
            return NumberNode::values(runtime, batch, buffer);
        Lanes leftBuffer;
        Lanes rightBuffer;
        if (!right_.node()->varies())
            applyToLanes<Apply>(left_.node()->values(runtime, batch, leftBuffer), right_.value(runtime), batch.count,
                                buffer.data());
        else if (!left_.node()->varies())
            applyToLanes<Apply>(left_.value(runtime), right_.node()->values(runtime, batch, rightBuffer), batch.count,
                                buffer.data());
        else
            applyToLanes<Apply>(left_.node()->values(runtime, batch, leftBuffer),
                                right_.node()->values(runtime, batch, rightBuffer), batch.count, buffer.data());
        return buffer.data();
    }

    NumberPtr forLanes(LanePlan& plan) const override {
        return makeAs<const NumberNode, BinaryNode>(plan.number(left_.node()), plan.number(right_.node()));
    }

    NumberPtr amountAddedTo([[maybe_unused]] size_t variable) const override {
        if constexpr (std::is_same_v<Apply, std::plus<>>)
            return left_.isVariable(variable) ? right_.node() : (right_.isVariable(variable) ? left_.node() : nullptr);
        else if constexpr (std::is_same_v<Apply, std::minus<>>)
            return left_.isVariable(variable) ? negation(right_.node()) : nullptr;
        else
            return nullptr;
    }

private:
    QuickNumber left_;
    QuickNumber right_;
};

template <class Apply>
NumberPtr numberOperator(Operand& left, Operand& right, Apply /*stateless*/) {
    return makeAs<const NumberNode, BinaryNode<Apply>>(asNumber(std::move(left)), asNumber(std::move(right)));
}

template <class Test>
NumberPtr comparison(Operand& left, Operand& right, Test /*stateless*/) {
    if (left.number && right.number)
        return numberOperator(left, right, [](double a, double b) { return Test()(a, b) ? 1.0 : 0.0; });
    // Text is neither less than, equal to nor greater than a number, just as NaN is not.
    if (left.any || right.any) {
        return computedNumber(dependenceOf({left, right}), [left, right](Runtime& runtime) {
            const NumberOrName a = left.value(runtime);
            const NumberOrName b = right.value(runtime);
            return (a.index() == b.index() ? Test()(a, b) : Test()(std::nan(""), 0.0)) ? 1.0 : 0.0;
        });
    }
    if (left.number || right.number)
        return constantNumber(Test()(std::nan(""), 0.0) ? 1 : 0);
    return computedNumber(dependenceOf({left, right}), [a = left.text, b = right.text](Runtime& runtime) {
        const std::string first = a->value(runtime);
        return Test()(first, b->value(runtime)) ? 1.0 : 0.0;
    });
}

TextPtr joined(const Operand& left, const Operand& right) {
    return computedText(dependenceOf({left, right}), [a = asText(left), b = asText(right)](Runtime& runtime) {
        std::string text = a->value(runtime);
        const std::string more = b->value(runtime);
        runtime.spendOnText(text.size() + more.size());
        text += more;
        return text;
    });
}

AnyPtr joinedOrBoth(const Operand& left, const Operand& right) {
    return computedAny(dependenceOf({left, right}), [left, right](Runtime& runtime) -> NumberOrName {
        NumberOrName a = left.value(runtime);
        NumberOrName b = right.value(runtime);
        if (std::holds_alternative<double>(a) && std::holds_alternative<double>(b))
            return isTrue(std::get<double>(a)) && isTrue(std::get<double>(b)) ? 1.0 : 0.0;
        std::string text = textIn(std::move(a)).append(textIn(std::move(b)));
        runtime.spendOnText(text.size());
        return text;
    });
}

double remainderOf(double a, double b) {
    // The library's fmod is slow, and whole numbers are the usual case.
    if (a >= 0 && a < 0x1p53 && b >= 1 && b < 0x1p53) {
        const auto wholeA = static_cast<std::int64_t>(a);
        const auto wholeB = static_cast<std::int64_t>(b);
        if (static_cast<double>(wholeA) == a && static_cast<double>(wholeB) == b)
            return static_cast<double>(wholeA % wholeB);
    }
    return std::fmod(a, b);
}

} // namespace

NumberPtr negation(NumberPtr operand) {
    return pureFunction([](double number) { return -number; }, {{std::move(operand)}});
}

Operand binary(Operator op, Operand left, Operand right) {
    switch (op) {
    case Operator::Or:
        return {numberOperator(left, right, [](double a, double b) { return isTrue(a) || isTrue(b) ? 1.0 : 0.0; })};
    case Operator::And:
        if (left.text || right.text)
            return {.text = joined(left, right)};
        if (left.any || right.any)
            return {.any = joinedOrBoth(left, right)};
        return {numberOperator(left, right, [](double a, double b) { return isTrue(a) && isTrue(b) ? 1.0 : 0.0; })};
    case Operator::Equal:
        return {comparison(left, right, std::equal_to<>())};
    case Operator::NotEqual:
        return {comparison(left, right, std::not_equal_to<>())};
    case Operator::Less:
        return {comparison(left, right, std::less<>())};
    case Operator::LessOrEqual:
        return {comparison(left, right, std::less_equal<>())};
    case Operator::Greater:
        return {comparison(left, right, std::greater<>())};
    case Operator::GreaterOrEqual:
        return {comparison(left, right, std::greater_equal<>())};
    case Operator::Add:
        return {numberOperator(left, right, std::plus<>())};
    case Operator::Subtract:
        return {numberOperator(left, right, std::minus<>())};
    case Operator::Multiply:
        return {numberOperator(left, right, std::multiplies<>())};
    case Operator::Divide:
        return {numberOperator(left, right, std::divides<>())};
    case Operator::Remainder:
        return {numberOperator(left, right, [](double a, double b) { return remainderOf(a, b); })};
    case Operator::Power:
        break;
    }
    return {numberOperator(left, right, [](double a, double b) { return portable::pow(a, b); })};
}

} // namespace topple
