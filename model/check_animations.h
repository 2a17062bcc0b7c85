#pragma once

#include "model/animations.h"
#include "model/check_reporter.h"

namespace topple {

// `size` is the object's.
void checkAnimations(const Reporter& report, const Animations& animations, const ProjectFiles& files, Vec2 size);

void checkStartingAnimation(const Reporter& report, const std::string& name, const ObjectType& object);

} // namespace topple
