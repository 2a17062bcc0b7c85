#pragma once

#include "engine/physics/body_fields.h"

// Taking a kinematic body to a place by giving it a velocity, so that it pushes and carries what it meets. Whatever
// else moves such a body, as the pointer does, goes through these.
namespace topple::body {

struct UpdateTiming {
    double dt = 0;
    int subSteps = 1;
};

// With too few seconds, as soon as it can. Other bodies take no notice.
void glideTo(Instance self, Vec2 target, double seconds, UpdateTiming timing);
// The shorter way round.
void swingTo(Instance self, Degrees target, double seconds, UpdateTiming timing);
// Gives any body a velocity that lasts for the coming update only.
void nudge(Instance self, Vec2 velocity);

inline bool isBound(Instance self) {
    return self[kMoveStage] != 0 || self[kTurnStage] != 0;
}
// Before an update: sets the velocity that it needs, or stops it if it has arrived.
void steer(Instance self, UpdateTiming timing);
// After an update: one that has arrived is exactly there, and not only to single precision. True if it was put there.
bool land(Instance self);

} // namespace topple::body
