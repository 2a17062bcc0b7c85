#pragma once

#include "engine/behaviors/effects/instance_link.h"
#include "engine/behaviors/effects/pointing.h"

namespace topple::controls {

// Hands the mouse, the fingers and the keyboard to the controls that they are meant for.
class ControlInput final : public Service {
public:
    bool hasFocus(Instance self) const { return focused_ && focused_->uid == self.uid(); }
    bool isHovered(Instance self) const { return hovered_ == self.uid(); }
    bool isHeld(Instance self) const;
    void focus(Runtime& runtime, Instance self);
    void dropFocus(Runtime& runtime);
    // Whether a control is in front of the instance at a point of the viewport.
    bool covers(Runtime& runtime, Instance instance, Vec2 inViewport);

    void take(Runtime& runtime, const InputEvent& event) override;
    void before(Runtime& runtime, Phase phase) override;
    void after(Runtime& runtime, Phase phase) override;
    Data saved() const override;
    void restore(Runtime& runtime, const Data& saved) override;

private:
    struct Hold {
        InstanceLink control;
        std::optional<int> finger;
        Vec2 position; // In the viewport.
    };
    struct Click {
        Uid control = 0;
        double time = 0;
        Vec2 position;
    };

    std::vector<Instance> allControls(Runtime& runtime);
    // The topmost that is shown there, even if it is disabled.
    std::optional<Instance> controlAt(Runtime& runtime, Vec2 inViewport);
    std::optional<Instance> focusedControl(Runtime& runtime);
    void point(Runtime& runtime, const Pointing& pointing);
    void press(Runtime& runtime, const Pointing& pointing);
    void release(Runtime& runtime, Instance self, Vec2 inViewport);
    void changeKey(Runtime& runtime, Key key, bool isDown);
    void strike(Runtime& runtime, Key key, bool isRepeat);
    void moveFocus(Runtime& runtime, bool isForward);
    void findHovered(Runtime& runtime);

    std::optional<std::vector<TypeIndex>> types_;
    std::optional<InstanceLink> focused_;
    // The rest is what the player's hands are doing, which a saved game cannot bring back.
    std::vector<Hold> holds_;
    std::optional<Click> lastClick_;
    bool isMouseInUse_ = false;
    std::optional<Uid> hovered_;
    std::optional<Key> repeatingKey_;
    double nextRepeatTime_ = 0;
};

} // namespace topple::controls
