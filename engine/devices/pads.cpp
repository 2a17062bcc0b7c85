#include "engine/devices/pads.h"

namespace topple {

size_t Pads::connectedCount(WhichPad which) const {
    size_t count = 0;
    for (size_t pad = 0; pad < pads_.size(); ++pad)
        count += which.includes(pad) && pads_[pad].isConnected ? 1U : 0U;
    return count;
}

bool Pads::isDown(WhichPad which, PadButton button) const {
    for (size_t pad = 0; pad < pads_.size(); ++pad)
        if (which.includes(pad) && pads_[pad].held.contains(button))
            return true;
    return false;
}

double Pads::axis(WhichPad which, PadAxis axis) const {
    double furthest = 0;
    for (size_t pad = 0; pad < pads_.size(); ++pad)
        if (const double value = axisOf(pads_[pad], axis); which.includes(pad) && std::abs(value) > std::abs(furthest))
            furthest = value;
    return furthest;
}

std::string Pads::nameOf(WhichPad which) const {
    for (size_t pad = 0; pad < pads_.size(); ++pad)
        if (which.includes(pad) && pads_[pad].isConnected)
            return pads_[pad].name;
    return {};
}

void Pads::setDeadZone(double percent) {
    deadZone_ = percent > 0 ? std::min(percent, 95.0) : 0;
}

void Pads::take(Runtime& runtime, const InputEvent& event) {
    if (const auto* button = std::get_if<PadButtonChange>(&event); button != nullptr && button->pad < kMaxGamepads) {
        connect(runtime, button->pad);
        change(runtime, *button);
    } else if (const auto* move = std::get_if<PadAxisMove>(&event); move != nullptr && move->pad < kMaxGamepads) {
        connect(runtime, move->pad);
        pads_[move->pad].axes.at(static_cast<size_t>(move->axis)) =
            std::isnan(move->value) ? 0 : std::clamp(move->value, -1.0, 1.0);
    } else if (const auto* plug = std::get_if<PadConnection>(&event); plug != nullptr && plug->pad < kMaxGamepads) {
        if (plug->isConnected)
            connect(runtime, plug->pad, plug->name);
        else
            disconnect(runtime, plug->pad);
    }
}

// Only the dead zone is restored. The rest is for the hash.
Data Pads::saved() const {
    Fields fields;
    appendUnless(fields, "deadZone", deadZone_, kUsualDeadZone);
    for (size_t pad = 0; pad < pads_.size(); ++pad) {
        Data::List state(pads_[pad].axes.begin(), pads_[pad].axes.end());
        for (const PadButton button : pads_[pad].held)
            state.emplace_back(static_cast<int>(button));
        if (pads_[pad].isConnected)
            fields.append(std::to_string(pad), std::move(state));
    }
    return fields.empty() ? Data() : Data(std::move(fields));
}

void Pads::restore(Runtime& /*runtime*/, const Data& saved) {
    setDeadZone(asNumber(saved.fields()["deadZone"]).value_or(kUsualDeadZone));
}

// A stick's dead zone is a circle, so that it does not pull a diagonal toward the axes. Past it, values start from 0.
double Pads::axisOf(const Pad& pad, PadAxis axis) const {
    const auto index = static_cast<size_t>(axis);
    const double raw = pad.axes.at(index);
    const double across = axis < PadAxis::LeftTrigger ? pad.axes.at(index ^ 1U) : 0;
    const double reach = length({raw, across});
    const double dead = deadZone_ / 100;
    if (reach <= dead)
        return 0;
    return 100 * (raw / reach) * std::min(1.0, (reach - dead) / (1 - dead));
}

void Pads::connect(Runtime& runtime, size_t pad, const std::string& name) {
    if (std::exchange(pads_[pad].isConnected, true))
        return;
    pads_[pad].name = name;
    lastPad_ = pad;
    runtime.fire(kPadConnected);
}

void Pads::disconnect(Runtime& runtime, size_t pad) {
    if (!pads_[pad].isConnected)
        return;
    while (!pads_[pad].held.empty())
        change(runtime, {pad, *pads_[pad].held.begin(), false});
    pads_[pad] = {};
    lastPad_ = pad;
    runtime.fire(kPadDisconnected);
}

void Pads::change(Runtime& runtime, const PadButtonChange& change) {
    std::set<PadButton>& held = pads_[change.pad].held;
    if (change.isDown ? !held.insert(change.button).second : held.erase(change.button) == 0)
        return;
    lastPad_ = change.pad;
    lastButton_ = change.button;
    runtime.fire(change.isDown ? kPadButtonPressed : kPadButtonReleased);
}

} // namespace topple
