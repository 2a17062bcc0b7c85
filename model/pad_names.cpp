#include "model/pad_names.h"

namespace topple {

const std::vector<Choice>& padButtonChoices() {
    static const std::vector<Choice> choices{{"A", TR("Gamepad", "A")},
                                             {"B", TR("Gamepad", "B")},
                                             {"X", TR("Gamepad", "X")},
                                             {"Y", TR("Gamepad", "Y")},
                                             {"LeftShoulder", TR("Gamepad", "left shoulder")},
                                             {"RightShoulder", TR("Gamepad", "right shoulder")},
                                             {"LeftTrigger", TR("Gamepad", "left trigger")},
                                             {"RightTrigger", TR("Gamepad", "right trigger")},
                                             {"Back", TR("Gamepad", "Back")},
                                             {"Start", TR("Gamepad", "Start")},
                                             {"LeftStick", TR("Gamepad", "left stick button")},
                                             {"RightStick", TR("Gamepad", "right stick button")},
                                             {"Up", TR("Gamepad", "D-pad up")},
                                             {"Down", TR("Gamepad", "D-pad down")},
                                             {"Left", TR("Gamepad", "D-pad left")},
                                             {"Right", TR("Gamepad", "D-pad right")}};
    return choices;
}

const std::vector<Choice>& padAxisChoices() {
    static const std::vector<Choice> choices{
        {"LeftX", TR("Gamepad", "left stick X")},       {"LeftY", TR("Gamepad", "left stick Y")},
        {"RightX", TR("Gamepad", "right stick X")},     {"RightY", TR("Gamepad", "right stick Y")},
        {"LeftTrigger", TR("Gamepad", "left trigger")}, {"RightTrigger", TR("Gamepad", "right trigger")}};
    return choices;
}

} // namespace topple
