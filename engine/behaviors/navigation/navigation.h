#pragma once

#include "engine/behaviors/navigation/object_lists.h"

// What the behaviors for chasing and aiming have in common.
namespace topple {

KindDescriptor pathfindingKind();
KindDescriptor lineOfSightKind();
KindDescriptor turretKind();

// The property "obstacles", and the actions that add to them and clear them.
void declareObstacles(KindBuilder& kind);
// False if only the added objects are in its way.
bool avoidsSolids(Instance self);

// By at most `limit` degrees, the shorter way round. True if it now points that way.
bool turnToward(Instance self, Degrees angle, Degrees limit);

} // namespace topple
