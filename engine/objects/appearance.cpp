#include "engine/events/declare.h"
#include "engine/objects/common_parts.h"

namespace topple {
namespace {

void declareVisibility(KindBuilder& kind) {
    const Phrase opacityHelp = TR("Objects", "From 0, clear, to 100, solid.");
    kind.property({.id = "opacity",
                   .label = TR("Objects", "Opacity"),
                   .help = opacityHelp,
                   .fallback = 100,
                   .minimum = 0,
                   .maximum = 100,
                   .step = 10});
    kind.property({.id = "visible",
                   .label = TR("Objects", "Visible"),
                   .help = TR("Objects", "Whether it is shown at the start. A hidden instance still collides."),
                   .kind = PropertyKind::Flag,
                   .fallback = true});
    kind.fieldExpression("Opacity", opacityHelp, Column::Opacity);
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
    kind.action({"toggle-visible", TR("Objects", "Toggle visible"), TR("Objects", "Toggle visible"),
                 TR("Objects", "Hides it if it is shown, and shows it if it is hidden.")},
                Parameters(), [](Instance self) { self[Column::Visible] = self[Column::Visible] == 0 ? 1 : 0; });
    kind.action({"set-opacity", TR("Objects", "Set opacity"), TR("Objects", "Set opacity to {opacity}"), opacityHelp},
                Parameters(parameter::number("opacity", TR("Objects", "Opacity"), "100")),
                [](Instance self, double opacity) { self[Column::Opacity] = std::clamp(opacity, 0.0, 100.0); });
}

void declareTint(KindBuilder& kind) {
    const Phrase help = TR("Objects", "Colors it as tinted glass would. White leaves it as it is.");
    kind.property({.id = "tint",
                   .label = TR("Objects", "Tint"),
                   .help = help,
                   .kind = PropertyKind::Color,
                   .fallback = "#ffffff"});
    kind.fieldExpression("Tint", TR("Objects", "Its tint, as a color that another object can be given."), Column::Tint);
    kind.action({"set-tint", TR("Objects", "Set tint"), TR("Objects", "Set tint to {color}"), help},
                Parameters(parameter::color("#ffffff")),
                [](Instance self, double color) { self[Column::Tint] = colorNumber(colorFromNumber(color)); });
}

void declareBlend(KindBuilder& kind) {
    // In the order of Blend.
    const std::vector<Choice> modes{{"normal", TR("Objects", "Normal")},
                                    {"add", TR("Objects", "Additive")},
                                    {"multiply", TR("Objects", "Multiply")},
                                    {"screen", TR("Objects", "Screen")}};
    const Phrase label = TR("Objects", "Blend mode");
    const Phrase help = TR(
        "Objects",
        "How it mixes with what is behind it. Additive glows like fire, Multiply darkens like a shadow, and Screen lightens gently.");
    kind.property({.id = "blend",
                   .label = label,
                   .help = help,
                   .kind = PropertyKind::Choice,
                   .fallback = "normal",
                   .choices = modes});
    kind.expression("BlendMode", TR("Objects", "“normal”, “add”, “multiply” or “screen”."), [modes](Instance self) {
        return modes[static_cast<size_t>(self[Column::Blend]) % modes.size()].id;
    });
    kind.action({"set-blend", TR("Objects", "Set blend mode"), TR("Objects", "Set blend mode to {value}"), help},
                Parameters(parameter::choice("value", label, modes)),
                [](Instance self, size_t mode) { self[Column::Blend] = static_cast<double>(mode); });
}

} // namespace

void declareAppearance(KindBuilder& kind) {
    kind.category(TR("Objects", "Appearance"));
    declareVisibility(kind);
    declareTint(kind);
    declareBlend(kind);
}

} // namespace topple
