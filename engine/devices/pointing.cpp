#include "engine/devices/pointing.h"

#include "engine/events/compile_expression.h"
#include "eventsheets/name_labels.h"

namespace topple {
namespace {

void declareCoordinate(KindBuilder& kind, const PointExpressions& expressions,
                       const PointExpressions::Coordinate& coordinate, double Vec2::* axis) {
    const auto read = [point = expressions.point, axis](Runtime& runtime, double index, double layer) {
        const std::optional<Vec2> found = point(runtime, index);
        if (!found)
            return 0.0;
        const View& view = runtime.world.view();
        return (layer >= 0 ? view.toLayer(static_cast<size_t>(layer), *found) : view.toLayout(*found)).*axis;
    };
    const bool hasIndex = expressions.index.has_value();
    for (const bool hasLayer : {false, true}) {
        ExpressionDescriptor descriptor{coordinate.name, hasLayer ? coordinate.helpOnLayer : coordinate.help};
        if (hasIndex)
            descriptor.parameters.push_back({*expressions.index, ValueType::Number});
        if (hasLayer)
            descriptor.parameters.push_back({name_label::kLayer, ValueType::Any});
        kind.customExpression(std::move(descriptor), [read, hasIndex, hasLayer](const ExpressionBinding& binding) {
            const Operand index = hasIndex ? binding.arguments.front() : Operand{constantNumber(0)};
            const Operand layer{hasLayer ? layerIndex(binding.arguments.back()) : constantNumber(-1)};
            return functionNode(read, {index, layer});
        });
    }
}

} // namespace

bool pickUnder(Runtime& runtime, Pickable type, std::span<const Vec2> points) {
    runtime.spend((1 + 4 * points.size()) * runtime.picks.of(type).count);
    const View& view = runtime.world.view();
    const bool reachesHidden = runtime.world.project().physics.compatibility == Compatibility::Construct;
    return runtime.picks.narrow(type, [&](size_t /*position*/, Row row) {
        const Instance instance = runtime.world.instance(type, row);
        const size_t layer = instance.layer();
        return !points.empty() && instance.table.blueprint().isPlaced() &&
               (reachesHidden ? view.layers[layer].isInteractive : view.layers[layer].takesPointer()) &&
               std::any_of(points.begin(), points.end(),
                           [&](Vec2 point) { return containsPoint(instance, view.toLayer(layer, point)); });
    });
}

CompileInstruction pointingTest(std::vector<Vec2> (*points)(Runtime& runtime)) {
    return [points](const InstructionBinding& binding) {
        return stepFrom(
            [points, type = binding.arguments[0].object, isInverted = binding.isInverted](Runtime& runtime) {
                const Picks::Mark before = runtime.picks.mark();
                const bool isOver = pickUnder(runtime, type, points(runtime));
                if (isInverted)
                    runtime.picks.restore(before);
                return isOver != isInverted;
            });
    };
}

void declarePoint(KindBuilder& kind, const PointExpressions& expressions) {
    declareCoordinate(kind, expressions, expressions.x, &Vec2::x);
    declareCoordinate(kind, expressions, expressions.y, &Vec2::y);
}

} // namespace topple
