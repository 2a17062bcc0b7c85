#include "engine/objects/sprite/image_points.h"

#include "engine/events/numbered.h"
#include "eventsheets/name_labels.h"

namespace topple {

std::optional<Vec2> imagePointOf(Runtime& runtime, Instance self, const NumberOrName& which) {
    const std::vector<ImagePoint>& points = self.contour().imagePoints;
    if (which == NumberOrName(0.0) || which == NumberOrName(-1.0))
        return self.position();
    if (const auto index = indexOfNumbered(points, points.size(), which)) {
        constexpr double kFarthest = 1e6;
        const Vec2 at = points[*index].at;
        return self.placement().pointAt(
            {std::clamp(at.x, -kFarthest, kFarthest), std::clamp(at.y, -kFarthest, kFarthest)});
    }
    runtime.warn(TR("Sprite", "{0} has no image point {1}."), self.table.blueprint().object.name, textOf(which));
    return std::nullopt;
}

void declareImagePoints(KindBuilder& kind) {
    kind.property({.id = "imagePoints",
                   .label = TR("Sprite", "Image points"),
                   .help = TR("Sprite", "Named places on it, such as a muzzle or a thruster, for events to use."),
                   .kind = PropertyKind::ImagePoints,
                   .fallback = Data::List{},
                   .perInstance = false});

    kind.category(TR("Objects", "Position"));
    const auto coordinate = [](double Vec2::* axis) {
        return [axis](InstanceInGame self, const NumberOrName& which) {
            return imagePointOf(self.runtime, self, which).value_or(self.position()).*axis;
        };
    };
    kind.expression("ImagePointCount", TR("Sprite", "How many image points it has, not counting its origin."),
                    [](Instance self) { return self.contour().imagePoints.size(); });
    const Phrase label = name_label::kImagePoint;
    declareByNumberOrName(kind, "ImagePointX", TR("Sprite", "The X of one of its image points, in the layout."), label,
                          coordinate(&Vec2::x));
    declareByNumberOrName(kind, "ImagePointY", TR("Sprite", "The Y of one of its image points, in the layout."), label,
                          coordinate(&Vec2::y));
}

} // namespace topple
