#include "engine/behaviors/effects/edges.h"

#include "engine/behaviors/effects/effect_kinds.h"
#include "engine/behaviors/effects/measures.h"
#include "engine/objects/kinds.h"

// The three behaviors that act at the edges of the layout, or of the view.
namespace topple::effects {
namespace {

constexpr const char* kBoundToLayoutId = "BoundToLayout";

using EdgeRule = std::function<void(Runtime& runtime, Instance self, const Bounds& area)>;

KindBuilder edgeKind(const char* id, Phrase name, Phrase help, const char* icon) {
    return KindBuilder({.id = id,
                        .name = name,
                        .help = help,
                        .icon = icon,
                        .role = KindRole::Behavior,
                        .category = category::kPlacing,
                        .isOnePerObject = true});
}

KindDescriptor withEdgeRule(KindBuilder& kind, Phase phase, EdgeRule rule) {
    const NumberField area = kind.numberProperty(
        {.id = "area",
         .label = TR("Edges", "Edges of"),
         .help = TR("Edges", "The whole layout, or the part of it that is in view."),
         .kind = PropertyKind::Choice,
         .fallback = "layout",
         .choices = {{"layout", TR("Edges", "The layout")}, {"viewport", TR("Edges", "The view")}}});
    const NumberField enabled = kind.enabledSwitch(TR("Edges", "Whether anything happens at the edges."));
    kind.during(phase, [area, enabled, rule = std::move(rule)](Runtime& runtime, Instance self) {
        if (self[enabled] == 0)
            return;
        const Bounds layout{{}, runtime.world.layoutSize()};
        rule(runtime, self, self[area] == 0 ? layout : runtime.world.view().visibleArea(self.layer()));
    });
    return kind.finish();
}

void wrapAround(Runtime& /*runtime*/, Instance self, const Bounds& area) {
    const Bounds box = self.placement().bounds();
    if (box.max.x < area.min.x)
        self[Column::X] += area.max.x - 1 - box.min.x;
    else if (box.min.x > area.max.x)
        self[Column::X] += area.min.x + 1 - box.max.x;
    else if (box.max.y < area.min.y)
        self[Column::Y] += area.max.y - 1 - box.min.y;
    else if (box.min.y > area.max.y)
        self[Column::Y] += area.min.y + 1 - box.max.y;
}

// `reach` is measured from the position. What is too large keeps to the left and the top.
void keepWithin(Instance self, const Bounds& reach, const Bounds& area) {
    const Vec2 least = area.min - reach.min;
    const Vec2 most = area.max - reach.max;
    self.moveTo(usable(Vec2{std::max(least.x, std::min(self[Column::X], most.x)),
                            std::max(least.y, std::min(self[Column::Y], most.y))}));
}

} // namespace

void confineEarly(Runtime& runtime, Instance instance) {
    if (const Component* bound = instance.table.blueprint().behaviorOfKind(kBoundToLayoutId))
        codeOf(*bound->kind).act.at(static_cast<size_t>(Phase::Confine))(runtime, instance.as(*bound));
}

KindDescriptor boundToLayoutKind() {
    KindBuilder kind = edgeKind(kBoundToLayoutId, TR("Edges", "Bound to layout"),
                                TR("Edges", "Stops it from leaving the layout."), "bounding-box");
    const NumberField by =
        kind.numberProperty({.id = "by",
                             .label = TR("Edges", "Keep inside"),
                             .help = TR("Edges", "All of it, or only the point that X and Y place."),
                             .kind = PropertyKind::Choice,
                             .fallback = "edge",
                             .choices = {{"edge", TR("Edges", "All of it")}, {"origin", TR("Edges", "Its origin")}}});
    return withEdgeRule(kind, Phase::Confine, [by](Runtime& /*runtime*/, Instance self, const Bounds& area) {
        Placement shape = self[by] == 0 ? self.placement() : Placement{};
        shape.position = {};
        keepWithin(self, shape.bounds(), area);
    });
}

KindDescriptor wrapKind() {
    KindBuilder kind =
        edgeKind("Wrap", TR("Edges", "Wrap"),
                 TR("Edges", "When it leaves at one edge, it comes back at the opposite one."), "arrow-left-right");
    return withEdgeRule(kind, Phase::Animate, wrapAround);
}

KindDescriptor destroyOutsideKind() {
    KindBuilder kind =
        edgeKind("DestroyOutside", TR("Edges", "Destroy outside"),
                 TR("Edges", "Destroys it once it has wholly left the layout, as a shot that missed."), "trash");
    return withEdgeRule(kind, Phase::Animate, [](Runtime& runtime, Instance self, const Bounds& area) {
        if (!self.placement().bounds().touches(area))
            runtime.destroy(self);
    });
}

} // namespace topple::effects
