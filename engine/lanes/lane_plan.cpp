// The events and the instances of a LanePlan.
#include "engine/lanes/lane_plan.h"

#include "engine/events/function_nodes.h"
#include "engine/lanes/lane_nodes.h"

namespace topple {
namespace {

struct Refusal {};

// Functions are copied in wherever they are called, which could grow without end.
constexpr size_t kMostLaneSteps = 2000;
constexpr size_t kMostRegisters = 200;
constexpr size_t kDeepestInLanes = 48; // Of operands and blocks together, each of which has buffers on the stack.

bool isUnobserved(const Runtime& runtime) {
    return runtime.observer == nullptr;
}

bool isFollowedByElse(std::vector<Block>::const_iterator block, std::vector<Block>::const_iterator end) {
    const auto next = std::find_if(block + 1, end, [](const Block& each) {
        return each.role == Block::Role::Event || each.role == Block::Role::Else;
    });
    return next != end && next->role == Block::Role::Else;
}

} // namespace

void LanePlan::refuse() {
    throw Refusal();
}

template <class Fill>
std::shared_ptr<const LaneProgram> LanePlan::finished(Fill fill) {
    try {
        fill();
    } catch (const Refusal&) {
        return nullptr;
    }
    for (const auto& [variable, held] : held_)
        program_.assignments.push_back({variable, held.value, held.isAssigned.value()});
    const auto isSeenByOthers = [&](const auto& change) { return readFromOutside_.contains(change.variable); };
    const auto isAlsoSet = [&](const LaneSum& sum) { return held_.contains(sum.variable); };
    if (std::any_of(program_.assignments.begin(), program_.assignments.end(), isSeenByOthers) ||
        std::any_of(program_.sums.begin(), program_.sums.end(), isSeenByOthers) ||
        std::any_of(program_.sums.begin(), program_.sums.end(), isAlsoSet))
        return nullptr;
    return std::make_shared<const LaneProgram>(std::move(program_));
}

std::shared_ptr<const LaneProgram> LanePlan::ofStep(Runtime& runtime, const Step& step, Pickable own) {
    LanePlan plan(runtime, own);
    plan.source_ = step.source.get();
    return plan.finished([&] { step.planLanes(plan); });
}

std::shared_ptr<const LaneProgram> LanePlan::ofLoop(Runtime& runtime, const RestOfEvent& rest,
                                                    std::optional<Pickable> own, std::string name) {
    LanePlan plan(runtime, own);
    plan.source_ = runtime.runningStep;
    plan.loopName_ = std::move(name);
    plan.require(isUnobserved);
    return plan.finished([&] { plan.addEvent(rest.block(), rest.firstStep(), std::nullopt); });
}

NumberPtr LanePlan::number(const NumberPtr& node) {
    if (!node)
        refuse();
    // Within one step, nothing that is the same for all its instances can change.
    if (node->dependence() == Dependence::Nothing || (!loopName_ && calls_.empty() && !node->varies()))
        return node;
    descend();
    NumberPtr changed = node->forLanes(*this);
    --depth_;
    return changed ? changed : node;
}

std::vector<Operand> LanePlan::numbers(const std::vector<Operand>& operands) {
    std::vector<Operand> changed;
    changed.reserve(operands.size());
    for (const Operand& operand : operands)
        changed.push_back({number(operand.number)});
    return changed;
}

bool LanePlan::isOwn(Pickable type) const {
    return own_ && world().arePickedTogether(*own_, type);
}

void LanePlan::requireOwn(const InstanceSource& source) const {
    if (!scope_.hasOwnPicked || !isOwn(source.type) || source.index)
        refuse();
}

void LanePlan::requireOther(Pickable type) {
    if (scope_.narrowed.contains(type))
        refuse();
    for (const Table* member : world().roster(type).members)
        if (own_ && (isOwn(member->blueprint().type) || world().isA(member->blueprint().type, *own_)))
            refuse();
    // A step pairs its instances with those of another object.
    if (!loopName_ && calls_.empty())
        require([type](const Runtime& runtime) { return runtime.picks.of(type).count <= 1; });
}

void LanePlan::narrowOther(Pickable type) {
    scope_.narrowed.insert(type);
    for (const Table* member : world().roster(type).members)
        scope_.narrowed.insert(member->blueprint().partners.begin(), member->blueprint().partners.end());
}

NumberPtr LanePlan::column(const InstanceSource& source, size_t column) {
    if (!isOwn(source.type) && !source.index) {
        requireOther(source.type);
        return computedNumber(Dependence::GameState, [node = readColumn(source, ValueType::Number, column).number](
                                                         Runtime& runtime) { return node->value(runtime); });
    }
    requireOwn(source);
    NumberPtr node = laneNumber([source, column](Runtime& /*runtime*/, const Batch& batch, Lanes& buffer) {
        return source.read(column, batch, buffer);
    });
    if (source.type == own_ && source.members.front().base.numbers + column == static_cast<size_t>(Column::Uid))
        ownUids_.push_back(node);
    return node;
}

bool LanePlan::isOwnUid(const NumberPtr& node) const {
    return std::find(ownUids_.begin(), ownUids_.end(), node) != ownUids_.end();
}

void LanePlan::pickByUid(Pickable type, const NumberPtr& uid) {
    if (type != own_ || !isOwnUid(number(uid)))
        refuse();
    scope_.hasOwnPicked = true;
}

NumberPtr LanePlan::loopIndex(const TextPtr& name) {
    if (name && name->dependence() != Dependence::Nothing)
        refuse();
    if (!loopName_ || (name && !sameName(name->value(runtime_), *loopName_)))
        return nullptr;
    if (!program_.loopIndex)
        program_.loopIndex = newRegister();
    return registerLanes(*program_.loopIndex);
}

void LanePlan::descend() {
    if (++depth_ > kDeepestInLanes)
        refuse();
}

Register LanePlan::newRegister() {
    if (program_.registerCount == kMostRegisters)
        refuse();
    return program_.registerCount++;
}

void LanePlan::add(LaneStep step) {
    if (++stepCount_ > kMostLaneSteps)
        refuse();
    step.source = source_;
    steps_->push_back(std::move(step));
}

void LanePlan::keepWhere(NumberPtr test, bool isInverted) {
    add({.kind = LaneStep::Kind::Keep, .value = std::move(test), .isInverted = isInverted});
}

void LanePlan::act(LaneAction action) {
    if (!calls_.empty() && calls_.back().isInExpression)
        refuse();
    add({.kind = LaneStep::Kind::Act, .act = std::move(action)});
}

void LanePlan::addAssignment(Register target, NumberPtr value) {
    add({.kind = LaneStep::Kind::Assign, .value = std::move(value), .target = target});
}

template <class Fill>
LaneStep LanePlan::blockOf(Fill fill) {
    LaneStep block;
    Scope outer = scope_;
    std::vector<LaneStep>* outerSteps = std::exchange(steps_, &block.steps);
    const StepSource* outerSource = source_;
    descend();
    fill();
    --depth_;
    if (std::none_of(block.steps.begin(), block.steps.end(),
                     [](const LaneStep& each) { return each.kind == LaneStep::Kind::Keep; }))
        outer.assigned = scope_.assigned;
    scope_ = std::move(outer);
    steps_ = outerSteps;
    source_ = outerSource;
    return block;
}

void LanePlan::addEvent(const Block& block, size_t firstStep, std::optional<Register> hasRun) {
    for (size_t index = firstStep;; ++index) {
        if (hasRun && index == block.firstAction)
            addAssignment(*hasRun, constantNumber(1));
        if (index == block.instructions.size())
            break;
        const CompiledInstruction& instruction = block.instructions[index];
        if (!instruction.step)
            refuse();
        source_ = &instruction.source();
        instruction.step->planLanes(*this);
    }
    addSubEvents(block.children);
}

void LanePlan::addSubEvents(const std::vector<Block>& blocks) {
    std::optional<Register> chain;
    for (auto block = blocks.begin(); block != blocks.end(); ++block) {
        if (block->role == Block::Role::Include)
            refuse();
        const bool isElse = block->role == Block::Role::Else;
        const bool leadsOn = (isElse || block->role == Block::Role::Event) && isFollowedByElse(block, blocks.end());
        if (isElse ? !chain : leadsOn)
            addAssignment(chain ? *chain : chain.emplace(newRegister()), constantNumber(0));
        add(blockOf([&] {
            if (!calls_.empty() && calls_.back().mayHaveReturned)
                keepWhere(registerLanes(calls_.back().hasReturned), true);
            if (isElse)
                keepWhere(registerLanes(*chain), true);
            addEvent(*block, 0, leadsOn ? chain : std::nullopt);
        }));
    }
}

std::pair<LaneStep, Register> LanePlan::planCall(size_t function, const std::vector<Operand>& arguments,
                                                 bool isInExpression) {
    if (std::any_of(calls_.begin(), calls_.end(), [&](const Call& each) { return each.function == function; }))
        refuse();
    require(isUnobserved);
    const CompiledFunction& called = runtime_.program->functions[function];
    const std::vector<Operand> values = numbers(arguments);
    Call call{function,      {},    newRegister(),
              newRegister(), false, isInExpression || (!calls_.empty() && calls_.back().isInExpression)};
    const auto declare = [&](VariableSlot slot, NumberPtr value) {
        if (slot.type != ValueType::Number || held_.contains(slot.index))
            refuse();
        if (slot.isFlag)
            value = pureFunction([](double each) { return isTrue(each) ? 1.0 : 0.0; }, {{value}});
        held_[slot.index] = {.value = newRegister(), .isOwnUid = isOwnUid(value)};
        addAssignment(held_[slot.index].value, std::move(value));
        call.variables.insert(slot.index);
    };
    LaneStep block = blockOf([&] {
        // The arguments are worked out with the caller's picks.
        for (size_t index = 0; index < values.size(); ++index)
            declare(called.parameters[index], values[index].number);
        for (const VariableSlot local : called.locals)
            if (!call.variables.contains(local.index))
                declare(local, constantNumber(0));
        addAssignment(call.result, constantNumber(0));
        addAssignment(call.hasReturned, constantNumber(0));
        add(blockOf([&] {
            // A step has all of its instances picked, and so would the function.
            scope_.hasOwnPicked = scope_.hasOwnPicked && called.copiesPicks && (loopName_ || !calls_.empty());
            if (!called.copiesPicks)
                scope_.narrowed.clear();
            scope_.assigned.insert(call.variables.begin(), call.variables.end());
            calls_.push_back(call);
            if (called.block)
                addEvent(*called.block, 0, std::nullopt);
            calls_.pop_back();
        }));
        steps_->back().picksAll = !called.copiesPicks;
    });
    for (const size_t variable : call.variables) {
        held_.erase(variable);
        scope_.assigned.erase(variable);
    }
    return {std::move(block), call.result};
}

void LanePlan::call(size_t function, const std::vector<Operand>& arguments) {
    add(planCall(function, arguments, false).first);
}

NumberPtr LanePlan::resultOfCall(size_t function, const std::vector<Operand>& arguments) {
    auto planned = planCall(function, arguments, true);
    return laneNumber([block = std::move(planned.first),
                       result = registerLanes(planned.second)](Runtime& runtime, const Batch& batch, Lanes& buffer) {
        runLaneBlock(runtime, block, batch);
        return result->values(runtime, batch, buffer);
    });
}

void LanePlan::setResult(const NumberPtr& result, bool leaves) {
    if (calls_.empty())
        refuse();
    NumberPtr value = number(result);
    addAssignment(calls_.back().result, std::move(value));
    if (!leaves)
        return;
    addAssignment(calls_.back().hasReturned, constantNumber(1));
    calls_.back().mayHaveReturned = true;
    keepWhere(constantNumber(0), false);
}

} // namespace topple
