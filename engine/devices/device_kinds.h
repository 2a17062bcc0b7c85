#pragma once

#include "eventsheets/descriptors.h"

namespace topple {

KindDescriptor keyboardKind();
KindDescriptor mouseKind();

} // namespace topple
