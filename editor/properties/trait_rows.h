#pragma once

#include "editor/properties/slot_rows.h"

// The behaviors and the variables of an object or a family. What an object inherits says where it comes from.
namespace topple {

void addBehaviorRows(const SlotRows& rows, Form& form);
void addVariableRows(const SlotRows& rows, Form& form);

} // namespace topple
