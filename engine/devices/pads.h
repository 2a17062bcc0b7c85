#pragma once

#include "engine/events/runtime.h"

namespace topple {

inline constexpr Cause kPadButtonPressed;
inline constexpr Cause kPadButtonReleased;
inline constexpr Cause kPadConnected;
inline constexpr Cause kPadDisconnected;

// One gamepad, by its number, or any of them.
struct WhichPad {
    std::optional<size_t> number;

    bool includes(size_t pad) const { return !number || *number == pad; }
};

// The state of the gamepads. One that is heard from counts as connected.
class Pads final : public Service {
public:
    static constexpr double kUsualDeadZone = 20;

    size_t connectedCount(WhichPad which = {}) const;
    bool isDown(WhichPad which, PadButton button) const;
    // From -100 to 100, past the dead zone. Of several pads, the one that is pushed furthest.
    double axis(WhichPad which, PadAxis axis) const;
    std::string nameOf(WhichPad which) const;
    // What the running trigger, or else the latest, is about.
    size_t lastPad() const { return lastPad_; }
    std::optional<PadButton> lastButton() const { return lastButton_; }

    void setDeadZone(double percent);

    void take(Runtime& runtime, const InputEvent& event) override;
    Data saved() const override;
    void restore(Runtime& runtime, const Data& saved) override;
    std::unique_ptr<Service> carriedOver() const override { return std::make_unique<Pads>(*this); }

private:
    struct Pad {
        bool isConnected = false;
        std::string name;
        std::set<PadButton> held;
        std::array<double, static_cast<size_t>(PadAxis::RightTrigger) + 1> axes{};
    };

    double axisOf(const Pad& pad, PadAxis axis) const;
    void connect(Runtime& runtime, size_t pad, const std::string& name = {});
    void disconnect(Runtime& runtime, size_t pad);
    void change(Runtime& runtime, const PadButtonChange& change);

    std::array<Pad, kMaxGamepads> pads_;
    double deadZone_ = kUsualDeadZone;
    size_t lastPad_ = 0;
    std::optional<PadButton> lastButton_;
};

} // namespace topple
