#pragma once

#include "eventsheets/symbols.h"
#include "model/project.h"

namespace topple {

// The result points into the catalogue, but not into the project.
Symbols symbolsOf(const Project& project, const Catalogue& catalogue);

} // namespace topple
