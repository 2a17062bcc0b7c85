#pragma once

#include "model/project.h"

// The clipboard holds instances as JSON text, written as in a layout's file.
namespace topple {

void copyToClipboard(const std::vector<PlacedInstance>& instances);
// Empty when the clipboard holds anything else.
std::vector<PlacedInstance> instancesOnClipboard();

} // namespace topple
