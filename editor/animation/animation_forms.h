#pragma once

#include "editor/animation/edited_animations.h"

namespace topple {

// For the picked animation and frame. The second has no rows when there is no frame.
std::vector<FormRow> animationRows(const EditedAnimations& edited);
std::vector<FormRow> frameRows(const EditedAnimations& edited);
// There must be a frame.
std::vector<FormRow> frameOriginRows(const EditedAnimations& edited);

// In Properties: offers the sprite's animations to start with, and keeps its scale and its instances in step.
void fitRowToAnimations(FormRow& row, const ObjectType& object);

} // namespace topple
