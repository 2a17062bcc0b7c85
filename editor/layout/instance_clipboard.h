#pragma once

#include "eventsheets/descriptors.h"
#include "model/project.h"

namespace topple {

// The clipboard holds instances and their joints as JSON text, written as in a layout's file, with their objects.
// The files that those use travel beside the text.
struct CopiedInstances {
    Assembly parts;
    Project source; // Only what they need of the project that they came from.
};

void copyToClipboard(const Project& project, const Catalogue& catalogue, const Assembly& parts);
// It has no parts when the clipboard holds anything else.
CopiedInstances instancesOnClipboard();

} // namespace topple
