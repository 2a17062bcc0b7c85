#pragma once

#include "model/project.h"

namespace topple {

// Lines that were copied in a text editor, or kept twice in a merge, repeat their ids. The first keeps it, and each
// later one gets its own. A joint that was copied along with its instances goes on to hold the copies.
void repairRepeatedIds(Project& project);

} // namespace topple
