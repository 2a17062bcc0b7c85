#include "engine/physics/pointer_drag.h"

#include "engine/physics/body_queries.h"

namespace topple {
namespace {

bool canBeDragged(Instance self) {
    return self[body::kDraggable] != 0 && body::isEnabled(self) && body::typeOf(self) != BodyType::Fixed;
}

} // namespace

void PointerDrag::beforeUpdate(Runtime& runtime, body::UpdateTiming timing) {
    const bool isDown = runtime.input.held.contains(MouseButton::Left);
    if (!std::exchange(wasDown_, isDown) && isDown)
        grab(runtime);
    if (!held_)
        return;
    World& world = runtime.world;
    const std::optional<Instance> instance = world.find(*held_);
    const std::optional<Instance> self = instance ? body::of(*instance) : std::nullopt;
    if (!isDown || !self || !canBeDragged(*self))
        return letGo(world);
    const Vec2 pointer = world.view().toLayer(self->layer(), runtime.input.pointer);
    body::glideTo(*self, pointer - grip_, 0, timing);
    for (Joint& joint : world.joints())
        if (joint.serial == joint_)
            joint.settings.target = pointer;
}

void PointerDrag::grab(Runtime& runtime) {
    World& world = runtime.world;
    for (size_t layer = world.layers().size(); layer-- > 0 && !held_;) {
        const Vec2 pointer = world.view().toLayer(layer, runtime.input.pointer);
        const auto isWanted = [&](Instance self) { return self.layer() == layer && canBeDragged(self); };
        const auto hit = world.layers()[layer].takesPointer()
                             ? queryPoint(runtime, pointer, {.findsSensors = true}, isWanted)
                             : std::nullopt;
        if (!hit)
            continue;
        const Instance self = world.find(hit->instance).value();
        held_ = hit->instance;
        grip_ = pointer - self.position();
        const Fields properties{{"anchor", rotated(grip_, -self[Column::Angle])}, {"otherAnchor", pointer}};
        world.join(JointKind::Mouse, properties, self, std::nullopt);
        joint_ = world.joints().back().serial;
        world.joints().back().isPointersGrip = true;
    }
}

void PointerDrag::letGo(World& world) {
    held_.reset();
    std::erase_if(world.joints(), [this](const Joint& joint) { return joint.serial == joint_; });
}

void PointerDrag::addTo(Hasher& hasher) const {
    hasher.addBits(wasDown_ ? 1 : 0).addBits(held_ ? held_->uid + 1 : 0).addNumber(grip_.x).addNumber(grip_.y);
}

} // namespace topple
