#pragma once

#include "base/field_reader.h"
#include "base/keys.h"

namespace topple {

enum class MouseButton { Left, Middle, Right };

using Button = std::variant<Key, MouseButton>;

// "Space", or "Mouse.Left".
std::optional<Button> buttonNamed(std::string_view name);

struct ButtonChange {
    Button button;
    bool isDown = true;
};

struct PointerMove {
    Vec2 position; // In viewport pixels.
};

struct WheelTurn {
    double notches = 0; // Positive is up, away from the user.
};

// What a player can do to a game.
using InputEvent = std::variant<ButtonChange, PointerMove, WheelTurn>;

struct PlayFrames {
    int count = 1;
    double seconds = 1.0 / 60; // What each really took.
};

struct Expectation {
    std::string expression;
    Data equals; // Null when it must just be true.
    double within = 1e-9;
};

using TestStep = std::variant<InputEvent, PlayFrames, Expectation>;

// Scripted input, and what it should lead to. A replay is one that expects nothing.
struct GameTest {
    std::string name;
    Data project;       // A path, a whole project, or null for the project that holds the test.
    std::string layout; // Empty for the project's first.
    std::uint64_t seed = 0;
    std::vector<TestStep> steps;
};

inline constexpr std::string_view kGameTestSuffix = ".test.json";

Result<GameTest> readGameTest(const Data& json);

} // namespace topple
