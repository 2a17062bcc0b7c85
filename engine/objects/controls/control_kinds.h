#pragma once

#include "eventsheets/descriptors.h"

namespace topple::controls {

KindDescriptor buttonKind();
KindDescriptor textInputKind();
KindDescriptor listKind();
KindDescriptor sliderKind();

} // namespace topple::controls
