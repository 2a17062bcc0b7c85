#include "engine/devices/fingers.h"

namespace topple {
namespace {

constexpr double kLongestTap = 0.35;
constexpr double kStrayingPixels = 15;
constexpr double kDoubleTapSeconds = 0.5;
constexpr double kDoubleTapPixels = 25;
constexpr double kHoldSeconds = 0.5 - 1e-9;
// A screen reports less evenly than frames pass, so the speed of a single frame would jump about.
constexpr size_t kTrailFrames = 6;

} // namespace

Vec2 Finger::velocity() const {
    if (trail.empty() || age <= trail.front().age)
        return {};
    return (position - trail.front().position) / (age - trail.front().age);
}

const Finger* Fingers::at(double index) const {
    return index >= 0 && index < static_cast<double>(fingers_.size()) ? &fingers_[static_cast<size_t>(index)] : nullptr;
}

void Fingers::before(Runtime& runtime, Phase phase) {
    if (phase == Phase::Move)
        passTime(runtime.clock.unscaledDt);
    else if (phase == Phase::React)
        fireHolds(runtime);
}

void Fingers::take(Runtime& runtime, const InputEvent& event) {
    using Stage = TouchChange::Stage;
    if (const auto* touch = std::get_if<TouchChange>(&event); touch != nullptr && isFinite(touch->position))
        change(runtime, touch->stage, touch->finger, touch->position);
    else if (const auto* click = std::get_if<ButtonChange>(&event);
             click != nullptr && click->button == Button(MouseButton::Left))
        change(runtime, click->isDown ? Stage::Start : Stage::End, std::nullopt, runtime.input.pointer);
    else if (std::holds_alternative<PointerMove>(event))
        change(runtime, Stage::Move, std::nullopt, runtime.input.pointer);
}

Data Fingers::saved() const {
    if (touchesSoFar_ == 0)
        return {};
    Data::List state{touchesSoFar_, lifted_.position, firstTap_ ? Data(firstTap_->age) : Data()};
    for (const Finger& finger : fingers_)
        state.emplace_back(
            Data::List{finger.id, finger.start, finger.position, finger.velocity(), finger.age, finger.hasStrayed});
    return state;
}

void Fingers::change(Runtime& runtime, TouchChange::Stage stage, std::optional<int> source, Vec2 position) {
    const auto found =
        std::find_if(fingers_.begin(), fingers_.end(), [&](const Finger& finger) { return finger.source == source; });
    if (found != fingers_.end()) {
        found->position = position;
        found->hasStrayed = found->hasStrayed || length(position - found->start) > kStrayingPixels;
        if (stage == TouchChange::Stage::End)
            lift(runtime, static_cast<size_t>(found - fingers_.begin()));
    } else if (stage == TouchChange::Stage::Start && fingers_.size() < kMost) {
        fingers_.push_back({.source = source, .id = ++touchesSoFar_, .start = position, .position = position});
        fireFor(runtime, fingers_.size() - 1, kTouchStarted);
    }
}

// The finger stays until the triggers have run, so that they can ask where it is and what it touches.
void Fingers::lift(Runtime& runtime, size_t index) {
    lifted_ = fingers_[index];
    lifted_.trail.clear();
    fireFor(runtime, index, kTouchEnded);
    if (!lifted_.hasStrayed && lifted_.age <= kLongestTap) {
        const bool isSecond = firstTap_ && length(lifted_.position - firstTap_->position) <= kDoubleTapPixels;
        firstTap_ = isSecond ? std::nullopt : std::optional(Tap{lifted_.position});
        fireFor(runtime, index, kTapped);
        if (isSecond)
            fireFor(runtime, index, kDoubleTapped);
    }
    fingers_.erase(fingers_.begin() + static_cast<std::ptrdiff_t>(index));
}

void Fingers::passTime(double seconds) {
    for (Finger& finger : fingers_) {
        if (finger.trail.size() == kTrailFrames)
            finger.trail.erase(finger.trail.begin());
        finger.trail.push_back({finger.position, finger.age});
        finger.age += seconds;
    }
    if (firstTap_)
        firstTap_->age += seconds;
    if (firstTap_ && firstTap_->age > kDoubleTapSeconds)
        firstTap_.reset();
}

void Fingers::fireHolds(Runtime& runtime) {
    for (size_t index = 0; index < fingers_.size(); ++index)
        if (Finger& finger = fingers_[index];
            !finger.hasStrayed && finger.age >= kHoldSeconds && !std::exchange(finger.hasHeld, true))
            fireFor(runtime, index, kTouchHeld);
}

void Fingers::fireFor(Runtime& runtime, size_t index, const Cause& cause) {
    current_ = index;
    runtime.fire(cause);
    current_ = 0;
}

} // namespace topple
