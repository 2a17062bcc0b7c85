#pragma once

#include "eventsheets/descriptors.h"
#include "model/project.h"

// Each puts a copy after the original, with new ids and an unused name, and gives its id. None if there is no original.
namespace topple {

LayoutId duplicateLayout(Project& draft, LayoutId id);
// The functions, groups and global variables that it declares get unused names too, and the copy uses those.
SheetId duplicateSheet(Project& draft, const Catalogue& catalogue, SheetId id);
// It joins the original's families, but not its container, and has no instances.
ObjectId duplicateObject(Project& draft, const Catalogue& catalogue, ObjectId id);

} // namespace topple
