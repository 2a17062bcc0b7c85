#pragma once

#include "engine/events/declare.h"

namespace topple {

// The "color" property, the action that changes it, and drawing with it.
NumberField declareColor(KindBuilder& kind, const char* fallback, Phrase help);

// The "image" property. The look has this figure when there is an image.
void declareImage(KindBuilder& kind);
std::optional<DrawItem> imageLook(const Blueprint& blueprint, Figure figure, DrawList& list);

} // namespace topple
