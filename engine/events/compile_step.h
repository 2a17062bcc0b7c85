#pragma once

#include "engine/events/binding.h"
#include "eventsheets/check_instruction.h"

namespace topple {

struct StepContext {
    const Symbols& symbols;
    InstructionId stateKey;                   // Under which it keeps what it remembers.
    const FunctionSymbol* function = nullptr; // The one that it stands in.
};

// Takes only what the checker found no error in.
CompiledInstruction compileStep(const CheckedInstruction& instruction, const StepContext& context, Runtime& runtime);

// Not for the call of a function.
const InstructionCode& codeOf(const CheckedInstruction& instruction);
// The object that its first parameter names.
std::optional<Pickable> otherOf(const CheckedInstruction& instruction);

} // namespace topple
