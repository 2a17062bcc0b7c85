#pragma once

#include "importer/events/imported_functions.h"

namespace topple {

// Thrown when a row of a table is not the one for these parameters.
struct RowDoesNotFit {};

// Where a condition or an action stands.
struct RowContext {
    Conversion& conversion;
    ImportedFunctions& functions;
    std::vector<const SourceLayout*> layouts; // That run its sheet.
    const ImportedFunction* function = nullptr;
    const KnownObject* self = nullptr;
    bool spellsSelf = false; // The row becomes another object's, so `Self` must be named.
    bool didLastCallGiveText = false;
};

// These throw NoCounterpart.
std::string convertExpression(RowContext& context, std::string_view source);
// None for an action that is needless.
std::vector<Instruction> convertInstruction(RowContext& context, const SourceInstruction& source, bool isCondition);
// Those of `values` that the function has a parameter for, as in "Functions.Jump(1, 2)".
std::string callExpression(const ImportedFunction& function, const std::vector<std::string>& values);
// Those that a call of the Function object by this name can reach from here.
std::vector<ImportedFunction*> handlersInReach(RowContext& context, std::string_view name);
// The name of that parameter of the function in which it stands.
std::string positionalParameter(const RowContext& context, std::string_view index);
// Nothing unless it is a call, or else about functions in a way that no table can say.
std::optional<std::vector<Instruction>> convertFunctionRow(RowContext& context, const SourceInstruction& source,
                                                           bool isCondition);

// "<=" for 3.
std::string comparisonOfCode(const Data& code);
// As Construct would show it, more or less.
std::string originalTextOf(const SourceInstruction& source);

} // namespace topple
