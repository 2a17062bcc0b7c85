#pragma once

#include "engine/world/world.h"

namespace topple {

struct WorldDrawingOptions {
    bool withBodies = false;
    float opacityOfInvisible = 0; // Above 0, invisible instances are drawn too.
};

// Has one layer for each of the world's; a hidden one is empty.
DrawList drawWorld(World& world, const WorldDrawingOptions& options);

} // namespace topple
