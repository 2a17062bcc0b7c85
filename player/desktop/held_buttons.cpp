#include "player/desktop/held_buttons.h"

namespace topple {

std::optional<ButtonChange> HeldButtons::press(SwitchId id, Button button) {
    const bool wasDown = isDown(button);
    if (!held_.try_emplace(id, button).second || wasDown)
        return std::nullopt;
    return ButtonChange{button, true};
}

std::optional<ButtonChange> HeldButtons::release(SwitchId id) {
    const auto released = held_.extract(id);
    if (released.empty() || isDown(released.mapped()))
        return std::nullopt;
    return ButtonChange{released.mapped(), false};
}

std::vector<ButtonChange> HeldButtons::releaseAll() {
    std::vector<ButtonChange> changes;
    while (!held_.empty())
        if (const auto change = release(held_.begin()->first))
            changes.push_back(*change);
    return changes;
}

bool HeldButtons::isDown(Button button) const {
    return std::any_of(held_.begin(), held_.end(), [button](const auto& entry) { return entry.second == button; });
}

} // namespace topple
