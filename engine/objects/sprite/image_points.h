#pragma once

#include "engine/events/declare.h"

namespace topple {

void declareImagePoints(KindBuilder& kind);

// In the layout. 0 and -1 are the origin. Nothing, after a warning, if it has no such point.
std::optional<Vec2> imagePointOf(Runtime& runtime, Instance self, const NumberOrName& which);

} // namespace topple
