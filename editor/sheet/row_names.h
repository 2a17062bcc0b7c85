#pragma once

#include "eventsheets/symbols.h"

#include <QString>

// Rows as one line of plain text, for screen readers and lists.
namespace topple {

// "Ball: Set X to 5".
QString plainTextOf(const Instruction& instruction, bool isCondition, const Symbols& symbols);
// What an event says apart from its actions.
QString plainTextOf(const Event& event, bool isTopLevel, const Symbols& symbols);

} // namespace topple
