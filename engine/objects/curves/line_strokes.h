#pragma once

#include "engine/world/world.h"

namespace topple {

// One for each joint that has the tag and holds the instance. An empty tag, or no instance, leaves that test out.
// A rope that is longer than the way between its ends hangs down.
std::vector<Stroke> strokesAlongJoints(World& world, std::string_view tag, std::optional<Uid> instance);

// An arc across the rectangle, which stands for a Line in the editor.
Stroke sampleStroke(const Placement& placement);

} // namespace topple
