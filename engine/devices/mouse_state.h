#pragma once

#include "engine/events/runtime.h"

namespace topple {

inline constexpr Cause kMouseMoved;

// What the mouse has lately done, and what its cursor looks like.
class MouseState final : public Service {
public:
    // Of the latest press.
    bool isDoubleClick() const { return isDoubleClick_; }
    // Both in this frame.
    Vec2 movement() const { return movement_; }
    double wheelNotches() const { return wheelNotches_; }

    void setCursor(CursorRequest::Shape shape);
    // For as long as it lives, it follows the pointer in place of the cursor.
    void setCursor(Instance instance) { cursorInstance_ = instance.key(); }

    void before(Runtime& runtime, Phase phase) override;
    void after(Runtime& runtime, Phase phase) override;
    void take(Runtime& runtime, const InputEvent& event) override;
    Data saved() const override;
    void restore(Runtime& runtime, const Data& saved) override;
    void greetHost(Runtime& runtime) override { runtime.host.request(CursorRequest{shownShape_}); }
    std::unique_ptr<Service> carriedOver() const override { return std::make_unique<MouseState>(*this); }

private:
    struct Click {
        MouseButton button = MouseButton::Left;
        Vec2 position;
        double age = 0;
    };

    void press(MouseButton button, Vec2 position);
    void showCursor(Runtime& runtime);

    std::optional<Click> firstClick_; // While a second could still make it a double click.
    bool isDoubleClick_ = false;
    std::optional<Vec2> position_; // Nothing until the pointer has been seen.
    Vec2 movement_;
    double wheelNotches_ = 0;
    CursorRequest::Shape shape_ = CursorRequest::Shape::Arrow;
    std::optional<InstanceKey> cursorInstance_;
    CursorRequest::Shape shownShape_ = CursorRequest::Shape::Arrow;
};

} // namespace topple
