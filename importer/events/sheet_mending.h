#pragma once

#include "importer/events/imported_functions.h"

// What takes Topple's own checker, and so must wait until all the sheets are there.
namespace topple {

// Of a row that was made from one of the source's.
struct RowOrigin {
    const SourceInstruction* source = nullptr;
    std::optional<NoCounterpart> lack; // Why it is a marked row.
};
using RowOrigins = std::map<InstructionId, RowOrigin>;

Instruction markedRow(std::string original, bool isCondition, bool isDisabled);
// Finds the parameters and results that must be text.
void learnLooseTypes(Conversion& conversion, ImportedFunctions& functions);
// Leaves no error in any row: text is read as a number where Construct would have, and all else is marked.
void mendRows(Conversion& conversion, RowOrigins& origins);
void reportMarkedRows(Conversion& conversion, const RowOrigins& origins);

} // namespace topple
