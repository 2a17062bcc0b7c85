#pragma once

#include "model/project.h"

namespace topple {

// For the end of an edit that may have moved, turned or resized instances, or resized their objects. An anchor scales
// and mirrors with its instance, and a joint's points of the layout go along when all its instances move as one.
// It works from `before` alone, so a second call changes nothing.
void makeJointsFollow(const Project& before, Project& draft);

// As moveLayoutPoints, with numbers that are fit for a file.
void carryLayoutPoints(PlacedJoint& joint, Vec2 shift, Degrees turn = 0);

} // namespace topple
