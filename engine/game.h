#pragma once

#include "engine/draw_list.h"
#include "engine/host.h"
#include "model/check_project.h"
#include "model/game_test.h"

#include <atomic>

namespace topple {

class EventObserver;
class World;
struct GameCheckpoint;
struct Symbols;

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
    bool isLogged = false; // Nothing went wrong: the action Log said it.
};

// Where an expression is read.
struct PeekPlace {
    EventId event; // The one at which the game has stopped: its picks and local variables are then seen.
    std::optional<std::uint64_t> instance; // The UID of one that is picked alone.
};

// A running game. It knows no clock and no window: input goes in, and draw lists come out.
// Events with errors are left out, so a project with faults still plays.
class Game {
public:
    // Runs "On start of layout", but no frame.
    static Result<Game> start(const Project& project, const Catalogue& catalogue, const GameOptions& options = {});
    // These two run nothing until `begin`, so that the start can be observed.
    static Result<Game> prepare(const Project& project, const Catalogue& catalogue, const GameOptions& options);
    static Game prepare(const GameCheckpoint& checkpoint, const Catalogue& catalogue, const GameOptions& options);
    void begin();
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
    // How often a loop or a step has run in lanes, so that a test can tell that it tries them.
    std::uint64_t laneRuns() const;
    // The layout's name, the global variables and the instances, as `topple-cli run --json` prints them.
    Fields report() const;

    // Between frames: goes on with this project, and keeps its state. See engine/live/live_edit.h.
    Status edit(const Project& edited);
    // Makes it now if the game is at its stop, and otherwise when the next frame gets there.
    Status tweak(const Tweak& tweak);
    // Whether those that waited for the last frame, or for the start, could be made.
    const Status& scheduledTweaks() const;
    // For the frames to come. Null for none.
    void observe(EventObserver* observer);
    // While an observer is at a stop, its number within the frame, from 1. Otherwise 0.
    size_t currentStop() const;
    // Unlike `evaluate`, it can be used at a stop, and never changes the game.
    Result<Data> peek(const std::string& expression, const PeekPlace& place = {});

    // From now on, a checkpoint is made at each change of layout.
    void keepCheckpoints();
    // The latest since the last call, or null.
    std::shared_ptr<const GameCheckpoint> takeCheckpoint();
    // For a host that has missed requests: it is asked again for the sounds that are playing, and the like.
    void greetHost();

    // For looking at. An edit may replace them.
    const Project& project() const;
    const Symbols& symbols() const;
    World& world();
    const StoredTexts& stored() const;
    // How often a layout has started, or a save has been loaded, in this object's life.
    size_t layoutsEntered() const;

private:
    struct Parts;
    explicit Game(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

} // namespace topple
