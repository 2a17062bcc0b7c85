#include "player/host/game_host.h"
#include "tests/host/test_sounds.h"
#include "tests/support/temp_folder.h"

#include <SDL.h>
#include <csignal>
#include <gmock/gmock.h>

namespace topple {
namespace {

class VirtualPad {
public:
    explicit VirtualPad(const char* name) {
        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                  .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                  .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                  .name = name,
                                                  .userdata = this,
                                                  .Rumble = [](void* self, Uint16 low, Uint16 /*high*/) {
                                                      static_cast<VirtualPad*>(self)->rumble = low;
                                                      return 0;
                                                  }};
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        for (const auto trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
            push(trigger, SDL_JOYSTICK_AXIS_MIN);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        for (int device = 0; device < SDL_NumJoysticks(); ++device)
            if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(joystick_))
                SDL_JoystickDetachVirtual(device);
        SDL_JoystickClose(joystick_);
    }

    void press(SDL_GameControllerButton button) { SDL_JoystickSetVirtualButton(joystick_, button, SDL_PRESSED); }
    void push(SDL_GameControllerAxis axis, Sint16 value) { SDL_JoystickSetVirtualAxis(joystick_, axis, value); }

    int rumble = 0;

private:
    SDL_Joystick* joystick_;
};

class PluggedPads : public testing::Test {
protected:
    void SetUp() override {
        // Leaves out the real pads of whoever runs this: the virtual ones have no vendor.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
        restart();
    }
    void restart() {
        const Project project =
            projectFrom({.events = commaSeparated(
                             {when({"Gamepad.on-any-button-pressed"},
                                   {R"(System.add variable=Log value=Gamepad.LastButton & Gamepad.Index & " ")"}),
                              onKey("R", {"Gamepad.rumble pad=1 strength=50 seconds=30"})}),
                         .variables = R"("Log": "")"});
        game.emplace(project, GameOptions{.stored = host.begin(project, folder.path() / "stored.json")});
    }
    PlayedGame& frame() {
        for (const InputEvent& event : host.pollInput())
            game->input(event);
        host.carryOut(game->play(1).takeRequests());
        return *game;
    }

    TempFolder folder;
    GameHost host;
    std::optional<PlayedGame> game;
};

TEST_F(PluggedPads, ButtonsSticksAndTriggersReachTheGame) {
    VirtualPad pad("Red");
    frame();
    pad.press(SDL_CONTROLLER_BUTTON_A);
    pad.press(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    pad.push(SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    pad.push(SDL_CONTROLLER_AXIS_RIGHTX, 2000);
    pad.push(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    frame();
    EXPECT_EQ(frame().text("Log"), "A0 RightTrigger0 Left0 ");
    EXPECT_EQ(game->number("Gamepad.LeftY"), -100);
    EXPECT_EQ(game->number("Gamepad.RightX"), 0);
    EXPECT_EQ(game->number("Gamepad.RightTrigger"), 100);
}

TEST_F(PluggedPads, APadKeepsItsNumberAndANewOneFillsTheGap) {
    EXPECT_EQ(frame().number("Gamepad.Count"), 0);
    std::optional<VirtualPad> first("Red");
    const VirtualPad second("Blue");
    EXPECT_EQ(frame().number("Gamepad.Count"), 2);
    first.reset();
    EXPECT_EQ(frame().text("Gamepad.Name(0) & Gamepad.Name(1)"), "Blue");
    first.emplace("Green");
    EXPECT_EQ(frame().text("Gamepad.Name(0) & Gamepad.Name(1)"), "GreenBlue");
    restart();
    EXPECT_EQ(frame().number("Gamepad.Count"), 2);
}

TEST_F(PluggedPads, TheChosenPadRumblesUntilTheGameIsPaused) {
    VirtualPad first("Red");
    VirtualPad second("Blue");
    frame().tap("R");
    frame();
    EXPECT_EQ(first.rumble, 0);
    EXPECT_EQ(second.rumble, 0x7FFF);
    host.setPaused(true);
    EXPECT_EQ(second.rumble, 0);
}

TEST_F(PluggedPads, TheProgramCanStillBeInterrupted) {
    for (const int number : {SIGINT, SIGTERM}) {
        const auto handler = std::signal(number, SIG_DFL);
        EXPECT_TRUE(handler == SIG_DFL || handler == SIG_IGN) << number;
    }
}

} // namespace
} // namespace topple
