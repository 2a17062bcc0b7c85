#pragma once

#include "eventsheets/symbols.h"

namespace topple {

// What stands behind each of that kind's actions and expressions.
struct FunctionLink final : Implementation {
    size_t index = 0; // Among the functions.
};

// One that returns nothing is an action, and any other an expression. Of two with one name, the first counts.
KindDescriptor describeFunctions(const std::vector<FunctionSymbol>& functions);

} // namespace topple
