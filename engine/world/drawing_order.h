#pragma once

#include "engine/world/table.h"

namespace topple {

struct DrawnInstance {
    double elevation;
    double depth;
    TypeIndex type;
    Row row;
};

// From back to front. No two instances have the same depth.
void sortForDrawing(std::vector<DrawnInstance>& drawn);

} // namespace topple
