#pragma once

#include "eventsheets/check_instruction.h"

namespace topple {

// An event with all its names resolved. The compiler, the Problems list and renaming all start from this.
struct CheckedEvent {
    const Event* source = nullptr;
    int number = 0; // From 1, in reading order, as the editor shows it. Comments and variables have none.
    std::vector<CheckedInstruction> conditions; // The disabled ones too.
    std::vector<CheckedInstruction> actions;
    std::vector<CheckedEvent> children;
    std::vector<Diagnostic> diagnostics;      // About the event's shape or place.
    const VariableSymbol* declared = nullptr; // For a local variable.

    // Among its enabled conditions. Null when there is none.
    const CheckedInstruction* conditionWithRole(InstructionRole role) const;
    // Whether the event itself, or an enabled condition or action of it, has an error. Such an event does not run.
    bool isFaulty() const;
};

// The result points into the sheet and the symbols.
std::vector<CheckedEvent> checkSheet(const Sheet& sheet, const Symbols& symbols);
// The same, some top-level events at a time, with each Else that follows them. For a long sheet that is much quicker:
// a part is checked while the one before it is taken, and reuses the memory of earlier ones.
void checkSheetInParts(const Sheet& sheet, const Symbols& symbols,
                       const std::function<void(const std::vector<CheckedEvent>&)>& take);

// Why this cannot name an object, behavior or variable, if it cannot.
std::optional<Message> faultInName(std::string_view name);

} // namespace topple
