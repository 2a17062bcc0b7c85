#include "engine/events/declare.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

void declareGlobal(KindBuilder& kind, bool fallback) {
    kind.property({.id = "global",
                   .label = TR("Objects", "Global"),
                   .help = TR("Objects", "Its instances come along when the layout changes, instead of vanishing."),
                   .kind = PropertyKind::Flag,
                   .fallback = fallback,
                   .perInstance = false});
}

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

} // namespace

void declareCommonToUnplaced(KindBuilder& kind) {
    declareGlobal(kind, true);
    declareInstanceVariables(kind);
    declareLifetime(kind);
    declareIdentity(kind);
}

KindDescriptor mixedFamilyKind() {
    KindBuilder family({.id = "Family",
                        .name = TR("Objects", "Family"),
                        .help = TR("Objects", "Several objects that events treat as one."),
                        .icon = "collection",
                        .role = KindRole::MixedFamily});
    declareCommon(family);
    return family.finish();
}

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
    declareGlobal(kind, false);
    declareCollisions(kind);
    declareLifetime(kind);
    declareSpawn(kind);
    declareTransform(kind);
    declareInstanceVariables(kind);
    declareAppearance(kind);
    declareStacking(kind);
    declareIdentity(kind);
    declarePickingByPlace(kind);
    declareHierarchy(kind);
}

} // namespace topple
