#pragma once

#include "engine/events/nodes.h"

// What the compiler hands to a declaration's code.
namespace topple {

struct BoundArgument {
    // Names have become numbers: the index of a choice, key, layer or layout, or a color. -1 is none.
    // That of a group, a sound or a file stays text.
    Operand value;
    Pickable object;
    VariableSlot variable;
    InstanceSource column; // Of an instance variable.
    // A position, size, push or the like, which must be finite and not absurd.
    bool isMeasure = false;
};

struct InstructionBinding {
    const Symbols& symbols;
    EventState& state;
    InstructionId id;
    InstanceSource self; // Meaningless for System and the others that have no instances.
    bool isInverted = false;
    std::vector<BoundArgument> arguments;
    const FunctionSymbol* function = nullptr; // The one that it stands in.

    const NumberPtr& number(size_t index) const { return arguments[index].value.number; }
};

struct ExpressionBinding {
    InstanceSource self;
    std::vector<Operand> arguments; // Each already of its parameter's type.
};

struct InstructionCode final : Implementation {
    std::function<CompiledInstruction(const InstructionBinding&)> compile;
    const Cause* cause = nullptr; // For a trigger.
    std::any traits;              // Whatever its kind wants to know when it looks a sheet over.
};

struct ExpressionCode final : Implementation {
    std::function<Operand(const ExpressionBinding&)> compile;
    bool countsItsScans = false; // Otherwise it is charged for looking through all of each text that it is given.
};

} // namespace topple
