#include "engine/events/declare.h"
#include "engine/objects/common_parts.h"

namespace topple {
namespace {

template <class Visit>
void forEachPlacedRow(Runtime& runtime, Visit visit) {
    for (Table& table : runtime.world.tables()) {
        if (!table.blueprint().isPlaced())
            continue;
        runtime.spend(1 + table.size() / 4);
        for (Row row = 0; row < table.size(); ++row)
            visit(Instance{table, row, {}});
    }
}

void spreadDepths(Runtime& runtime) {
    std::vector<double*> depths;
    forEachPlacedRow(runtime, [&](Instance each) { depths.push_back(&each[Column::Depth]); });
    runtime.spend(10 * depths.size());
    std::stable_sort(depths.begin(), depths.end(), [](const double* a, const double* b) { return *a < *b; });
    for (double* depth : depths)
        *depth = runtime.world.frontDepth();
}

// Halfway to the next instance on that side. Nothing once there is no number left between the two.
std::optional<double> depthBeside(Runtime& runtime, Instance self, Instance other, bool isInFront) {
    const double side = isInFront ? 1 : -1;
    const double from = other[Column::Depth] * side;
    double next = HUGE_VAL;
    forEachPlacedRow(runtime, [&](Instance each) {
        if (const double depth = each[Column::Depth] * side; depth > from && depth < next && each.uid() != self.uid())
            next = depth;
    });
    if (next == HUGE_VAL)
        return isInFront ? runtime.world.frontDepth() : runtime.world.backDepth();
    const double middle = (from + next) / 2;
    return middle > from && middle < next ? std::optional(middle * side) : std::nullopt;
}

void moveBeside(Runtime& runtime, Instance self, Instance other, bool isInFront) {
    std::optional<double> depth = depthBeside(runtime, self, other, isInFront);
    if (!depth) {
        spreadDepths(runtime);
        depth = depthBeside(runtime, self, other, isInFront);
    }
    self[Column::Layer] = other[Column::Layer];
    self[Column::Depth] = depth.value();
}

size_t countBehind(Runtime& runtime, Instance self) {
    size_t count = 0;
    forEachPlacedRow(runtime, [&](Instance each) {
        if (each[Column::Layer] == self[Column::Layer] && each[Column::Depth] < self[Column::Depth])
            ++count;
    });
    return count;
}

CompiledInstruction compilePickByOrder(const InstructionBinding& binding) {
    return stepFrom([self = binding.self, which = binding.number(0)](Runtime& runtime) {
        const double sign = which->value(runtime) == 0 ? -1 : 1;
        return pickLeast(runtime, self.type, [&](Row row) {
            const Instance each = self.at(row);
            return std::optional(
                std::array{sign * each[Column::Layer], sign * each[Column::Elevation], sign * each[Column::Depth]});
        });
    });
}

void declareLayerOfInstance(KindBuilder& kind) {
    kind.expression("LayerName", TR("Objects", "The name of the layer that it is on."),
                    [](InstanceInGame self) { return self.runtime.world.layers()[self.layer()].name; });
    kind.fieldExpression("LayerNumber", TR("Objects", "The number of its layer, from 0 for the one at the back."),
                         Column::Layer);
    kind.condition({"is-on-layer", TR("Objects", "Is on layer"), TR("Objects", "Is on layer {layer}"),
                    TR("Objects", "Keeps the instances that are on this layer.")},
                   Parameters(parameter::chosenLayer()),
                   [](Instance self, OptionalIndex layer) { return layer == self.layer(); });
    kind.action({"move-to-layer", TR("Objects", "Move to layer"), TR("Objects", "Move to layer {layer}"),
                 TR("Objects", "Puts it at the front of another layer.")},
                Parameters(parameter::chosenLayer()), [](Runtime& runtime, Instance self, OptionalIndex layer) {
                    if (layer && *layer != self.layer()) {
                        self[Column::Layer] = static_cast<double>(*layer);
                        self[Column::Depth] = runtime.world.frontDepth();
                    }
                });
}

void declareOrderInLayer(KindBuilder& kind) {
    kind.expression("ZIndex",
                    TR("Objects", "Its place in the order of its layer, from 0 at the back, whatever its elevation."),
                    [](InstanceInGame self) { return countBehind(self.runtime, self); });
    kind.custom(InstructionRole::Pick,
                {"pick-by-order", TR("Objects", "Pick top or bottom"), TR("Objects", "Pick the one at the {which}"),
                 TR("Objects", "Keeps only the instance that is drawn over the others, or the one under them.")},
                Parameters(parameter::choice("which", TR("Objects", "Which"),
                                             {{"top", TR("Objects", "top")}, {"bottom", TR("Objects", "bottom")}})),
                compilePickByOrder);
    kind.action({"move-to-front", TR("Objects", "Move to front"), TR("Objects", "Move to the front of its layer"),
                 TR("Objects", "Draws it over everything else on its layer.")},
                Parameters(),
                [](Runtime& runtime, Instance self) { self[Column::Depth] = runtime.world.frontDepth(); });
    kind.action({"move-to-back", TR("Objects", "Move to back"), TR("Objects", "Move to the back of its layer"),
                 TR("Objects", "Draws it under everything else on its layer.")},
                Parameters(), [](Runtime& runtime, Instance self) { self[Column::Depth] = runtime.world.backDepth(); });
    kind.action(
        {"move-beside-object", TR("Objects", "Move in front of or behind another object"),
         TR("Objects", "Move {where} {object}"),
         TR("Objects", "Puts it on the other's layer, and draws it just over or just under that one.")},
        Parameters(parameter::choice("where", TR("Objects", "Where"),
                                     {{"front", TR("Objects", "in front of")}, {"behind", TR("Objects", "behind")}}),
                   parameter::object()),
        [](Runtime& runtime, Instance self, size_t where, Pickable object) {
            const std::optional<Instance> other = runtime.partnerOrFirst(self, object);
            if (other && other->table.blueprint().isPlaced() && other->uid() != self.uid())
                moveBeside(runtime, self, *other, where == 0);
        });
}

void declareElevation(KindBuilder& kind) {
    const Phrase label = TR("Objects", "Elevation");
    const Phrase help = TR("Objects", "Within a layer, a higher one is always drawn in front of a lower one.");
    kind.property({.id = "elevation", .label = label, .help = help, .fallback = 0});
    kind.fieldExpression("Elevation", help, Column::Elevation);
    kind.comparison({"compare-elevation", TR("Objects", "Compare elevation"),
                     TR("Objects", "Elevation is {op} {value}"),
                     TR("Objects", "Keeps the instances whose elevation passes the test.")},
                    "Elevation");
    kind.action({"set-elevation", TR("Objects", "Set elevation"), TR("Objects", "Set elevation to {elevation}"), help},
                Parameters(parameter::number("elevation", label)),
                [](Instance self, double elevation) { self[Column::Elevation] = elevation; });
}

} // namespace

void declareStacking(KindBuilder& kind) {
    kind.category(TR("Objects", "Layer and order"));
    declareOrderInLayer(kind);
    declareLayerOfInstance(kind);
    declareElevation(kind);
}

} // namespace topple
