#include "player/gamepad/gamepads.h"

#include <SDL.h>
#include <utility>

namespace topple {
namespace {

// In the order of PadButton. SDL has the triggers only as axes.
constexpr std::array kSdlButtons{SDL_CONTROLLER_BUTTON_A,
                                 SDL_CONTROLLER_BUTTON_B,
                                 SDL_CONTROLLER_BUTTON_X,
                                 SDL_CONTROLLER_BUTTON_Y,
                                 SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                 SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                 SDL_CONTROLLER_BUTTON_INVALID,
                                 SDL_CONTROLLER_BUTTON_INVALID,
                                 SDL_CONTROLLER_BUTTON_BACK,
                                 SDL_CONTROLLER_BUTTON_START,
                                 SDL_CONTROLLER_BUTTON_LEFTSTICK,
                                 SDL_CONTROLLER_BUTTON_RIGHTSTICK,
                                 SDL_CONTROLLER_BUTTON_DPAD_UP,
                                 SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                 SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                 SDL_CONTROLLER_BUTTON_DPAD_RIGHT};
// In the order of PadAxis.
constexpr std::array kSdlAxes{SDL_CONTROLLER_AXIS_LEFTX,       SDL_CONTROLLER_AXIS_LEFTY,
                              SDL_CONTROLLER_AXIS_RIGHTX,      SDL_CONTROLLER_AXIS_RIGHTY,
                              SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT};

// Apart, so that a trigger which is held half way does not chatter.
constexpr double kTriggerGoesDownAt = 0.5;
constexpr double kTriggerComesUpAt = 0.4;

bool startControllers() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // The window is not SDL's, so SDL cannot tell when it is in front.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // A is the lowest button, whatever is printed on it.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

} // namespace

// An open controller, and what the game has been told of it.
class Gamepads::Controller {
public:
    Controller(SDL_GameController* handle, size_t pad) : handle_(handle, SDL_GameControllerClose), pad_(pad) {}

    SDL_GameController* handle() const { return handle_.get(); }

    void addChanges(std::vector<InputEvent>& events) {
        for (size_t axis = 0; axis < kSdlAxes.size(); ++axis) {
            const double value =
                std::max(-1.0, SDL_GameControllerGetAxis(handle(), kSdlAxes[axis]) / double{SDL_JOYSTICK_AXIS_MAX});
            if (std::exchange(axes_[axis], value) != value)
                events.emplace_back(PadAxisMove{pad_, static_cast<PadAxis>(axis), value});
        }
        for (size_t button = 0; button < kSdlButtons.size(); ++button)
            if (const bool now = isDown(button); std::exchange(buttons_[button], now) != now)
                events.emplace_back(PadButtonChange{pad_, static_cast<PadButton>(button), now});
    }

private:
    bool isDown(size_t button) const {
        if (kSdlButtons[button] != SDL_CONTROLLER_BUTTON_INVALID)
            return SDL_GameControllerGetButton(handle(), kSdlButtons[button]) != 0;
        const PadAxis axis =
            static_cast<PadButton>(button) == PadButton::LeftTrigger ? PadAxis::LeftTrigger : PadAxis::RightTrigger;
        return axes_[static_cast<size_t>(axis)] > (buttons_[button] ? kTriggerComesUpAt : kTriggerGoesDownAt);
    }

    std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> handle_;
    size_t pad_;
    std::array<double, kSdlAxes.size()> axes_{};
    std::array<bool, kSdlButtons.size()> buttons_{};
};

Gamepads::Gamepads() : isAvailable_(startControllers()) {}

Gamepads::~Gamepads() {
    startOver();
    if (isAvailable_)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::vector<InputEvent> Gamepads::poll() {
    std::vector<InputEvent> events;
    if (!isAvailable_)
        return events;
    SDL_GameControllerUpdate();
    // States are read, and not events, which would otherwise pile up.
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    for (size_t pad = 0; pad < controllers_.size(); ++pad) {
        if (controllers_[pad] && SDL_GameControllerGetAttached(controllers_[pad]->handle()) == SDL_FALSE) {
            controllers_[pad].reset();
            events.emplace_back(PadConnection{pad, false});
        }
    }
    openNewControllers(events);
    for (const std::unique_ptr<Controller>& controller : controllers_)
        if (controller)
            controller->addChanges(events);
    return events;
}

void Gamepads::startOver() {
    stopRumbling();
    controllers_ = {};
}

void Gamepads::rumble(const RumbleRequest& request) {
    if (request.pad >= controllers_.size() || !controllers_[request.pad])
        return;
    const auto milliseconds = static_cast<Uint32>(std::lround(request.seconds * 1000));
    // To SDL, no time at all means for ever.
    const auto strength = static_cast<Uint16>(milliseconds > 0 ? request.strength * 0xFFFF : 0);
    SDL_GameControllerRumble(controllers_[request.pad]->handle(), strength, strength, milliseconds);
}

void Gamepads::stopRumbling() {
    for (size_t pad = 0; pad < controllers_.size(); ++pad)
        rumble({pad, 0, 0});
}

void Gamepads::openNewControllers(std::vector<InputEvent>& events) {
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const SDL_GameController* known = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
        const auto isThatOne = [known](const std::unique_ptr<Controller>& each) {
            return each && each->handle() == known;
        };
        const auto pad =
            static_cast<size_t>(std::find(controllers_.begin(), controllers_.end(), nullptr) - controllers_.begin());
        if (pad == controllers_.size() || std::any_of(controllers_.begin(), controllers_.end(), isThatOne) ||
            SDL_IsGameController(device) == SDL_FALSE)
            continue;
        if (SDL_GameController* handle = SDL_GameControllerOpen(device)) {
            controllers_[pad] = std::make_unique<Controller>(handle, pad);
            const char* name = SDL_GameControllerName(handle);
            events.emplace_back(PadConnection{pad, true, name != nullptr ? name : ""});
        }
    }
}

} // namespace topple
