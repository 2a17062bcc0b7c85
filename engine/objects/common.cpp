#include "engine/events/declare.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

void declareAppearance(KindBuilder& kind) {
    kind.category(TR("Objects", "Appearance"));
    kind.fieldExpression("Opacity", TR("Objects", "From 0, clear, to 100, solid."), Column::Opacity);
    kind.condition({"is-visible", TR("Objects", "Is visible"), TR("Objects", "Is visible"),
                    TR("Objects", "Keeps the instances that are not hidden.")},
                   Parameters(), [](Instance self) { return self[Column::Visible] != 0; });
    kind.comparison({"compare-opacity", TR("Objects", "Compare opacity"), TR("Objects", "Opacity is {op} {value}"),
                     TR("Objects", "Keeps the instances whose opacity passes the test.")},
                    "Opacity");
    kind.action({"set-visible", TR("Objects", "Set visible"), TR("Objects", "Set visible to {visible}"),
                 TR("Objects", "Shows or hides it. A hidden instance still collides.")},
                Parameters(parameter::flag("visible", TR("Objects", "Visible"))),
                [](Instance self, bool isVisible) { self[Column::Visible] = isVisible ? 1 : 0; });
    kind.action({"set-opacity", TR("Objects", "Set opacity"), TR("Objects", "Set opacity to {opacity}"),
                 TR("Objects", "From 0, clear, to 100, solid.")},
                Parameters(parameter::number("opacity", TR("Objects", "Opacity"), "100")),
                [](Instance self, double opacity) { self[Column::Opacity] = std::clamp(opacity, 0.0, 100.0); });
}

void declareStacking(KindBuilder& kind) {
    kind.category(TR("Objects", "Layer and order"));
    kind.action({"move-to-front", TR("Objects", "Move to front"), TR("Objects", "Move to the front of its layer"),
                 TR("Objects", "Draws it over everything else on its layer.")},
                Parameters(),
                [](Runtime& runtime, Instance self) { self[Column::Depth] = runtime.world.frontDepth(); });
    kind.action({"move-to-back", TR("Objects", "Move to back"), TR("Objects", "Move to the back of its layer"),
                 TR("Objects", "Draws it under everything else on its layer.")},
                Parameters(), [](Runtime& runtime, Instance self) { self[Column::Depth] = runtime.world.backDepth(); });
    kind.action({"move-to-layer", TR("Objects", "Move to layer"), TR("Objects", "Move to layer {layer}"),
                 TR("Objects", "Puts it at the front of another layer.")},
                Parameters(parameter::chosenLayer()), [](Runtime& runtime, Instance self, OptionalIndex layer) {
                    if (layer && *layer != self.layer()) {
                        self[Column::Layer] = static_cast<double>(*layer);
                        self[Column::Depth] = runtime.world.frontDepth();
                    }
                });
}

CompiledInstruction compilePickByUid(const InstructionBinding& binding) {
    return stepFrom([type = binding.self.type, uid = binding.number(0)](Runtime& runtime) {
        const double wanted = uid->value(runtime);
        const Table& table = runtime.world.table(type);
        if (!runtime.picks.of(type).isAll)
            return runtime.picks.narrow(
                type, [&](size_t /*position*/, Row row) { return table.numbers(Column::Uid)[row] == wanted; });
        // This way also finds an instance that has not joined yet.
        const bool couldBeUid = wanted >= 0 && isUsableMeasure(wanted) && wanted == std::floor(wanted);
        const auto row = couldBeUid ? table.rowOf(static_cast<Uid>(wanted)) : std::nullopt;
        if (row)
            runtime.picks.setOne(type, *row);
        return row.has_value();
    });
}

