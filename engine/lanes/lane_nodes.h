#pragma once

#include "engine/events/handler.h"
#include "engine/lanes/lane_program.h"

#include <stdexcept>

// Expressions that exist only in a LaneProgram.
namespace topple {

// `compute` is as NumberNode::values.
template <class Compute>
NumberPtr laneNumber(Compute compute) {
    struct Made final : NumberNode {
        explicit Made(Compute body) : NumberNode(Dependence::Instance), body(std::move(body)) {}
        double value(Runtime& /*runtime*/) const override { throw std::logic_error("A lane's value needs its batch."); }
        const double* values(Runtime& runtime, const Batch& batch, Lanes& buffer) const override {
            return body(runtime, batch, buffer);
        }
        Compute body;
    };
    return makeAs<const NumberNode, Made>(std::move(compute));
}

NumberPtr registerLanes(Register source);
// Calls `compute` for each lane's instance.
NumberPtr instanceLanes(InstanceSource self, std::vector<Operand> arguments,
                        std::function<double(Runtime&, const Instance&, const Arguments&)> compute);

} // namespace topple
