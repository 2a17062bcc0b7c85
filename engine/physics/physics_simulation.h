#pragma once

#include "engine/world/world.h"

namespace topple {

std::unique_ptr<Simulation> makePhysicsSimulation(World& world, const Project& project);

} // namespace topple
