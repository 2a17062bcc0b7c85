#pragma once

#include "engine/events/nodes.h"

#include <tuple>

// Turns a C++ lambda into an expression node. Its first parameter may say what else it needs: Runtime& to read the
// game, Random& to draw a number, Instance, or InstanceInGame for both. The rest, double or const std::string&, are the
// expression's own.
namespace topple {

struct InstanceInGame : Instance {
    Runtime& runtime;
};

template <class... Types>
struct TypeList {};

template <class Lambda>
struct SignatureOf : SignatureOf<decltype(&Lambda::operator())> {};

template <class Lambda, class Returned, class... Parameters>
struct SignatureOf<Returned (Lambda::*)(Parameters...) const> {
    using Value = std::conditional_t<std::is_arithmetic_v<Returned>, double, std::string>;
    using All = TypeList<std::remove_cvref_t<Parameters>...>;
};

template <class T>
concept FunctionContext = std::is_same_v<T, Runtime> || std::is_same_v<T, Random> || std::is_base_of_v<Instance, T>;

template <class List>
struct SplitContext {
    using Context = void;
    using Own = List;
};

template <FunctionContext First, class... Rest>
struct SplitContext<TypeList<First, Rest...>> {
    using Context = First;
    using Own = TypeList<Rest...>;
};

template <class Lambda>
using ContextOf = typename SplitContext<typename SignatureOf<Lambda>::All>::Context;
template <class Lambda>
using OwnParametersOf = typename SplitContext<typename SignatureOf<Lambda>::All>::Own;

template <class T>
T operandValue(const Operand& operand, Runtime& runtime) {
    if constexpr (std::is_same_v<T, std::string>)
        return operand.text->value(runtime);
    else
        return operand.number->value(runtime);
}

template <class Lambda, class Own = OwnParametersOf<Lambda>>
class FunctionCall;

template <class Lambda, class... Parameters>
class FunctionCall<Lambda, TypeList<Parameters...>> {
public:
    using Context = ContextOf<Lambda>;
    using Value = typename SignatureOf<Lambda>::Value;
    static constexpr bool kIsPureArithmetic =
        std::is_void_v<Context> && std::is_same_v<Value, double> && (std::is_same_v<Parameters, double> && ...);

    FunctionCall(Lambda lambda, std::vector<Operand> arguments, InstanceSource self)
        : lambda_(std::move(lambda)), arguments_(std::move(arguments)), self_(std::move(self)) {}

    Dependence dependence() const {
        if constexpr (std::is_same_v<Context, Instance>)
            return dependenceOf(arguments_, self_.dependence());
        else if constexpr (std::is_same_v<Context, Random> || std::is_same_v<Context, InstanceInGame>)
            return Dependence::Order;
        else
            return dependenceOf(arguments_, std::is_void_v<Context> ? Dependence::Nothing : Dependence::GameState);
    }

    Value operator()(Runtime& runtime) const { return callOnce(runtime, std::index_sequence_for<Parameters...>()); }

    void callForBatch(Runtime& runtime, const Batch& batch, Lanes& results) const {
        [&]<size_t... Index>(std::index_sequence<Index...>) {
            [[maybe_unused]] std::array<Lanes, sizeof...(Index)> buffers;
            [[maybe_unused]] const std::array<const double*, sizeof...(Index)> lanes{
                arguments_[Index].number->values(runtime, batch, buffers[Index])...};
            for (size_t lane = 0; lane < batch.count; ++lane)
                results[lane] = lambda_(lanes[Index][lane]...);
        }(std::index_sequence_for<Parameters...>());
    }

private:
    template <size_t... Index>
    Value callOnce([[maybe_unused]] Runtime& runtime, std::index_sequence<Index...> /*indices*/) const {
        // Braces fix the order, which random numbers make visible.
        [[maybe_unused]] const std::tuple<Parameters...> given{operandValue<Parameters>(arguments_[Index], runtime)...};
        if constexpr (std::is_same_v<Context, Instance>) {
            const auto row = self_.row(runtime);
            return row ? Value(lambda_({runtime.world.table(self_.type), *row, self_.base}, std::get<Index>(given)...))
                       : Value();
        } else if constexpr (std::is_same_v<Context, InstanceInGame>) {
            const auto row = self_.row(runtime);
            return row ? Value(lambda_({{runtime.world.table(self_.type), *row, self_.base}, runtime},
                                       std::get<Index>(given)...))
                       : Value();
        } else if constexpr (std::is_same_v<Context, Random>) {
            return lambda_(runtime.random, std::get<Index>(given)...);
        } else if constexpr (std::is_same_v<Context, Runtime>) {
            return lambda_(runtime, std::get<Index>(given)...);
        } else {
            return lambda_(std::get<Index>(given)...);
        }
    }

    Lambda lambda_;
    std::vector<Operand> arguments_;
    InstanceSource self_;
};

template <class Lambda>
class ArithmeticNode final : public NumberNode {
public:
    explicit ArithmeticNode(FunctionCall<Lambda> call) : NumberNode(call.dependence()), call_(std::move(call)) {}

    double value(Runtime& runtime) const override { return call_(runtime); }

    const double* values(Runtime& runtime, const Batch& batch, Lanes& buffer) const override {
        if (!varies())
            return NumberNode::values(runtime, batch, buffer);
        call_.callForBatch(runtime, batch, buffer);
        return buffer.data();
    }

private:
    FunctionCall<Lambda> call_;
};

template <class Lambda>
Operand functionNode(Lambda lambda, std::vector<Operand> arguments, InstanceSource self = {}) {
    using Call = FunctionCall<Lambda>;
    Call call(std::move(lambda), std::move(arguments), std::move(self));
    const Dependence dependence = call.dependence();
    if constexpr (Call::kIsPureArithmetic)
        return {std::make_shared<ArithmeticNode<Lambda>>(std::move(call))};
    else if constexpr (std::is_same_v<typename Call::Value, double>)
        return {computedNumber(dependence, std::move(call))};
    else
        return {.text = computedText(dependence, std::move(call))};
}

template <class Lambda>
NumberPtr pureFunction(Lambda lambda, std::vector<Operand> arguments) {
    return functionNode(std::move(lambda), std::move(arguments)).number;
}

} // namespace topple
