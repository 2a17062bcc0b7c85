#pragma once

#include "engine/events/steps.h"

#include <tuple>

namespace topple {

// A layer, choice or layout, by its index. None when a name led nowhere, or no layer was named.
using OptionalIndex = std::optional<size_t>;

// An element or an image point, as events give it.
using NumberOrName = std::variant<double, std::string>;

template <class Value>
Value fromNumber(double number) {
    if constexpr (std::is_same_v<Value, double>)
        return number;
    else if constexpr (std::is_same_v<Value, bool>)
        return isTrue(number);
    else if constexpr (std::is_same_v<Value, OptionalIndex>)
        return number >= 0 ? OptionalIndex(static_cast<size_t>(number)) : std::nullopt;
    else
        return static_cast<Value>(static_cast<std::int64_t>(number));
}

template <class Value>
Value argumentValue(const BoundArgument& argument, Runtime& runtime) {
    if constexpr (std::is_same_v<Value, std::string>)
        return argument.value.text->value(runtime);
    else if constexpr (std::is_same_v<Value, NumberOrName>)
        return argument.value.text ? Value(argument.value.text->value(runtime))
                                   : Value(argument.value.number->value(runtime));
    else
        return fromNumber<Value>(argument.value.number->value(runtime));
}

// Runs a C++ handler as a condition (if it returns bool) or an action. Its first parameters say how:
//   (Runtime&, values...)            once, however many instances are picked;
//   (Instance, values...)            for each picked instance, in batches, since it can touch only its own row;
//   (Runtime&, Instance, values...)  for each picked instance, strictly one at a time.
template <class Handler, class... Values>
class HandlerStep final : public Step {
public:
    HandlerStep(Handler handler, const InstructionBinding& binding)
        : handler_(std::move(handler)),
          self_(binding.self),
          isInverted_(binding.isInverted),
          arguments_(binding.arguments) {
        for (const BoundArgument& argument : arguments_)
            dependence_ = std::max(dependence_, argument.value.node().dependence());
    }

    bool run(Runtime& runtime) const override { return run(runtime, std::index_sequence_for<Values...>()); }

private:
    static constexpr bool kRunsOnce = std::is_invocable_v<Handler, Runtime&, Values...>;
    static constexpr bool kKeepsToItsRow = std::is_invocable_v<Handler, Instance, Values...>;
    static_assert(kRunsOnce || kKeepsToItsRow || std::is_invocable_v<Handler, Runtime&, Instance, Values...>,
                  "The handler does not take the declared parameters.");

    auto call([[maybe_unused]] Runtime& runtime, [[maybe_unused]] Table* table, [[maybe_unused]] Row row,
              const Values&... values) const {
        if constexpr (kRunsOnce)
            return handler_(runtime, values...);
        else if constexpr (kKeepsToItsRow)
            return handler_(Instance{*table, row, self_.base}, values...);
        else
            return handler_(runtime, Instance{*table, row, self_.base}, values...);
    }

    template <class Value>
    static bool isUsable([[maybe_unused]] const Value& value, [[maybe_unused]] const BoundArgument& argument) {
        if constexpr (std::is_same_v<Value, double>)
            return isUsableMeasure(value) || !argument.isMeasure;
        else
            return true;
    }

    // For an action, always true.
    template <size_t... Index>
    bool handle(Runtime& runtime, Table* table, Row row, std::index_sequence<Index...> /*indices*/,
                const Values&... values) const {
        if constexpr (std::is_void_v<decltype(call(runtime, table, row, values...))>) {
            if ((isUsable(values, arguments_[Index]) && ...)) [[likely]]
                call(runtime, table, row, values...);
            else
                warnOfUnusableMeasure(runtime, table);
            return true;
        } else {
            return call(runtime, table, row, values...) != isInverted_;
        }
    }

    template <size_t... Index>
    bool run(Runtime& runtime, std::index_sequence<Index...> indices) const {
        [[maybe_unused]] std::tuple<Values...> values;
        const auto handleOne = [&](Table* table, size_t position, Row row) {
            runtime.cursor = position;
            // What does not depend on the instance is worked out once, before any of them has changed it.
            ((position == 0 || arguments_[Index].value.node().varies()
                  ? void(std::get<Index>(values) = argumentValue<Values>(arguments_[Index], runtime))
                  : void()),
             ...);
            return handle(runtime, table, row, indices, std::get<Index>(values)...);
        };
        if constexpr (kRunsOnce) {
            return handleOne(nullptr, 0, 0);
        } else {
            Table* table = &runtime.world.table(self_.type);
            const Pick pick = runtime.picks.of(self_.type);
            runtime.spend(pick.count);
            if constexpr (!std::is_void_v<decltype(call(runtime, table, 0, std::get<Index>(values)...))>) {
                return runtime.picks.narrow(self_.type,
                                            [&](size_t position, Row row) { return handleOne(table, position, row); });
            } else {
                if constexpr (kKeepsToItsRow && !(std::is_constructible_v<Values, std::string> || ...)) {
                    if (suitsBatches(runtime, pick, dependence_))
                        return actInBatches(runtime, *table, pick, indices);
                }
                for (size_t position = 0; position < pick.count; ++position)
                    handleOne(table, position, runtime.picks.rowAt(pick, position));
                return true;
            }
        }
    }

    template <size_t... Index>
    bool actInBatches(Runtime& runtime, Table& table, const Pick& pick, std::index_sequence<Index...> indices) const {
        forEachBatch(runtime, self_.type, pick, [&](const Batch& batch) {
            [[maybe_unused]] std::array<Lanes, sizeof...(Index)> buffers;
            [[maybe_unused]] const std::array<const double*, sizeof...(Index)> lanes{
                arguments_[Index].value.number->values(runtime, batch, buffers[Index])...};
            for (size_t lane = 0; lane < batch.count; ++lane)
                handle(runtime, &table, batch.row(lane), indices, fromNumber<Values>(lanes[Index][lane])...);
        });
        return true;
    }

    Handler handler_;
    InstanceSource self_;
    bool isInverted_;
    std::vector<BoundArgument> arguments_;
    Dependence dependence_ = Dependence::Nothing;
};

} // namespace topple
