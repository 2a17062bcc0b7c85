#pragma once

#include "engine/world/kind_code.h"

namespace topple {

// All that the loops wind around, either way and however they cross. Their points must be finite.
// The work grows with the points times the edges that lie side by side. Nothing when a scribble makes that too much.
std::optional<OwnShape> solidWithin(std::vector<Polygon> loops);

} // namespace topple
