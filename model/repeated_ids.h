#pragma once

#include "model/project.h"

namespace topple {

// Lines that were copied in a text editor, or kept twice in a merge, repeat their ids. The first keeps it, and each
// later one gets its own. A joint that was copied along with its instances goes on to hold the copies.
void repairRepeatedIds(Project& project);

// A copy that a joint may have meant, and that none holds, keeps its old id under this key, for the checker to warn of.
inline constexpr const char* kRepeatedIdKey = "$repeatedId";
void forgetRepeatedId(Project& project, InstanceId id);

} // namespace topple
