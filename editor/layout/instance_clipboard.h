#pragma once

#include "model/project.h"

// The clipboard holds instances and their joints as JSON text, written as in a layout's file.
namespace topple {

void copyToClipboard(const Assembly& parts);
// Empty when the clipboard holds anything else.
Assembly partsOnClipboard();

} // namespace topple
