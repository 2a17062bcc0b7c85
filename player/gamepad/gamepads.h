#pragma once

#include "engine/host.h"
#include "model/game_test.h"

#include <array>
#include <memory>

namespace topple {

// The machine's game controllers, as a game's input. Each keeps its number for as long as it is plugged in. For one
// thread.
class Gamepads {
public:
    Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    // What has changed since the last call. The first tells of all that are plugged in.
    std::vector<InputEvent> poll();
    // For a new game: the next poll is like the first.
    void startOver();
    void rumble(const RumbleRequest& request);
    void stopRumbling();

private:
    class Controller;

    void openNewControllers(std::vector<InputEvent>& events);

    bool isAvailable_;
    std::array<std::unique_ptr<Controller>, kMaxGamepads> controllers_;
};

} // namespace topple
