#include "engine/events/handler.h"

#include "engine/events/steps.h"
#include "engine/lanes/lane_nodes.h"
#include "engine/lanes/lane_plan.h"
#include "engine/vector_loop.h"

namespace topple {

namespace {

TOPPLE_VECTOR_LOOP bool areUsableMeasures(const double* numbers, size_t count) {
    std::uint64_t unusable = 0;
    for (size_t lane = 0; lane < count; ++lane)
        unusable |= static_cast<std::uint64_t>(!isUsableMeasure(numbers[lane]));
    return unusable == 0;
}

class HandlerStep final : public Step {
public:
    HandlerStep(std::shared_ptr<const Handler> handler, const InstructionBinding& binding)
        : handler_(std::move(handler)), self_(binding.self), isInverted_(binding.isInverted) {
        for (const BoundArgument& argument : binding.arguments) {
            const Node& node = argument.value.node();
            inputs_.push_back({argument.value, node.varies(), argument.isMeasure && !handler_->form.isCondition});
            dependence_ = std::max(dependence_, node.dependence());
        }
    }

    bool run(Runtime& runtime) const override {
        Arguments arguments;
        if (handler_->form.runsOnce)
            return handle(runtime, arguments, nullptr, 0);
        const Pick pick = runtime.picks.of(self_.type);
        runtime.spend(pick.count);
        if (handler_->form.keepsToItsRow && suitsLanes(runtime, pick, dependence_) &&
            lanes_.runStep(runtime, *this, self_.type))
            return !handler_->form.isCondition || runtime.picks.of(self_.type).count > 0;
        if (handler_->form.isCondition) {
            return runtime.picks.narrow(self_.type, [&](size_t position, Row row) {
                const Instance self = self_.at(row);
                return handle(runtime, arguments, &self, position);
            });
        }
        if (handler_->form.keepsToItsRow && suitsBatches(runtime, pick, dependence_)) {
            forEachBatch(runtime, self_.type, pick, [&](const Batch& batch) { actOnBatch(runtime, batch); });
            return true;
        }
        for (size_t position = 0; position < pick.count; ++position) {
            const Instance self = self_.at(runtime.picks.rowAt(pick, position));
            handle(runtime, arguments, &self, position);
        }
        return true;
    }

    void planLanes(LanePlan& plan) const override {
        if (!handler_->form.keepsToItsRow)
            LanePlan::refuse();
        plan.requireOwn(self_);
        const auto copy = std::make_shared<HandlerStep>(*this);
        std::vector<Operand> operands;
        for (Input& input : copy->inputs_) {
            input.operand = operands.emplace_back(Operand{plan.number(input.operand.number)});
            input.varies = input.operand.number->varies();
        }
        if (!handler_->form.isCondition)
            return plan.act([copy](Runtime& runtime, const Batch& batch) { copy->actOnBatch(runtime, batch); });
        plan.keepWhere(
            instanceLanes(self_, std::move(operands),
                          [handler = handler_](Runtime& runtime, const Instance& self, const Arguments& arguments) {
                              return handler->call(runtime, &self, arguments) ? 1.0 : 0.0;
                          }),
            isInverted_);
    }

private:
    struct Input {
        Operand operand;
        bool varies = false;
        bool mustBeUsable = false;
    };

    bool handle(Runtime& runtime, Arguments& arguments, const Instance* self, size_t position) const {
        runtime.cursor = position;
        // What does not depend on the instance is worked out once, before any of them has changed it.
        for (size_t index = 0; index < inputs_.size(); ++index)
            if (position == 0 || inputs_[index].varies)
                arguments.workOut(index, inputs_[index].operand, handler_->form.isNumeric[index], runtime);
        return callIfUsable(runtime, arguments, self);
    }

    bool callIfUsable(Runtime& runtime, const Arguments& arguments, const Instance* self) const {
        for (size_t index = 0; index < inputs_.size(); ++index) {
            if (inputs_[index].mustBeUsable && !isUsableMeasure(arguments.numbers[index])) [[unlikely]] {
                warnOfUnusableMeasure(runtime, self != nullptr ? &self->table : nullptr);
                return true;
            }
        }
        return handler_->call(runtime, self, arguments) != isInverted_;
    }

    // Not inlined, so that its buffers are on the stack only while they are needed.
    [[gnu::noinline]] void actOnBatch(Runtime& runtime, const Batch& batch) const {
        std::array<Lanes, Arguments::kMost> buffers;
        std::array<const double*, Arguments::kMost> lanes{};
        bool areUsable = true;
        for (size_t index = 0; index < inputs_.size(); ++index) {
            const double* values = lanes[index] = inputs_[index].operand.number->values(runtime, batch, buffers[index]);
            if (inputs_[index].mustBeUsable)
                areUsable = areUsable && areUsableMeasures(values, inputs_[index].varies ? batch.count : 1);
        }
        if (areUsable)
            return handler_->callForBatch(self_, batch, lanes.data());
        Arguments arguments;
        for (size_t lane = 0; lane < batch.count; ++lane) {
            for (size_t index = 0; index < inputs_.size(); ++index)
                arguments.numbers[index] = lanes[index][lane];
            const Instance self = self_.at(batch.row(lane));
            callIfUsable(runtime, arguments, &self);
        }
    }

    std::shared_ptr<const Handler> handler_;
    InstanceSource self_;
    bool isInverted_;
    std::vector<Input> inputs_;
    Dependence dependence_ = Dependence::Nothing;
    LazyLanes lanes_;
};

} // namespace

CompiledInstruction handlerStep(std::shared_ptr<const Handler> handler, const InstructionBinding& binding) {
    return {.step = makeAs<Step, HandlerStep>(std::move(handler), binding)};
}

} // namespace topple
