#pragma once

#include "engine/events/binding.h"

namespace topple {

// Calls C++ lambdas from events. Each lambda gets only a thin adapter, and all share the steps and nodes that work out
// their arguments. With over a thousand of them, anything more would take most of the time of a build.

// A layer, choice or layout, by its index. None when a name led nowhere, or no layer was named.
using OptionalIndex = std::optional<size_t>;

template <class Value>
Value fromNumber(double number) {
    if constexpr (std::is_same_v<Value, double>)
        return number;
    else if constexpr (std::is_same_v<Value, bool>)
        return isTrue(number);
    else if constexpr (std::is_same_v<Value, OptionalIndex>)
        return number >= 0 ? OptionalIndex(static_cast<size_t>(number)) : std::nullopt;
    else if constexpr (std::is_same_v<Value, std::optional<Pickable>>)
        return number >= 0 ? Value(Pickable(static_cast<size_t>(number))) : std::nullopt;
    else if constexpr (std::is_same_v<Value, Pickable>)
        return Pickable(static_cast<size_t>(number));
    else
        return static_cast<Value>(static_cast<std::int64_t>(number));
}

template <class Value>
Value argumentValue(const BoundArgument& argument, Runtime& runtime) {
    if constexpr (std::is_same_v<Value, std::string>)
        return argument.value.text->value(runtime);
    else if constexpr (std::is_same_v<Value, NumberOrName>)
        return argument.value.value(runtime);
    else
        return fromNumber<Value>(argument.value.number->value(runtime));
}

template <class Value>
inline constexpr bool kIsNumeric = !std::is_same_v<Value, std::string> && !std::is_same_v<Value, NumberOrName>;

// The values of one call's arguments.
class Arguments {
public:
    static constexpr size_t kMost = 12;

    // `isNumeric` says how the lambda takes it.
    void workOut(size_t index, const Operand& operand, bool isNumeric, Runtime& runtime) {
        if (isNumeric)
            numbers[index] = operand.number->value(runtime);
        else
            (others_ ? *others_ : others_.emplace())[index] = operand.value(runtime);
    }

    template <class Value>
    decltype(auto) as(size_t index) const {
        if constexpr (std::is_same_v<Value, std::string>)
            return std::get<std::string>((*others_)[index]);
        else if constexpr (std::is_same_v<Value, NumberOrName>)
            return (*others_)[index];
        else
            return fromNumber<Value>(numbers[index]);
    }

    std::array<double, kMost> numbers;

private:
    std::optional<std::array<NumberOrName, kMost>> others_;
};

// A lambda that is run as a condition (if it returns bool) or an action. Its first parameters say how:
//   (Runtime&, values...)            once, however many instances are picked;
//   (Instance, values...)            for each picked instance, in batches, since it can touch only its own row;
//   (Runtime&, Instance, values...)  for each picked instance, strictly one at a time.
class Handler {
public:
    struct Form {
        bool runsOnce = false;
        bool keepsToItsRow = false; // It takes only its instance, and numbers.
        bool isCondition = false;
        std::array<bool, Arguments::kMost> isNumeric{};
    };

    explicit Handler(const Form& form) : form(form) {}
    virtual ~Handler() = default;

    // For an action, always true.
    virtual bool call(Runtime& runtime, const Instance* self, const Arguments& arguments) const = 0;
    virtual void callForBatch(const InstanceSource& of, const Batch& batch, const double* const* lanes) const = 0;

    const Form form;
};

template <class Lambda, class Indices, class... Values>
class LambdaHandler;

template <class Lambda, size_t... Index, class... Values>
class LambdaHandler<Lambda, std::index_sequence<Index...>, Values...> final : public Handler {
    static constexpr bool kRunsOnce = std::is_invocable_v<Lambda, Runtime&, Values...>;
    static constexpr bool kKeepsToItsRow = std::is_invocable_v<Lambda, Instance, Values...>;
    static_assert(kRunsOnce || kKeepsToItsRow || std::is_invocable_v<Lambda, Runtime&, Instance, Values...>,
                  "The handler does not take the declared parameters.");
    static_assert(sizeof...(Values) <= Arguments::kMost);

    static auto invoke(const Lambda& lambda, [[maybe_unused]] Runtime& runtime, [[maybe_unused]] const Instance* self,
                       [[maybe_unused]] const Arguments& arguments) {
        if constexpr (kRunsOnce)
            return lambda(runtime, arguments.as<Values>(Index)...);
        else if constexpr (kKeepsToItsRow)
            return lambda(*self, arguments.as<Values>(Index)...);
        else
            return lambda(runtime, *self, arguments.as<Values>(Index)...);
    }

    static constexpr bool kIsCondition = std::is_invocable_r_v<bool, Lambda, Runtime&, Values...> ||
                                         std::is_invocable_r_v<bool, Lambda, Instance, Values...> ||
                                         std::is_invocable_r_v<bool, Lambda, Runtime&, Instance, Values...>;
    static constexpr bool kTakesBatches = kKeepsToItsRow && (kIsNumeric<Values> && ...);

public:
    explicit LambdaHandler(Lambda lambda)
        : Handler({kRunsOnce, kTakesBatches, kIsCondition, {kIsNumeric<Values>...}}), lambda_(std::move(lambda)) {}

    bool call(Runtime& runtime, const Instance* self, const Arguments& arguments) const override {
        if constexpr (kIsCondition) {
            return invoke(lambda_, runtime, self, arguments);
        } else {
            invoke(lambda_, runtime, self, arguments);
            return true;
        }
    }

    void callForBatch([[maybe_unused]] const InstanceSource& of, [[maybe_unused]] const Batch& batch,
                      [[maybe_unused]] const double* const* lanes) const override {
        if constexpr (kTakesBatches && !kIsCondition) {
            if (batch.rows != nullptr) {
                for (size_t lane = 0; lane < batch.count; ++lane)
                    lambda_(of.at(batch.rows[lane]), fromNumber<Values>(lanes[Index][lane])...);
                return;
            }
            // Counted as the rows are, so that the compiler can see that they are neighbours.
            const Instance first = of.at(batch.firstRow);
            const auto count = static_cast<Row>(std::min(batch.count, kBatchSize));
            for (Row lane = 0; lane < count; ++lane)
                lambda_(Instance{first.table, rowInMember(first.row) + lane, first.base},
                        fromNumber<Values>(lanes[Index][lane])...);
        }
    }

private:
    Lambda lambda_;
};

template <class... Values, class Lambda>
std::shared_ptr<const Handler> handlerFrom(Lambda lambda) {
    return makeAs<const Handler, LambdaHandler<Lambda, std::index_sequence_for<Values...>, Values...>>(
        std::move(lambda));
}

// An action is skipped, with a warning, for an instance whose number or angle is not a usable measure. A condition gets
// any number, NaN too.
CompiledInstruction handlerStep(std::shared_ptr<const Handler> handler, const InstructionBinding& binding);

} // namespace topple
