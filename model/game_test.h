#pragma once

#include "base/field_reader.h"
#include "base/keys.h"
#include "eventsheets/sheet.h"

#include <map>

namespace topple {

enum class MouseButton { Left, Middle, Right };

// Named as on an Xbox pad.
enum class PadButton {
    A,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Back,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right
};
enum class PadAxis { LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger };
inline constexpr size_t kMaxGamepads = 4;

using Button = std::variant<Key, MouseButton>;

// "Space", or "Mouse.Left".
std::optional<Button> buttonNamed(std::string_view name);
std::string nameOf(const Button& button);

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

struct TouchChange {
    enum class Stage { Start, Move, End };

    Stage stage = Stage::Start;
    int finger = 0; // The same from start to end.
    Vec2 position;  // In viewport pixels.
};

// Pads count from 0.
struct PadButtonChange {
    size_t pad = 0;
    PadButton button = PadButton::A;
    bool isDown = true;
};

struct PadAxisMove {
    size_t pad = 0;
    PadAxis axis = PadAxis::LeftX;
    double value = 0; // From -1 to 1. A trigger starts at 0.
};

struct PadConnection {
    size_t pad = 0;
    bool isConnected = true;
    std::string name;
};

// What the keyboard's layout, or pasting, made of the keys. It comes after their own changes.
struct TypedText {
    std::string text;
};

struct FullscreenChange {
    bool isFullscreen = true;
};

// What a player can do to a game.
using InputEvent = std::variant<ButtonChange, PointerMove, WheelTurn, TouchChange, PadButtonChange, PadAxisMove,
                                PadConnection, TypedText, FullscreenChange>;

struct PlayFrames {
    int count = 1;
    double seconds = 1.0 / 60; // What each really took.
};

struct Expectation {
    std::string expression;
    Data equals; // Null when it must just be true.
    double within = 1e-9;
};

// An action that is run from outside the events, as when a value is changed in the debugger.
struct Tweak {
    Instruction action;
    std::optional<std::uint64_t> instance; // The UID of the only one that is picked. With none, all are.
    // 0 is between frames. From 1, it counts the events and actions that the next frame reaches.
    size_t atStop = 0;
};

// A live edit. The number counts among the versions, and one past the last is the project itself.
struct ChangeOfVersion {
    size_t version = 0;
};

using TestStep = std::variant<InputEvent, PlayFrames, Expectation, Tweak, ChangeOfVersion>;

// Scripted input, and what it should lead to. A replay is one that expects nothing.
struct GameTest {
    std::string name;
    Data project;       // A path, a whole project, or null for the project that holds the test.
    std::string layout; // Empty for the project's first.
    std::uint64_t seed = 0;
    Fields stored; // What Storage holds at the start: numbers and texts.
    std::vector<TestStep> steps;

    // The rest is for what has been recorded.
    std::map<std::string, std::string> storage; // As a game's storage file holds it, with saved games.
    bool isPreview = false;
    std::map<std::uint64_t, Vec2> textSizes; // As the recording machine's fonts gave them, by a hash of the question.
    std::vector<Tweak> tweaksAtStart;
    Data versions;                     // The game starts with the first. See project_versions.h.
    std::vector<std::uint32_t> hashes; // Of the state after the start, and after each frame. Or none.
    std::string recordedWith;          // The version of Topple.
};

inline constexpr std::string_view kGameTestSuffix = ".test.json";
inline constexpr std::string_view kReplaySuffix = ".replay.json";

Result<GameTest> readGameTest(const Data& json);
std::string gameTestText(const GameTest& test);

} // namespace topple
