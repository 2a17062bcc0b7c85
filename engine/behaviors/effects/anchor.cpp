#include "engine/behaviors/effects/effect_kinds.h"
#include "engine/behaviors/effects/following.h"
#include "engine/behaviors/effects/measures.h"
#include "engine/objects/kinds.h"

namespace topple::effects {
namespace {

enum class AnchoredTo { Start, Middle, End, Both, Nothing };

// Left to right, or top to bottom.
struct AnchorAxis {
    double Vec2::* along;
    Column position;
    Column extent;
    NumberField to;
    // How much of the view's move and growth, since it stood unscrolled and unzoomed, it has followed so far.
    NumberField moved;
    NumberField grown;

    // False if it stood right already.
    bool follow(Instance self, const Bounds& area, Vec2 viewport) const {
        const auto side = choiceIn<AnchoredTo>(self[to]);
        if (side >= AnchoredTo::Nothing)
            return false;
        const double growth = area.size().*along - viewport.*along;
        const bool stretches = side == AnchoredTo::Both;
        const double share = stretches ? self.placement().origin.*along : static_cast<double>(side) / 2;
        const double move = usable(area.min.*along + growth * share);
        const double stretch = stretches ? usable(growth) : 0;
        if (move == self[moved] && stretch == self[grown])
            return false;
        self[position] = usable(self[position] - std::exchange(self[moved], move) + move);
        self[extent] = usable(self[extent] - std::exchange(self[grown], stretch) + stretch);
        return true;
    }
};

NumberField declareAnchoredSide(KindBuilder& kind, const char* id, Phrase label, const Choice& start,
                                const Choice& end) {
    return kind.numberProperty(
        {.id = id,
         .label = label,
         .help = TR("Anchor", "What part of the view it keeps its distance from, as the view scrolls and zooms."),
         .kind = PropertyKind::Choice,
         .fallback = start.id,
         .choices = {start,
                     {"center", TR("Anchor", "Center")},
                     end,
                     {"both", TR("Anchor", "Both edges (stretch)")},
                     {"none", TR("Anchor", "Nothing")}}});
}

} // namespace

KindDescriptor anchorKind() {
    KindBuilder kind(
        {.id = "Anchor",
         .name = TR("Anchor", "Anchor"),
         .help = TR(
             "Anchor",
             "Keeps it at one place on the screen: where it stands when the view is at the layout's top left corner."),
         .icon = "textarea-resize",
         .role = KindRole::Behavior,
         .category = category::kPlacing,
         .isOnePerObject = true});
    kind.service<Following>(Following::kName);
    const AnchorAxis across{&Vec2::x,
                            Column::X,
                            Column::Width,
                            declareAnchoredSide(kind, "horizontal", TR("Anchor", "Across"),
                                                {"left", TR("Anchor", "Left edge")},
                                                {"right", TR("Anchor", "Right edge")}),
                            kind.numberField("movedX"),
                            kind.numberField("grownX")};
    const AnchorAxis down{&Vec2::y,
                          Column::Y,
                          Column::Height,
                          declareAnchoredSide(kind, "vertical", TR("Anchor", "Down"), {"top", TR("Anchor", "Top edge")},
                                              {"bottom", TR("Anchor", "Bottom edge")}),
                          kind.numberField("movedY"),
                          kind.numberField("grownY")};
    const NumberField enabled = kind.enabledSwitch(TR("Anchor", "Whether it keeps its place on the screen."));
    kind.during(Phase::Look, [=](Runtime& runtime, Instance self) {
        if (self[enabled] == 0)
            return;
        const View& view = runtime.world.view();
        const Bounds area = view.visibleArea(self.layer());
        for (const AnchorAxis& axis : {across, down})
            if (axis.follow(self, area, runtime.world.project().viewport))
                runtime.service<Following>().repeatBeforeDrawing();
    });
    return kind.finish();
}

} // namespace topple::effects
