#pragma once

#include "eventsheets/descriptors.h"

namespace topple {

class KindBuilder;

// The headings under which objects and behaviors are listed.
namespace category {
inline constexpr Phrase kPictures = TR("Categories", "Pictures and text");
inline constexpr Phrase kGround = TR("Categories", "Ground and lines");
inline constexpr Phrase kControls = TR("Categories", "Buttons and fields");
inline constexpr Phrase kData = TR("Categories", "Data");
inline constexpr Phrase kMovement = TR("Categories", "Movement");
inline constexpr Phrase kObstacles = TR("Categories", "Floors and walls");
inline constexpr Phrase kEnemies = TR("Categories", "Chasing and aiming");
inline constexpr Phrase kEffects = TR("Categories", "Effects and timing");
inline constexpr Phrase kPlacing = TR("Categories", "Keeping in place");
} // namespace category

KindDescriptor spriteKind();
KindDescriptor terrainKind();
KindDescriptor lineKind();
KindDescriptor mixedFamilyKind();

// What every object has that is placed in layouts: the properties first, and then the instructions and expressions.
void declareCommon(KindBuilder& kind);
// The part of that which an object with no place has too: variables, picking, creating and destroying.
void declareCommonToUnplaced(KindBuilder& kind);

void declareTransform(KindBuilder& kind);
void declareCollisions(KindBuilder& kind);
void declareLifetime(KindBuilder& kind);
void declareSpawn(KindBuilder& kind);
void declareIdentity(KindBuilder& kind);
void declarePickingByPlace(KindBuilder& kind);
void declareHierarchy(KindBuilder& kind);
// System's and every object's are the same, but for where the value lives.
void declareGlobalVariables(KindBuilder& system);
void declareInstanceVariables(KindBuilder& kind);
void declareCreate(KindBuilder& system);

} // namespace topple
