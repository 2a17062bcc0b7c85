#pragma once

#include "eventsheets/descriptors.h"
#include "model/project.h"

namespace topple {

// The elements, the image points or the animations of one object or family.
struct ItemOwner {
    ObjectId object;
    Suggestions kind = Suggestions::Elements;
};

// Rewrites the conditions and actions that name the item in quotes. `newValue` is an expression.
void redirectItemUses(Project& draft, const Catalogue& catalogue, const ItemOwner& owner, const std::string& oldName,
                      const std::string& newValue);

} // namespace topple
