#pragma once

#include "editor/layout/instance_edits.h"
#include "editor/layout/instance_index.h"

namespace topple {

// Whether an instance has nothing in an area that its rectangle touches.
using HollowTest = std::function<bool(const PicturedInstance&, const Bounds& area)>;

// Both pass over what is locked.
// The one in front. An instance too small to hit at this zoom counts as a little larger.
std::optional<PicturedInstance> instanceAt(const ScenePicture& picture, Vec2 point, double zoom,
                                           const HollowTest& isHollow);
InstanceIds instancesTouching(const ScenePicture& picture, const Bounds& area, const HollowTest& isHollow);

bool isWithin(const Placement& placement, Vec2 point);
bool isWithin(const Bounds& outer, const Bounds& inner);
Polygon cornersOf(const Placement& placement);
// About its middle, so that neither side is shorter than `side`. It keeps its mirroring.
Placement grownTo(const Placement& placement, double side);
Bounds boundsOf(const std::vector<PicturedInstance>& instances);

} // namespace topple
