#pragma once

#include "eventsheets/check_expression.h"

namespace topple {

struct CheckedArgument {
    const ParameterDescriptor* parameter = nullptr;
    std::optional<Expression> expression; // For an expression or a computed name.
    std::string name;                     // Otherwise: as the project or the catalogue spells it.
    const ObjectSymbol* object = nullptr;
    const VariableSymbol* variable = nullptr;
    std::vector<Diagnostic> diagnostics;
};

// The pointers are null for whatever could not be found.
struct CheckedInstruction {
    const Instruction* source = nullptr;
    const ObjectSymbol* object = nullptr;
    const BehaviorSymbol* behavior = nullptr;
    const InstructionDescriptor* descriptor = nullptr;
    std::vector<CheckedArgument> arguments; // One for each of the descriptor's parameters.
    std::vector<Diagnostic> diagnostics;    // Those that belong to no one argument.

    bool isFaulty() const;
    bool hasRole(InstructionRole role) const { return descriptor != nullptr && descriptor->role == role; }
};

// Sets the scope's `self` itself.
CheckedInstruction checkInstruction(const Instruction& instruction, bool isCondition, Scope scope);

// Looks at no argument. Null when there is none.
const InstructionDescriptor* descriptorOf(const Instruction& instruction, bool isCondition, const Symbols& symbols);

// The saved value, or the parameter's default.
const Data& argumentOf(const Instruction& instruction, const ParameterDescriptor& parameter);
// The expression in a saved argument: a string, a bare number or flag, or {"expression": "..."}.
std::string expressionSource(const Data& argument);
bool isComputed(const Data& argument);
Data computedArgument(std::string source);

} // namespace topple
