#pragma once

#include "base/polygon.h"

namespace topple {

// Loops that wind around all that lies within `radius` of a line, which must have no repeated points. They may cross.
std::vector<Polygon> loopsAround(const Polygon& line, bool isClosed, double radius);

} // namespace topple
