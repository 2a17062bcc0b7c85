#include "engine/lanes/lane_nodes.h"

namespace topple {

NumberPtr registerLanes(Register source) {
    return laneNumber([source](Runtime& runtime, const Batch& batch, Lanes& buffer) -> const double* {
        const Lanes& held = runtime.scratch.registers[source];
        if (batch.origins == nullptr)
            return held.data();
        for (size_t lane = 0; lane < batch.count; ++lane)
            buffer[lane] = held[batch.origins[lane]];
        return buffer.data();
    });
}

NumberPtr instanceLanes(InstanceSource self, std::vector<Operand> arguments,
                        std::function<double(Runtime&, const Instance&, const Arguments&)> compute) {
    return laneNumber([self = std::move(self), operands = std::move(arguments),
                       compute = std::move(compute)](Runtime& runtime, const Batch& batch, Lanes& results) {
        std::array<Lanes, Arguments::kMost> buffers;
        std::array<const double*, Arguments::kMost> lanes{};
        for (size_t index = 0; index < operands.size(); ++index)
            lanes[index] = operands[index].number->values(runtime, batch, buffers[index]);
        Arguments values;
        for (size_t lane = 0; lane < batch.count; ++lane) {
            for (size_t index = 0; index < operands.size(); ++index)
                values.numbers[index] = lanes[index][lane];
            results[lane] = compute(runtime, self.at(batch.row(lane)), values);
        }
        return results.data();
    });
}

} // namespace topple
