#pragma once

#include "eventsheets/descriptors.h"

namespace topple {

KindDescriptor keyboardKind();
KindDescriptor mouseKind();
KindDescriptor touchKind();
KindDescriptor gamepadKind();
KindDescriptor audioKind();

} // namespace topple
