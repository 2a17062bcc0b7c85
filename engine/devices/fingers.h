#pragma once

#include "engine/events/runtime.h"

namespace topple {

inline constexpr Cause kTouchStarted;
inline constexpr Cause kTouchEnded;
inline constexpr Cause kTapped;
inline constexpr Cause kDoubleTapped;
inline constexpr Cause kTouchHeld;

// Positions are in viewport pixels.
struct Finger {
    struct Sample {
        Vec2 position;
        double age = 0;
    };

    std::optional<int> source; // The host's number for it. Nothing for the mouse.
    double id = 0;             // No other touch in this game has the same.
    Vec2 start;
    Vec2 position;
    double age = 0;
    bool hasStrayed = false; // Too far for a tap or a hold.
    bool hasHeld = false;
    std::vector<Sample> trail; // Where it was in the last few frames, oldest first.

    Vec2 velocity() const;
};

// The fingers that are on the screen, in the order in which they came down. The left mouse button counts as one.
class Fingers final : public Service {
public:
    static constexpr size_t kMost = 20;

    const std::vector<Finger>& all() const { return fingers_; }
    // Null when there is none.
    const Finger* at(double index) const;
    // The one that the running trigger is about, else the first, else the one that was last lifted.
    const Finger& current() const { return fingers_.empty() ? lifted_ : fingers_[current_]; }
    size_t currentIndex() const { return current_; }

    void before(Runtime& runtime, Phase phase) override;
    void take(Runtime& runtime, const InputEvent& event) override;
    // For the hash alone: loading a save neither lifts a finger nor puts one down.
    Data saved() const override;
    std::unique_ptr<Service> carriedOver() const override { return std::make_unique<Fingers>(*this); }

private:
    struct Tap {
        Vec2 position;
        double age = 0;
    };

    void change(Runtime& runtime, TouchChange::Stage stage, std::optional<int> source, Vec2 position);
    void lift(Runtime& runtime, size_t index);
    void passTime(double seconds);
    void fireHolds(Runtime& runtime);
    void fireFor(Runtime& runtime, size_t index, const Cause& cause);

    std::vector<Finger> fingers_;
    Finger lifted_;
    size_t current_ = 0;
    double touchesSoFar_ = 0;
    std::optional<Tap> firstTap_; // While a second could still make it a double tap.
};

} // namespace topple
