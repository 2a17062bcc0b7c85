#include "engine/objects/controls/painter.h"

namespace topple::controls {
namespace {

Vec2 cornerFromOrigin(Instance self) {
    Placement unturned = self.placement();
    unturned.position = {};
    unturned.angle = 0;
    return unturned.bounds().min;
}

std::uint8_t channelOf(double level) {
    return static_cast<std::uint8_t>(std::round(level));
}

} // namespace

Bounds frameOf(Instance self) {
    return {{}, {std::abs(self.size().x), std::abs(self.size().y)}};
}

Vec2 toControl(Instance self, Vec2 onLayer) {
    return rotated(onLayer - self.position(), -self[Column::Angle]) - cornerFromOrigin(self);
}

Vec2 fromControl(Instance self, Vec2 point) {
    return self.position() + rotated(point + cornerFromOrigin(self), self[Column::Angle]);
}

Color mixed(Color from, Color toward, double share) {
    const auto mix = [share](std::uint8_t a, std::uint8_t b) { return channelOf(a + (b - a) * share); };
    return {mix(from.red, toward.red), mix(from.green, toward.green), mix(from.blue, toward.blue), from.alpha};
}

Color faded(Color color, double share) {
    color.alpha = channelOf(color.alpha * share);
    return color;
}

Color legibleOn(Color background) {
    const bool isLight = 0.3 * background.red + 0.59 * background.green + 0.11 * background.blue > 165;
    return isLight ? Color{0, 0, 0} : Color{255, 255, 255};
}

DrawItem& Painter::add(size_t part, Figure figure, const Bounds& area, Color color) {
    DrawItem& item = list_.layers[self_.layer()].items.emplace_back(base_);
    item.part = static_cast<std::uint32_t>(part);
    item.figure = figure;
    item.color = color;
    item.placement = {fromControl(self_, area.min), area.size(), {}, self_[Column::Angle]};
    return item;
}

void Painter::box(size_t part, const Bounds& area, Color color, double radius) {
    add(part, Figure::Box, area, color).cornerRadius =
        std::max(0.0, std::min({radius, area.size().x / 2, area.size().y / 2}));
}

void Painter::text(size_t part, const Bounds& area, Color color, TextBlock block) {
    if (block.text.empty())
        return;
    add(part, Figure::Text, area, color).resource = static_cast<std::uint32_t>(list_.texts.size());
    list_.texts.push_back(std::move(block));
}

void Painter::line(size_t part, const Polygon& points, Color color, double width) {
    auto shape = std::make_shared<PathShape>();
    shape->strokes.push_back({points});
    add(part, Figure::Path, frameOf(self_), color).resource = static_cast<std::uint32_t>(list_.paths.size());
    list_.paths.push_back({std::move(shape), color, width});
}

} // namespace topple::controls
