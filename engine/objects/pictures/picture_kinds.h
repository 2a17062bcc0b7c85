#pragma once

#include "eventsheets/descriptors.h"

namespace topple {

KindDescriptor tiledBackgroundKind();
KindDescriptor ninePatchKind();
KindDescriptor textKind();
KindDescriptor spriteFontKind();
KindDescriptor particlesKind();

} // namespace topple
