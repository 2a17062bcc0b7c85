#pragma once

#include "engine/world/table.h"

namespace topple {

// The objects that an object or a family stands for.
struct Roster {
    std::vector<Table*> members;
    bool isFamily = false;
    std::vector<Row> familyRows; // Of all that have joined, in creation order.
    std::vector<Row> nextRows;   // One for each member. Kept so that a steady frame does not allocate.

    // These two are for a family. The first is for settled members.
    void relist();
    // Makes the rows what they will be once the members have settled.
    void foreseeSettling();
};

} // namespace topple
