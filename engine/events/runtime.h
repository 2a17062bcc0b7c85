#pragma once

#include "base/random.h"
#include "engine/events/batch.h"
#include "engine/events/event_observer.h"
#include "engine/events/event_state.h"
#include "engine/events/host_link.h"
#include "engine/events/picks.h"
#include "engine/events/program.h"
#include "engine/events/row_marks.h"
#include "engine/events/service.h"
#include "engine/events/simulation.h"
#include "engine/game.h"
#include "engine/world/notices.h"
#include "engine/world/overlap.h"

#include <set>

namespace topple {

struct GameClock {
    double dt = kFixedFrameSeconds; // With the time scale in it.
    double time = 0;
    std::int64_t frame = 0;
    std::int64_t firstFrameOfLayout = 0;
    double timeScale = 1; // For the frames to come.
    double unscaledDt = kFixedFrameSeconds;
    double unscaledTime = 0;
    bool isInFrame = false; // Not while a layout starts or ends.
};

struct InputState {
    std::set<Button> held;
    // For behaviors, which move before the frame's input is taken: what will be held then, or is pressed on the way.
    std::set<Button> steering;
    Vec2 pointer; // In viewport pixels.
    // What the current trigger is about.
    Button lastButton;
    double lastWheelTurn = 0;
};

// What happens when the frame has run to its end.
struct FrameEndRequests {
    std::optional<size_t> layout;
    bool isRestart = false;
    std::map<std::string, bool> saveSlots; // True for one that was asked for after the change of layout.
    std::optional<std::string> loadSlot;
};

// Positions in the picks of two objects.
struct PickedPair {
    Row a;
    Row b;

    auto operator<=>(const PickedPair&) const = default;
};

// Buffers for a step that runs no other step meanwhile, kept so that a steady frame does not allocate. An expression
// can call a function, so work out the arguments first.
struct Scratch {
    BroadPhase broadPhase;
    OverlapTester tester;
    std::vector<PickedPair> pairs;
    std::vector<Touch> touches;
    std::vector<Row> marksOfA;
    std::vector<Row> marksOfB;
    std::vector<Bounds> boxes;
    RowMarks rowMarks;
    std::vector<Lanes> registers;
    // These three are stacks, and so do for steps within steps.
    std::vector<Pickable> alternativeTypes;
    std::vector<PickedRow> alternativeRows;
    std::vector<Vec2> offsets;
};

// The whole state of a running game, as compiled events see it.
class Runtime {
public:
    // A frame may take this many steps: one for each condition and action, and one for each instance it handles.
    static constexpr std::int64_t kStepsPerFrame = 200'000'000;
    // One step stands for copying or comparing so many bytes, or for looking through so many, one by one.
    static constexpr size_t kBytesCopiedPerStep = 32;
    static constexpr size_t kBytesScannedPerStep = 4;
    static constexpr size_t kMaxTriggerDepth = 100;
    static constexpr size_t kMaxLoopDepth = 1000;
    static constexpr size_t kMaxTextBytes = 10'000'000;
    static constexpr size_t kMaxHeldBytes = 1'000'000'000;

    Runtime(const Project& project, const Catalogue& catalogue, const GameOptions& gameOptions);

    GameOptions options;
    World world;
    Picks picks;
    EventState state;
    Random random;
    GameClock clock;
    InputState input;
    HostLink host;
    Notices notices;
    Scratch scratch;
    std::vector<std::unique_ptr<Simulation>> simulations;
    std::vector<std::pair<const ServiceSpec*, std::unique_ptr<Service>>> services;
    std::vector<Service*> destructionWatchers;
    size_t layoutIndex = 0;
    FrameEndRequests requested;
    // Pairs that a movement has already parted in this frame. "On collision" counts them.
    std::vector<std::pair<InstanceKey, InstanceKey>> bumps;

    const Program* program = nullptr;
    EventObserver* observer = nullptr; // Stays the same for as long as an event runs.
    std::vector<RunningLoop> loops;
    std::vector<RunningCall> calls;
    std::vector<std::variant<double, std::string>>
        callersValues;                               // Of the variables that running calls have taken over.
    std::vector<std::pair<EventId, Errand>> errands; // Begun in this frame, and not yet waited for.
    std::vector<bool> hasSheetRun;                   // In this frame.
    bool isReturning = false;                        // The rest of the innermost function is skipped.
    bool isInPhase = false;                          // Instances are having their turn, so their rows must stay put.
    const StepSource* runningStep = nullptr;
    const Touch* touch = nullptr; // Null outside the events that are about one.
    std::string triggerTag;       // What the running trigger was set off with: the name of an animation, say.
    // While a step handles its i-th picked instance, any object's expression reads its own i-th, wrapping around.
    size_t cursor = 0;
    std::uint64_t laneRuns = 0; // How often a loop or a step has run in lanes. It is no part of the game.

    // One that a kind has declared.
    template <class T>
    T& service() {
        return static_cast<T&>(serviceOfType(&kServiceType<T>));
    }
    // The seconds that this frame stands for, for an instance that may have a time scale of its own.
    double dtOf(Instance instance) const {
        const double scale = instance[Column::TimeScale];
        return scale < 0 ? clock.dt : clock.unscaledDt * scale;
    }

