#pragma once

#include "eventsheets/descriptors.h"

namespace topple {

class KindBuilder;

KindDescriptor physicsKind();
// Pushes and velocities.
void declareBodyMotion(KindBuilder& physics);

} // namespace topple
