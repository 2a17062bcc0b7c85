#include "engine/objects/colored.h"

namespace topple {

NumberField declareColor(KindBuilder& kind, const char* fallback, Phrase help) {
    const NumberField color = kind.numberProperty({.id = "color",
                                                   .label = TR("Parameters", "Color"),
                                                   .help = help,
                                                   .kind = PropertyKind::Color,
                                                   .fallback = fallback});
    kind.category(TR("Objects", "Appearance"));
    kind.fieldExpression("Color", TR("Objects", "Its color, as another object can be given it."), color);
    kind.action({"set-color", TR("Objects", "Set color"), TR("Objects", "Set color to {color}"), help},
                Parameters(parameter::color(fallback)),
                [color](Instance self, double number) { self[color] = number; });
    kind.code().draw = [color](Instance self, DrawItem& item, DrawList& /*list*/, World& /*world*/) {
        item.color = colorFromNumber(self[color]);
    };
    return color;
}

void declareImage(KindBuilder& kind) {
    kind.property(
        {.id = "image",
         .label = TR("Objects", "Image"),
         .help = TR("Objects", "A PNG, JPEG, WebP or SVG picture. Without one, it is drawn in a plain color."),
         .kind = PropertyKind::Image,
         .fallback = "",
         .perInstance = false});
}

std::optional<DrawItem> imageLook(const Blueprint& blueprint, Figure figure, DrawList& list) {
    const std::string& path = blueprint.kind.properties["image"].text();
    if (path.empty())
        return std::nullopt;
    list.images.push_back(path);
    return DrawItem{.figure = figure, .resource = static_cast<std::uint32_t>(list.images.size() - 1)};
}

} // namespace topple
