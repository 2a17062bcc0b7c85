#pragma once

#include "model/game_test.h"

#include <map>

namespace topple {

// Which of a game's buttons are down. Several switches can be the same button, as both Shift keys are: it is down
// while any of them is.
class HeldButtons {
public:
    using SwitchId = std::uint64_t;

    // Each gives the change that the game should hear of, if there is one.
    std::optional<ButtonChange> press(SwitchId id, Button button);
    std::optional<ButtonChange> release(SwitchId id);
    std::vector<ButtonChange> releaseAll();

private:
    bool isDown(Button button) const;

    std::map<SwitchId, Button> held_;
};

} // namespace topple
