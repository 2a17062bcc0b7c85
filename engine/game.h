#pragma once

#include "engine/draw_list.h"
#include "engine/host.h"
#include "model/check_project.h"
#include "model/game_test.h"

#include <atomic>

namespace topple {

inline constexpr double kFixedFrameSeconds = 1.0 / 60;

struct GameOptions {
    std::string layout; // Empty for the project's first.
    std::uint64_t seed = 0;
    // Set from any thread, it stops the game even in the middle of a frame. It must outlive the game.
    const std::atomic<bool>* stopRequested = nullptr;
    // Off, every instruction takes the one-at-a-time path. The game is the same either way.
    bool runsInBatches = true;
    StoredTexts stored; // As the last run left them.
    // The size of a text's lines, wrapped to this width. Left empty, it is estimated from the number of characters.
    std::function<Vec2(const TextBlock& text, double width)> measureText;
    bool isPreview = false; // Played inside the editor.
};

// Something that went wrong while playing.
struct GameNotice {
    Message message; // Names the event or the object.
    Place place;
};

// A running game. It knows no clock and no window: input goes in, and draw lists come out.
// Events with errors are left out, so a project with faults still plays.
class Game {
public:
    // Runs "On start of layout", but no frame.
    static Result<Game> start(Project project, const Catalogue& catalogue, const GameOptions& options = {});
    Game(Game&&) noexcept;
    Game& operator=(Game&&) noexcept;
    ~Game();

    // Reaches the next frame.
    void input(const InputEvent& event);
    // Plays one frame, which really took this long. Does nothing once the game has halted.
    void step(double realSeconds = kFixedFrameSeconds);

    // Why the game stopped for good, such as an endless loop. Null while it runs.
    const GameNotice* halt() const;
    // Those since the last call. Each is given once in a game.
    std::vector<GameNotice> takeWarnings();
    // Those since the last call, in order. A host that never asks is sent only the latest.
    std::vector<HostRequest> takeRequests();

    enum class Overlay { None, Physics };
    DrawList draw(Overlay overlay = Overlay::None) const;
    std::uint64_t frameCount() const;

    // Reads an expression with every instance picked. Only a function that it calls can change the game.
    Result<Data> evaluate(std::string_view expression);
    // Covers the whole state. Comparable within one version of Topple.
    std::uint64_t hash() const;
    // The layout's name, the global variables and the instances, as `topple-cli run --json` prints them.
    Fields report() const;

    // Between frames: goes on with this project's events, and keeps all state. Refused if anything else differs.
    Status replaceEvents(const Project& edited);

private:
    struct Parts;
    explicit Game(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

} // namespace topple
