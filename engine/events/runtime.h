#pragma once

#include "base/random.h"
#include "engine/events/picks.h"
#include "engine/events/simulation.h"
#include "engine/world/notices.h"
#include "engine/world/overlap.h"
#include "engine/world/world.h"

namespace topple {

struct GameClock {
    double dt = kFixedFrameSeconds;
    double time = 0;
    std::int64_t frame = 0;
    std::int64_t firstFrameOfLayout = 0;
};

struct InputState {
    std::set<Button> held;
    Vec2 pointer; // In viewport pixels.
    // What the current trigger is about.
    Button lastButton;
    double lastWheelTurn = 0;
};

struct RunningLoop {
    double index = 0;
    std::string name;
    bool isStopped = false;
};

// Positions in the picks of two objects.
struct PickedPair {
    Row a;
    Row b;
    auto operator<=>(const PickedPair&) const = default;
};

// Buffers for a step that runs no other step meanwhile, kept so that a steady frame does not allocate.
struct Scratch {
    BroadPhase broadPhase;
    OverlapTester tester;
    std::vector<PickedPair> pairs;
    std::vector<Touch> touches;
    std::vector<Row> marksOfA;
    std::vector<Row> marksOfB;
};

// The whole state of a running game, as compiled events see it.
class Runtime {
public:
    // A frame may take this many steps: one for each condition and action, and one for each instance it handles.
    static constexpr std::int64_t kStepsPerFrame = 200'000'000;
    static constexpr size_t kMaxTriggerDepth = 100;
    static constexpr size_t kMaxLoopDepth = 1000;
    static constexpr size_t kMaxTextBytes = 10'000'000;

    Runtime(const Project& project, const Catalogue& catalogue, const GameOptions& gameOptions)
        : options(gameOptions), world(project, catalogue), picks(world.tables()), random(gameOptions.seed) {}

    GameOptions options;
    World world;
    Picks picks;
    EventState state;
    Random random;
    GameClock clock;
    InputState input;
    Notices notices;
    Scratch scratch;
    std::vector<std::unique_ptr<Simulation>> simulations;
    std::vector<RunningLoop> loops;
    size_t layoutIndex = 0;
    std::optional<size_t> requestedLayout;

    const CompiledSheet* sheet = nullptr;
    const StepSource* runningStep = nullptr;
    const Touch* touch = nullptr; // Null outside the events that are about one.
    // While a step handles its i-th picked instance, any object's expression reads its own i-th, wrapping around.
    size_t cursor = 0;

    // Nothing when none is picked.
    std::optional<Row> rowAtCursor(TypeIndex type) const {
        const Pick pick = picks.of(type);
        if (pick.count == 0)
            return std::nullopt;
        return picks.rowAt(pick, cursor < pick.count ? cursor : cursor % pick.count);
    }

    void runSheet();
    void fire(const Cause& cause);
    void fire(const Cause& cause, TypeIndex type, Row row);
    // For `self`, with both instances picked. Nothing happens if one that is needed is gone. The caller settles the
    // world.
    enum class Other { Needed, MayBeGone };
    void fire(const Cause& cause, const Touch& about, Other need = Other::Needed);

    void resetBudget();
    // Throws GameHalt when the frame's steps are used up, or a stop is requested.
    void spend(size_t steps) {
        stepsUntilCheck_ -= static_cast<std::int64_t>(steps);
        if (stepsUntilCheck_ < 0)
            checkBudget();
    }
    // Throws GameHalt if a text is about to be longer than the limit.
    void spendOnText(size_t bytes);

    // Once, naming the running step.
    template <class... Values>
    void warn(Phrase phrase, const Values&... values) {
        notices.warnOnce(runningStep, phrase, [&] { return noticeHere({phrase, values...}); });
    }
    GameNotice noticeHere(Message cause) const;

private:
    void checkBudget();
    void runHandlers(const std::vector<TriggerHandler>& handlers, const Cause& cause, std::span<const TypedRow> picked);

    std::int64_t stepsLeft_ = kStepsPerFrame;
    std::int64_t stepsUntilCheck_ = 0;
    size_t eventDepth_ = 0; // How many top-level events are running, one within another.
};

} // namespace topple
