#pragma once

#include "eventsheets/descriptors.h"

namespace topple {

class KindBuilder;

KindDescriptor physicsKind();

// The parts of Physics.
void declareTouches(KindBuilder& physics);
void declarePushes(KindBuilder& physics);
void declareBodyMotion(KindBuilder& physics);
void declarePredictions(KindBuilder& physics);
void declareBodySettings(KindBuilder& physics);
void declareElements(KindBuilder& physics);
void declareJointCreation(KindBuilder& physics);
void declareJointControl(KindBuilder& physics);
void declareBodyQueries(KindBuilder& physics);

// Gravity, ray casts and point queries, which belong to no one body.
void declareSystemPhysics(KindBuilder& system);

} // namespace topple