    // Nothing when none is picked.
    std::optional<Row> rowAtCursor(Pickable type) const {
        const Row row = picks.rowAround(type, cursor);
        return row != Pick::kNoRow ? std::optional(row) : std::nullopt;
    }
    std::optional<Instance> instanceAtCursor(Pickable type) const;
    // Its partner, if that object is in its container, and otherwise the first that is picked.
    std::optional<Instance> partnerOrFirst(Instance self, Pickable type) const;
    std::vector<Instance> picked(Pickable type) const;
    // Leaves just those of them picked that are of that object or family. False if that is none.
    bool pickOnly(Pickable type, const std::vector<Instance>& instances);

    // Both set off their triggers, and see to the container. Of a family, it creates a random member, if there is any.
    std::optional<Instance> create(Pickable type, size_t layer, Vec2 position, Degrees angle);
    void destroy(Instance instance);
    // For instances that the world has made by itself: begins them all, and then sets off "On created" for each.
    void welcome(const std::vector<InstanceKey>& created);

    // For an action that goes on after it has run, which "Wait for previous actions" can then wait for. Gives the
    // ticket that KindCode::isOnErrand will be asked about.
    double beginErrand(Instance self);

    // The layout's sheet, or none. Call it again when the program is replaced.
    void useSheet(std::optional<size_t> sheet);
    void runSheet();
    void setGroupActive(VariableSlot group, bool isActive);
    // Runs it from that step on, and its sub-events. Whether its actions were reached.
    bool runBlock(const Block& block, size_t firstStep);
    // Whether the event goes on after it. A loop needs the rest, and never lets it.
    bool runStep(const CompiledInstruction& instruction, const std::optional<RestOfEvent>& rest);

    // Whether any sheet has such a trigger for that object.
    bool isHeard(const Cause& cause, TypeIndex type) const;
    // For the triggers of System, and the others that have no instances.
    void fire(const Cause& cause, std::string_view tag = {});
    // For those of the kind or behavior that `self` is seen by, with it picked. The caller settles the world.
    void fire(const Cause& cause, Instance self, std::string_view tag = {});
    // For `self`, with both instances picked. Nothing happens if one that is needed is gone. The caller settles the
    // world. An echo is the other side of a touch that was just told: an event whose two sides are alike skips it.
    enum class Other { Needed, MayBeGone, IsEcho };
    void fire(const Cause& cause, const Touch& about, Other need = Other::Needed);

    // Counts the events that run within one another, and so take room on the stack. Throws GameHalt past the limit.
    class Nesting {
    public:
        explicit Nesting(Runtime& runtime);
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() { --runtime_.eventDepth_; }

    private:
        Runtime& runtime_;
    };
    bool isInEvent() const { return eventDepth_ > 0; }

    // For what a debugger runs between two steps. It is not observed, and the running event goes on as it would have.
    class Aside {
    public:
        explicit Aside(Runtime& runtime);
        Aside(const Aside&) = delete;
        Aside& operator=(const Aside&) = delete;
        ~Aside();

    private:
        Runtime& runtime_;
        EventObserver* observer_;
        const StepSource* runningStep_;
        size_t cursor_;
        Picks::Mark mark_;
        std::int64_t stepsLeft_;
        std::int64_t stepsUntilCheck_;
    };

    void resetBudget();
    // Throws GameHalt when the frame's steps are used up, or a stop is requested.
    void spend(size_t steps) {
        stepsUntilCheck_ -= static_cast<std::int64_t>(steps);
        if (stepsUntilCheck_ < 0)
            checkBudget();
    }
    void spendOnCopy(size_t bytes) { spend(bytes / kBytesCopiedPerStep); }
    // Throws GameHalt if a text is about to be longer than the limit.
    static void requireTextFits(size_t bytes);
    // For a new text, which must fit.
    void spendOnText(size_t bytes);
    // For what a text, a list or a state is about to take. Throws GameHalt if all of them together pass the limit.
    void noteGrowth(size_t bytes);
    // The same for all that a new instance holds.
    void noteGrowth(Instance created);

    // Once, naming the running step.
    template <class... Values>
    void warn(Phrase phrase, const Values&... values) {
        notices.warnOnce(runningStep, phrase, [&] { return noticeHere({phrase, values...}); });
    }
    GameNotice noticeHere(Message cause) const;
    GameNotice noticeOf(const GameHalt& halt) const;

private:
    struct Occurrence;

    Service& serviceOfType(const void* type);
    void checkBudget();
    void listListeningSheets();
    void runHandlers(const Occurrence& occurrence);
    void runHandler(const TriggerHandler& handler, const Occurrence& occurrence);

    std::int64_t stepsLeft_ = kStepsPerFrame;
    std::int64_t stepsUntilCheck_ = 0;
    size_t eventDepth_ = 0; // How many top-level events are running, one within another.
    size_t triggerDepth_ = 0;
    size_t growthSinceCount_ = 0;
    std::uintptr_t stackAtTop_ = 0;
    std::optional<size_t> sheet_;
    // The layout's and those that it includes, in the order in which their triggers run. Null when it is out of date.
    std::shared_ptr<const std::vector<const CompiledSheet*>> listeningSheets_;
};

} // namespace topple