CompiledInstruction compilePickNearest(const InstructionBinding& binding) {
    return stepFrom([type = binding.self.type, which = binding.number(0), x = binding.number(1),
                     y = binding.number(2)](Runtime& runtime) {
        const double sign = which->value(runtime) == 0 ? 1 : -1;
        const Vec2 point{x->value(runtime), y->value(runtime)};
        const Pick pick = runtime.picks.of(type);
        runtime.spend(pick.count);
        std::optional<Row> best;
        double bestScore = HUGE_VAL;
        for (size_t position = 0; position < pick.count; ++position) {
            const Row row = runtime.picks.rowAt(pick, position);
            const double score = sign * length(runtime.world.instance(type, row).position() - point);
            if (score < bestScore) {
                bestScore = score;
                best = row;
            }
        }
        if (best)
            runtime.picks.setOne(type, *best);
        return best.has_value();
    });
}

template <class Count>
void declareCount(KindBuilder& kind, const char* name, Phrase help, Count count) {
    kind.customExpression({name, help}, [count](const ExpressionBinding& binding) {
        return Operand{computedNumber(Dependence::GameState, [count, type = binding.self.type](Runtime& runtime) {
            return static_cast<double>(count(runtime, type));
        })};
    });
}

void declareIdentity(KindBuilder& kind) {
    kind.category(TR("Objects", "Picking"));
    kind.fieldExpression("UID", TR("Objects", "A number that only this instance has, and that never changes."),
                         Column::Uid);
    kind.expression("IID", TR("Objects", "Its place among this object's instances, from 0 for the oldest."),
                    [](Instance self) { return self.row; });
    declareCount(kind, "Count", TR("Objects", "How many instances there are."),
                 [](Runtime& runtime, TypeIndex type) { return runtime.world.table(type).size(); });
    declareCount(kind, "PickedCount", TR("Objects", "How many instances the conditions have kept."),
                 [](Runtime& runtime, TypeIndex type) { return runtime.picks.of(type).count; });
    kind.custom(InstructionRole::Pick,
                {"pick-by-uid", TR("Objects", "Pick by UID"), TR("Objects", "Pick the one with UID {uid}"),
                 TR("Objects", "Keeps only the instance with this UID.")},
                Parameters(parameter::number("uid", TR("Objects", "UID"))), compilePickByUid);
    kind.custom(InstructionRole::Pick,
                {"pick-by-distance", TR("Objects", "Pick nearest or furthest"),
                 TR("Objects", "Pick the one {which} ({x}, {y})"),
                 TR("Objects", "Keeps only the instance nearest to a point, or furthest from it.")},
                Parameters(parameter::choice("which", TR("Objects", "Which"),
                                             {{"nearest", TR("Objects", "nearest to")},
                                              {"furthest", TR("Objects", "furthest from")}}),
                           parameter::x(), parameter::y()),
                compilePickNearest);
}

} // namespace

void declareCommon(KindBuilder& kind) {
    kind.property({.id = "opacity",
                   .label = TR("Objects", "Opacity"),
                   .help = TR("Objects", "From 0, clear, to 100, solid."),
                   .fallback = 100,
                   .minimum = 0,
                   .maximum = 100,
                   .step = 10});
    kind.property({.id = "visible",
                   .label = TR("Objects", "Visible"),
                   .help = TR("Objects", "Whether it is shown at the start. A hidden instance still collides."),
                   .kind = PropertyKind::Flag,
                   .fallback = true});
    kind.property(
        {.id = "origin",
         .label = TR("Objects", "Origin"),
         .help = TR(
             "Objects",
             "The point that X and Y place and that it turns about: (0, 0) is its top left corner and (1, 1) its bottom right."),
         .kind = PropertyKind::Pair,
         .fallback = Vec2{0.5, 0.5},
         .minimum = -100,
         .maximum = 100,
         .step = 0.1,
         .perInstance = false});
    declareCollisions(kind);
    declareLifetime(kind);
    declareTransform(kind);
    declareInstanceVariables(kind);
    declareAppearance(kind);
    declareStacking(kind);
    declareIdentity(kind);
}

} // namespace topple
