#pragma once

#include "eventsheets/descriptors.h"

namespace topple {

KindDescriptor tiledBackgroundKind();
KindDescriptor textKind();

} // namespace topple
