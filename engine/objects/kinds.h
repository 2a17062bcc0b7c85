#pragma once

#include "eventsheets/descriptors.h"

namespace topple {

class KindBuilder;

KindDescriptor systemKind();
KindDescriptor keyboardKind();
KindDescriptor mouseKind();
KindDescriptor spriteKind();
KindDescriptor tiledBackgroundKind();
KindDescriptor textKind();
KindDescriptor terrainKind();
KindDescriptor lineKind();

// The parts of System.
void declareSystemLoops(KindBuilder& system);
void declareSystemPicking(KindBuilder& system);
void declareSystemLayout(KindBuilder& system);
void declareSystemMath(KindBuilder& system);
void declareSystemText(KindBuilder& system);

// What every object with instances has: the properties first, and then the instructions and expressions.
void declareCommon(KindBuilder& kind);
void declareTransform(KindBuilder& kind);
void declareCollisions(KindBuilder& kind);
void declareLifetime(KindBuilder& kind);

// System's and every object's are the same, but for where the value lives.
void declareGlobalVariables(KindBuilder& system);
void declareInstanceVariables(KindBuilder& kind);

void declareCreate(KindBuilder& system);

} // namespace topple
