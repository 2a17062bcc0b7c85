#pragma once

#include "engine/events/event_state.h"
#include "model/check_project.h"

// Compiled events. Nothing here changes once it is built: all state lives in the Runtime.
namespace topple {

class LanePlan;
class Runtime;
struct Block;

// Where a step came from.
struct StepSource {
    enum class Part : std::uint8_t { Other, Condition, Trigger, Action };

    SheetId sheet;
    EventId event;
    InstructionId instruction;
    int eventNumber = 0; // 0 for a variable.
    Part part = Part::Other;
    // What a condition picks among: its own object, and then the one that it names.
    std::array<std::optional<Pickable>, 2> subjects;
    bool isAwaited = false; // "Wait for previous actions" comes later in its event.
};

// The steps after a loop's condition, and the event's sub-events.
class RestOfEvent {
public:
    RestOfEvent(const Block& block, size_t firstStep) : block_(block), firstStep_(firstStep) {}
    // False if a condition among them failed. Leaves the picks as they were.
    bool run(Runtime& runtime) const;
    const Block& block() const { return block_; }
    size_t firstStep() const { return firstStep_; }

private:
    const Block& block_;
    size_t firstStep_;
};

// A compiled condition or action.
class Step {
public:
    virtual ~Step() = default;

    // False stops the event.
    virtual bool run(Runtime& runtime) const = 0;
    // Tells the plan what it would do in each lane. Most refuse.
    virtual void planLanes(LanePlan& plan) const;
    // True only if it can neither move, reshape nor create an instance, even through other events.
    virtual bool keepsPlaces(const Runtime& /*runtime*/) const { return false; }
    // For a condition that fails unless two instances of these overlap.
    virtual std::optional<std::pair<Pickable, Pickable>> neededOverlap() const { return std::nullopt; }

    // Kept apart, so that what a step needs in order to run lies close together.
    const std::shared_ptr<StepSource> source = std::make_shared<StepSource>();
};

// A condition that runs the rest of its event itself, any number of times, or an action that puts it off.
class Loop {
public:
    virtual ~Loop() = default;

    virtual void run(Runtime& runtime, const RestOfEvent& rest) const = 0;

    StepSource source;
};

// Exactly one of the two.
struct CompiledInstruction {
    std::shared_ptr<Step> step;
    std::shared_ptr<Loop> loop;

    StepSource& source() const { return loop ? loop->source : *step->source; }
};

struct Block {
    enum class Role {
        Event,
        Else,
        Declaration, // Resets a local variable, and means nothing to an Else after it.
        Group,       // Its one condition says whether it is active. At the top, its sub-events are at the top too.
        Include,
    };

    Role role = Role::Event;
    std::vector<CompiledInstruction> instructions; // The conditions, and then the actions.
    std::vector<Block> children;
    size_t firstAction = 0;
    size_t includedSheet = 0;
    EventId event; // None for a declaration.
};

// Something that sets off triggers. Each is a constant, known by its address.
struct Cause {};

struct TriggerHandler {
    const Cause* cause = nullptr;
    Block block;
    std::vector<VariableSlot> locals; // Those it resets, which whatever it interrupts must get back.
    Pickable self;
    std::optional<Pickable> other; // What its first parameter names.
};

// A trigger or condition of one object that is about another, as in "Ball: On contact with Wall".
struct Interest {
    const Cause* cause = nullptr;
    TypeIndex self{};
    TypeIndex other{};

    bool operator==(const Interest&) const = default;
};

struct CompiledSheet {
    struct Listener {
        size_t handler = 0;
        size_t component = 0;
    };
    struct Inclusion {
        size_t sheet = 0;
        std::vector<VariableSlot> groups; // Those that it stands in.
    };

    std::vector<Block> events;
    std::vector<TriggerHandler> handlers;
    // For each object: its own, and then its families'. Last come those of System and the like.
    std::vector<std::vector<Listener>> listeners;
    std::vector<Inclusion> inclusions;
};

struct CompiledFunction {
    std::optional<Block> block; // None when it is disabled or faulty: then a call does nothing.
    bool copiesPicks = false;
    std::vector<VariableSlot> parameters;
    std::vector<VariableSlot> locals;
};

struct RunningCall {
    size_t outerLoops = 0;
    double ticket = 0; // 0 until something in it waits.
    std::optional<std::variant<double, std::string>> result;
};

// Where a wait goes on.
struct ResumePoint {
    const Block* block = nullptr;
    size_t step = 0;
    std::vector<VariableSlot> parameters;
};

// It points into itself, so it can be moved but not copied.
struct Program {
    std::vector<CompiledSheet> sheets;       // As in the project.
    std::vector<CompiledFunction> functions; // As in the symbols.
    std::vector<Interest> interests;
    std::vector<std::vector<const Cause*>> causes; // That any sheet listens for, by the index of the listeners.
    std::map<InstructionId, ResumePoint> resumePoints;
};

} // namespace topple
