#pragma once

#include "model/check_project.h"

// The one-click fixes that come with physics advice. Each does nothing once its subject is gone.
namespace topple {

// Gives the object Physics, of the type Fixed.
Remedy fixedBodyFor(const ObjectType& object, const Catalogue& catalogue);
// Only this instance, since others of its object may be meant to fall.
Remedy fixingOfInstance(LayoutId layout, InstanceId instance, const std::string& object);
Remedy kinematicBodyFor(const std::string& object);

} // namespace topple
