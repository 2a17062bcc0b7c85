#pragma once

#include "engine/events/handler.h"
#include "engine/vector_loop.h"

namespace topple {

// Turns a C++ lambda into an expression node. Its first parameter may say what else it needs: Runtime& to read the
// game, Random& to draw a number, Instance, or InstanceInGame for both. The rest are the expression's own: double,
// const std::string& or const NumberOrName&. It returns one of those three, and gets any number, NaN too.

struct InstanceInGame : Instance {
    Runtime& runtime;
};

template <class... Types>
struct TypeList {};

template <class Lambda>
struct SignatureOf : SignatureOf<decltype(&Lambda::operator())> {};

template <class Lambda, class Returned, class... Parameters>
struct SignatureOf<Returned (Lambda::*)(Parameters...) const> {
    using Value =
        std::conditional_t<std::is_arithmetic_v<Returned>, double,
                           std::conditional_t<std::is_same_v<Returned, NumberOrName>, NumberOrName, std::string>>;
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

template <class Value>
constexpr ValueType valueTypeOf() {
    if constexpr (std::is_same_v<Value, NumberOrName>)
        return ValueType::Any;
    else
        return std::is_same_v<Value, std::string> ? ValueType::Text : ValueType::Number;
}

// What Handler is for an instruction.
class Formula {
public:
    struct Form {
        ValueType result = ValueType::Number;
        Dependence dependence = Dependence::Nothing; // Apart from its arguments and its instance.
        bool readsInstance = false;
        bool isPureArithmetic = false;
        bool keepsToItsRow = false; // It takes only its instance, and numbers.
        std::array<bool, Arguments::kMost> isNumeric{};
    };

    explicit Formula(const Form& form) : form(form) {}
    virtual ~Formula() = default;

    // The first if the result is a number, and otherwise the second.
    virtual double number(Runtime& runtime, const Instance* self, const Arguments& arguments) const = 0;
    virtual NumberOrName value(Runtime& runtime, const Instance* self, const Arguments& arguments) const = 0;
    virtual void numbers(size_t count, const double* const* lanes, double* results) const = 0;

    const Form form;
};

template <class Lambda, class... Numbers>
TOPPLE_VECTOR_LOOP void computeLanes(const Lambda& lambda, size_t count, double* __restrict results, Numbers... lanes) {
    for (size_t lane = 0; lane < count; ++lane)
        results[lane] = static_cast<double>(lambda(lanes[lane]...));
}

template <class Lambda, class Indices, class Own>
class LambdaFormula;

template <class Lambda, size_t... Index, class... Parameters>
class LambdaFormula<Lambda, std::index_sequence<Index...>, TypeList<Parameters...>> final : public Formula {
    using Context = ContextOf<Lambda>;
    using Value = typename SignatureOf<Lambda>::Value;
    static constexpr bool kIsNumber = std::is_same_v<Value, double>;
    static constexpr bool kIsPureArithmetic = std::is_void_v<Context> && kIsNumber && (kIsNumeric<Parameters> && ...);
    static constexpr bool kSeesOrder = std::is_same_v<Context, Random> || std::is_same_v<Context, InstanceInGame>;
    static constexpr Dependence kDependence =
        kSeesOrder ? Dependence::Order : (std::is_void_v<Context> ? Dependence::Nothing : Dependence::GameState);

public:
    explicit LambdaFormula(Lambda lambda)
        : Formula({valueTypeOf<Value>(),
                   kDependence,
                   std::is_base_of_v<Instance, Context>,
                   kIsPureArithmetic,
                   std::is_same_v<Context, Instance> && (kIsNumeric<Parameters> && ...),
                   {kIsNumeric<Parameters>...}}),
          lambda_(std::move(lambda)) {}

    double number([[maybe_unused]] Runtime& runtime, [[maybe_unused]] const Instance* self,
                  [[maybe_unused]] const Arguments& arguments) const override {
        if constexpr (kIsNumber)
            return static_cast<double>(invoke(runtime, self, arguments));
        else
            return 0;
    }

    NumberOrName value([[maybe_unused]] Runtime& runtime, [[maybe_unused]] const Instance* self,
                       [[maybe_unused]] const Arguments& arguments) const override {
        if constexpr (kIsNumber)
            return 0.0;
        else
            return Value(invoke(runtime, self, arguments));
    }

    void numbers([[maybe_unused]] size_t count, [[maybe_unused]] const double* const* lanes,
                 [[maybe_unused]] double* results) const override {
        if constexpr (kIsPureArithmetic)
            computeLanes(lambda_, count, results, lanes[Index]...);
    }

private:
    auto invoke([[maybe_unused]] Runtime& runtime, [[maybe_unused]] const Instance* self,
                [[maybe_unused]] const Arguments& arguments) const {
        if constexpr (std::is_same_v<Context, Instance>)
            return lambda_(*self, arguments.as<Parameters>(Index)...);
        else if constexpr (std::is_same_v<Context, InstanceInGame>)
            return lambda_({*self, runtime}, arguments.as<Parameters>(Index)...);
        else if constexpr (std::is_same_v<Context, Random>)
            return lambda_(runtime.random, arguments.as<Parameters>(Index)...);
        else if constexpr (std::is_same_v<Context, Runtime>)
            return lambda_(runtime, arguments.as<Parameters>(Index)...);
        else
            return lambda_(arguments.as<Parameters>(Index)...);
    }

    Lambda lambda_;
};

template <class Lambda, class... Own>
std::shared_ptr<const Formula> formulaFrom(Lambda lambda, TypeList<Own...> /*parameters*/) {
    return makeAs<const Formula, LambdaFormula<Lambda, std::index_sequence_for<Own...>, TypeList<Own...>>>(
        std::move(lambda));
}

// With no instance to read, it gives 0 or empty text.
Operand formulaNode(std::shared_ptr<const Formula> formula, std::vector<Operand> arguments, InstanceSource self);

template <class Lambda>
Operand functionNode(Lambda lambda, std::vector<Operand> arguments, InstanceSource self = {}) {
    return formulaNode(formulaFrom(std::move(lambda), OwnParametersOf<Lambda>()), std::move(arguments),
                       std::move(self));
}

template <class Lambda>
NumberPtr pureFunction(Lambda lambda, std::vector<Operand> arguments) {
    return functionNode(std::move(lambda), std::move(arguments)).number;
}

} // namespace topple
