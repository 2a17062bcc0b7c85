#pragma once

#include "eventsheets/descriptors.h"

namespace topple {

// In the order of JointKind.
std::vector<KindDescriptor> jointKinds();

} // namespace topple
