#pragma once

#include "editor/core/workspace.h"

// What both the canvas and Properties can do to a joint, each as one undo step.
namespace topple {

void deleteJoint(Workspace& workspace, LayoutId layout, JointId joint);
bool canSwapEnds(const PlacedJoint& joint);
void swapEnds(Workspace& workspace, LayoutId layout, JointId joint);

} // namespace topple
