#pragma once

#include "model/project.h"

namespace topple {

// Elements are in px at the object's own size, so they are scaled to stay on its picture.
void resizeObject(ObjectType& object, Vec2 size);

} // namespace topple
