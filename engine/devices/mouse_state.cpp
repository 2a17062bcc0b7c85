#include "engine/devices/mouse_state.h"

#include "engine/devices/saved_uid.h"

namespace topple {
namespace {

constexpr double kDoubleClickSeconds = 0.4;
constexpr double kDoubleClickPixels = 8;

} // namespace

void MouseState::setCursor(CursorRequest::Shape shape) {
    shape_ = shape;
    cursorInstance_.reset();
}

void MouseState::before(Runtime& runtime, Phase phase) {
    if (phase != Phase::Move)
        return;
    movement_ = {};
    wheelNotches_ = 0;
    if (firstClick_)
        firstClick_->age += runtime.clock.unscaledDt;
    if (firstClick_ && firstClick_->age > kDoubleClickSeconds)
        firstClick_.reset();
}

void MouseState::after(Runtime& runtime, Phase phase) {
    if (phase == Phase::Look)
        showCursor(runtime);
}

void MouseState::take(Runtime& runtime, const InputEvent& event) {
    const Vec2 pointer = runtime.input.pointer;
    if (const auto* change = std::get_if<ButtonChange>(&event)) {
        if (const auto* button = std::get_if<MouseButton>(&change->button); button != nullptr && change->isDown)
            press(*button, pointer);
    } else if (const auto* turn = std::get_if<WheelTurn>(&event)) {
        wheelNotches_ += turn->notches;
    } else if (std::holds_alternative<PointerMove>(event) && position_ != pointer) {
        movement_ = movement_ + (pointer - position_.value_or(pointer));
        position_ = pointer;
        runtime.fire(kMouseMoved);
    }
}

// Only the cursor is restored. The rest is for the hash.
Data MouseState::saved() const {
    Fields fields;
    appendUnless(fields, "cursor", static_cast<int>(shape_), 0);
    if (cursorInstance_)
        fields.append("cursorUid", static_cast<double>(cursorInstance_->uid));
    if (firstClick_)
        fields.append("click",
                      Data::List{static_cast<int>(firstClick_->button), firstClick_->position, firstClick_->age});
    return fields.empty() ? Data() : Data(std::move(fields));
}

void MouseState::restore(Runtime& runtime, const Data& saved) {
    const double shape = saved.fields()["cursor"].number();
    const bool isShape = shape >= 0 && shape <= static_cast<int>(CursorRequest::Shape::Hidden);
    setCursor(static_cast<CursorRequest::Shape>(isShape ? static_cast<int>(shape) : 0));
    cursorInstance_ = instanceWithSavedUid(runtime.world, saved.fields()["cursorUid"]);
}

void MouseState::press(MouseButton button, Vec2 position) {
    isDoubleClick_ =
        firstClick_ && firstClick_->button == button && length(position - firstClick_->position) <= kDoubleClickPixels;
    firstClick_ = isDoubleClick_ ? std::nullopt : std::optional(Click{button, position});
}

// Once in a frame, so that events may set the cursor as often as they like without making it flicker.
void MouseState::showCursor(Runtime& runtime) {
    const std::optional<Instance> instance = cursorInstance_ ? runtime.world.find(*cursorInstance_) : std::nullopt;
    if (instance && instance->table.blueprint().isPlaced())
        instance->moveTo(runtime.world.view().toLayer(instance->layer(), runtime.input.pointer));
    else
        cursorInstance_.reset();
    const CursorRequest::Shape shape = cursorInstance_ ? CursorRequest::Shape::Hidden : shape_;
    if (std::exchange(shownShape_, shape) != shape)
        runtime.host.request(CursorRequest{shape});
}

} // namespace topple
