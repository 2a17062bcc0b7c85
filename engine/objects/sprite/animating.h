#pragma once

#include "engine/events/declare.h"
#include "engine/objects/sprite/sprite_frames.h"

namespace topple {

// A sprite's properties, instructions and expressions for animations, and playing them.
AnimationFields declareAnimations(KindBuilder& sprite);

} // namespace topple
