#pragma once

#include "tests/support/played_game.h"

namespace topple {

// An object with Physics. `physics` and `more` are further keys of the behavior and of the object.
inline std::string bodyObject(const std::string& name, const std::string& physics = "", const std::string& more = "") {
    return R"({"name": ")" + name + R"(", )" + more + (more.empty() ? "" : ", ") +
           R"("behaviors": [{"kind": "Physics")" + (physics.empty() ? "" : ", ") + physics + "}]}";
}

inline std::string placedAt(const std::string& name, int x, int y) {
    return R"({"object": ")" + name + R"(", "x": )" + std::to_string(x) + R"(, "y": )" + std::to_string(y) + "}";
}

inline std::string atStart(const std::vector<std::string>& actions) {
    return when({"System.on-start-of-layout"}, actions);
}

inline std::string onSpace(const std::vector<std::string>& actions) {
    return when({"Keyboard.on-key-pressed key=Space"}, actions);
}

inline std::string counting(const std::string& condition, const std::string& variable) {
    return when({condition}, {"System.add variable=" + variable});
}

} // namespace topple
