#pragma once

#include "engine/events/event_state.h"
#include "model/check_project.h"

// Compiled events. Nothing here changes once it is built: all state lives in the Runtime.
namespace topple {

class Runtime;
struct Block;

// Where a step came from.
struct StepSource {
    Place place;
    Message where;
};

// The steps after a loop's condition, and the event's sub-events.
class RestOfEvent {
public:
    RestOfEvent(const Block& block, size_t firstStep) : block_(block), firstStep_(firstStep) {}
    // False if a condition among them failed. Leaves the picks as they were.
    bool run(Runtime& runtime) const;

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

    StepSource source;
};

// A condition that runs the rest of its event itself, any number of times.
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
};

struct Block {
    enum class Role {
        Event,
        Else,
        Declaration, // Resets a local variable, and means nothing to an Else after it.
    };

    Role role = Role::Event;
    std::vector<CompiledInstruction> instructions; // The conditions, and then the actions.
    std::vector<Block> children;
};

// Something that sets off triggers. Each is a constant, known by its address.
struct Cause {};

struct TriggerHandler {
    const Cause* cause = nullptr;
    Block block;
    std::vector<VariableSlot> locals; // Those it resets, which whatever it interrupts must get back.
};

// A trigger or condition of one object that is about another, as in "Ball: On contact with Wall".
struct Interest {
    const Cause* cause = nullptr;
    TypeIndex self{};
    TypeIndex other{};
};

struct CompiledSheet {
    std::vector<Block> events;
    std::vector<std::vector<TriggerHandler>> handlersByType;
    std::vector<TriggerHandler> otherHandlers; // Of System, Keyboard and Mouse.
    std::vector<Interest> interests;
};

struct Program {
    std::vector<CompiledSheet> sheets; // As in the project.
};

} // namespace topple
