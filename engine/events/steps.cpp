#include "engine/events/steps.h"

#include "engine/events/function_nodes.h"
#include "engine/lanes/lane_plan.h"

namespace topple {
namespace {

[[gnu::noinline]] bool filterInBatches(Runtime& runtime, Pickable type, const NumberNode& test, bool isInverted) {
    const Pick pick = runtime.picks.of(type);
    const size_t offset = runtime.picks.reserve(pick.count);
    Row* kept = runtime.picks.list(offset);
    size_t count = 0;
    forEachBatch(runtime, type, pick, [&](const Batch& batch) {
        Lanes buffer;
        Survivors room;
        const Batch passed = keepWhere(batch, test.values(runtime, batch, buffer), isInverted, room);
        for (size_t lane = 0; lane < passed.count; ++lane)
            kept[count++] = passed.row(lane);
    });
    runtime.picks.setList(type, offset, count);
    return count > 0;
}

NumberPtr numberFor(VariableSlot slot, Operand value) {
    NumberPtr number = asNumber(std::move(value));
    return slot.isFlag ? pureFunction([](double each) { return isTrue(each) ? 1.0 : 0.0; }, {{std::move(number)}})
                       : number;
}

template <class Assign>
void assignOneByOne(Runtime& runtime, const Pick& pick, Assign assign) {
    for (runtime.cursor = 0; runtime.cursor < pick.count; ++runtime.cursor)
        assign(runtime.picks.rowAt(pick, runtime.cursor));
}

[[gnu::noinline]] void assignBatch(Runtime& runtime, const Batch& batch, const InstanceSource& target,
                                   const NumberNode& number) {
    Lanes buffer;
    target.write(batch, number.values(runtime, batch, buffer));
}

class PassOrFailStep final : public Step {
public:
    PassOrFailStep(NumberPtr test, bool isInverted) : test_(std::move(test)), isInverted_(isInverted) {}

    bool run(Runtime& runtime) const override { return isTrue(test_.value(runtime)) != isInverted_; }
    void planLanes(LanePlan& plan) const override { plan.keepWhere(plan.number(test_.node()), isInverted_); }
    bool keepsPlaces(const Runtime& /*runtime*/) const override {
        return test_.node()->dependence() < Dependence::Order;
    }

private:
    QuickNumber test_;
    bool isInverted_;
};

class FilterStep final : public Step {
public:
    FilterStep(Pickable type, NumberPtr test, bool isInverted)
        : type_(type), isInverted_(isInverted), test_(std::move(test)) {}

    bool run(Runtime& runtime) const override {
        const Pick pick = runtime.picks.of(type_);
        runtime.spend(pick.count);
        if (pick.count >= kFewestLanes) {
            const Dependence dependence = test_.node()->dependence();
            if (suitsLanes(runtime, pick, dependence) && lanes_.runStep(runtime, *this, type_))
                return runtime.picks.of(type_).count > 0;
            if (suitsBatches(runtime, pick, dependence))
                return filterInBatches(runtime, type_, *test_.node(), isInverted_);
        }
        return runtime.picks.narrow(type_, [&](size_t position, Row /*row*/) {
            runtime.cursor = position;
            return isTrue(test_.value(runtime)) != isInverted_;
        });
    }

    void planLanes(LanePlan& plan) const override {
        plan.requireOwn({type_});
        plan.keepWhere(plan.number(test_.node()), isInverted_);
    }
    bool keepsPlaces(const Runtime& /*runtime*/) const override {
        return test_.node()->dependence() < Dependence::Order;
    }

private:
    Pickable type_;
    bool isInverted_;
    QuickNumber test_;
    LazyLanes lanes_;
};

class AssignVariableStep final : public Step {
public:
    AssignVariableStep(size_t variable, NumberPtr number) : variable_(variable), number_(std::move(number)) {}

    bool run(Runtime& runtime) const override {
        runtime.state.numbers[variable_] = number_.value(runtime);
        return true;
    }
    void planLanes(LanePlan& plan) const override { plan.assign(variable_, number_.node()); }
    bool keepsPlaces(const Runtime& /*runtime*/) const override {
        return number_.node()->dependence() < Dependence::Order;
    }

private:
    size_t variable_;
    QuickNumber number_;
};

class AssignColumnStep final : public Step {
public:
    AssignColumnStep(InstanceSource target, NumberPtr number)
        : dependence_(number->dependence()), target_(std::move(target)), number_(std::move(number)) {}

