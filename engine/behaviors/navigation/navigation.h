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

// A property that an action sets and an expression reads. It is never below 0, nor above its maximum.
struct SettingWords {
    const char* action;
    Phrase name;
    Phrase sentence; // With the property's id in braces.
    const char* expression = nullptr;
};
NumberField declareAmount(KindBuilder& kind, PropertyDescriptor property, const SettingWords& words);
// The same for a flag, which has no expression.
NumberField declareSwitch(KindBuilder& kind, PropertyDescriptor property, const SettingWords& words);

// By at most `limit` degrees, the shorter way round. True if it now points that way.
bool turnToward(Instance self, Degrees angle, Degrees limit);

} // namespace topple
