#include "engine/behaviors/effects/pointing.h"

namespace topple {

std::optional<Pointing> Pointing::in(const Runtime& runtime, const InputEvent& event) {
    using Stage = TouchChange::Stage;
    if (const auto* touch = std::get_if<TouchChange>(&event); touch != nullptr && isFinite(touch->position))
        return Pointing{touch->stage, touch->finger, touch->position};
    if (std::holds_alternative<PointerMove>(event))
        return Pointing{Stage::Move, std::nullopt, runtime.input.pointer};
    if (const auto* change = std::get_if<ButtonChange>(&event);
        change != nullptr && change->button == Button(MouseButton::Left))
        return Pointing{change->isDown ? Stage::Start : Stage::End, std::nullopt, runtime.input.pointer};
    return std::nullopt;
}

bool isPointedAt(const World& world, Instance instance, Vec2 inViewport) {
    return world.layers()[instance.layer()].takesPointer() &&
           containsPoint(instance, world.view().toLayer(instance.layer(), inViewport));
}

bool isDrawnOver(Instance upper, Instance lower) {
    const auto order = [](Instance each) {
        return std::tuple(each[Column::Layer], each[Column::Elevation], each[Column::Depth]);
    };
    return order(upper) > order(lower);
}

} // namespace topple