    bool run(Runtime& runtime) const override {
        const Pick pick = runtime.picks.of(target_.type);
        runtime.spend(pick.count);
        if (suitsLanes(runtime, pick, dependence_) && lanes_.runStep(runtime, *this, target_.type))
            return true;
        if (suitsBatches(runtime, pick, dependence_))
            forEachBatch(runtime, target_.type, pick,
                         [&](const Batch& batch) { assignBatch(runtime, batch, target_, *number_.node()); });
        else
            assignOneByOne(runtime, pick, [&](Row row) { target_.at(row)[NumberField{}] = number_.value(runtime); });
        return true;
    }

    void planLanes(LanePlan& plan) const override {
        plan.requireOwn(target_);
        plan.act([this, number = plan.number(number_.node())](Runtime& runtime, const Batch& batch) {
            assignBatch(runtime, batch, target_, *number);
        });
    }
    bool keepsPlaces(const Runtime& /*runtime*/) const override { return dependence_ < Dependence::Order; }

private:
    Dependence dependence_;
    InstanceSource target_;
    QuickNumber number_;
    LazyLanes lanes_;
};

// Follows the order of the Comparison parameter's choices.
constexpr std::array kComparisons{Operator::Equal,       Operator::NotEqual, Operator::Less,
                                  Operator::LessOrEqual, Operator::Greater,  Operator::GreaterOrEqual};

} // namespace

void warnOfUnusableMeasure(Runtime& runtime, const Table* table) {
    if (table != nullptr)
        runtime.warn(
            TR("Engine",
               "{0} was given a number that is infinite, far too large or not a number at all. It was ignored."),
            table->blueprint().object.name);
    else
        runtime.warn(TR("Engine", "A number is infinite, far too large or not a number at all. It was ignored."));
}

void Step::planLanes(LanePlan& /*plan*/) const {
    LanePlan::refuse();
}

CompiledInstruction testStep(NumberPtr test, bool isInverted) {
    return {.step = makeAs<Step, PassOrFailStep>(std::move(test), isInverted)};
}

CompiledInstruction filterStep(Pickable type, NumberPtr test, bool isInverted) {
    return {.step = makeAs<Step, FilterStep>(type, std::move(test), isInverted)};
}

CompiledInstruction assignVariableStep(VariableSlot slot, Operand value) {
    const size_t index = slot.index;
    if (slot.type == ValueType::Text)
        return stepFrom([index, text = asText(std::move(value), Rounding::None)](Runtime& runtime) {
            runtime.state.texts[index] = text->value(runtime);
        });
    return {.step = makeAs<Step, AssignVariableStep>(index, numberFor(slot, std::move(value)))};
}

CompiledInstruction assignColumnStep(const BoundArgument& variable, Operand value) {
    if (variable.variable.type == ValueType::Text) {
        return stepFrom([target = variable.column, text = asText(std::move(value), Rounding::None)](Runtime& runtime) {
            const Pick pick = runtime.picks.of(target.type);
            runtime.spend(pick.count);
            assignOneByOne(runtime, pick, [&](Row row) { target.at(row)[TextField{}] = text->value(runtime); });
        });
    }
    return {.step = makeAs<Step, AssignColumnStep>(variable.column, numberFor(variable.variable, std::move(value)))};
}

NumberPtr compared(const Operand& left, const NumberPtr& op, const Operand& right) {
    if (const auto constant = constantValueOf(*op))
        return binary(kComparisons[static_cast<size_t>(*constant)], left, right).number;
    std::array<NumberPtr, kComparisons.size()> all;
    for (size_t index = 0; index < all.size(); ++index)
        all[index] = binary(kComparisons[index], left, right).number;
    return computedNumber(dependenceOf({left, {op}, right}), [all, op](Runtime& runtime) {
        return all[static_cast<size_t>(op->value(runtime))]->value(runtime);
    });
}

} // namespace topple
