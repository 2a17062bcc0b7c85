#pragma once

#include "model/project.h"

// A placed joint's properties are declared with its kind, in the catalogue. Those that are places count like this:
//   anchor               px from the body's origin, before the body is turned;
//   otherAnchor          the same on the other instance, or a point of the layout when the joint holds to the world;
//   pulley, otherPulley  points of the layout;
//   axis                 degrees from the body's own angle.
namespace topple {

// The same for two saved ids only if they name the same instance. Empty for none.
std::string savedIdKey(const Data& savedId);

// Turns the joint's points of the layout about (0, 0), and then shifts them, to go along with its instances.
void moveLayoutPoints(PlacedJoint& joint, Vec2 shift, Degrees turn = 0);

} // namespace topple
