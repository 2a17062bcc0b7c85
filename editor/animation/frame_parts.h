#pragma once

#include "editor/properties/value_slot.h"
#include "model/animations.h"

// A frame's origin, image points and polygon. `property` is the sprite's own, which a frame without one takes.
namespace topple {

bool hasOwnPart(const AnimationFrame& frame, const PropertyDescriptor& property);

// Events know image points by name and number. So adding, naming, ordering or deleting one does so on every frame, and
// only moving one is for this frame alone.
ValueSlot framePartSlot(const PropertyDescriptor& property, FramePlace place);

void applyPartToAnimation(ObjectType& object, const PropertyDescriptor& property, FramePlace place);
// It becomes the sprite's, and no frame keeps one of its own.
void applyPartToAllAnimations(ObjectType& object, const PropertyDescriptor& property, FramePlace place);
void dropOwnPart(ObjectType& object, const PropertyDescriptor& property, FramePlace place);

} // namespace topple
