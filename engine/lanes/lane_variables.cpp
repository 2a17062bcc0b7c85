// The variables of a LanePlan.
#include "engine/lanes/lane_nodes.h"
#include "engine/lanes/lane_plan.h"

namespace topple {

NumberPtr LanePlan::variable(size_t index) {
    if (!scope_.assigned.contains(index)) {
        readFromOutside_.insert(index);
        return nullptr;
    }
    const Held& held = held_.at(index);
    NumberPtr node = registerLanes(held.value);
    if (held.isOwnUid)
        ownUids_.push_back(node);
    return node;
}

void LanePlan::addToSum(size_t variable, const NumberPtr& amount) {
    NumberPtr value = number(amount);
    std::vector<LaneSum>& sums = program_.sums;
    const auto known =
        std::find_if(sums.begin(), sums.end(), [&](const LaneSum& each) { return each.variable == variable; });
    LaneSum& sum = known != sums.end() ? *known : sums.emplace_back(LaneSum{variable});
    addAssignment(sum.amounts.emplace_back(newRegister()), std::move(value));
}

void LanePlan::assign(size_t variable, const NumberPtr& value) {
    if (!calls_.empty() && calls_.back().isInExpression && !calls_.back().variables.contains(variable))
        refuse();
    if (const NumberPtr amount = scope_.assigned.contains(variable) ? nullptr : value->amountAddedTo(variable))
        return addToSum(variable, amount);
    NumberPtr lanes = number(value);
    if (!held_.contains(variable))
        held_[variable] = {newRegister(), newRegister()};
    Held& held = held_[variable];
    held.isOwnUid = false;
    addAssignment(held.value, std::move(lanes));
    if (scope_.assigned.insert(variable).second)
        addAssignment(held.isAssigned.value(), constantNumber(1));
}

} // namespace topple
