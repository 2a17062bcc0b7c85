#pragma once

#include "base/data.h"
#include "base/result.h"

// Edits of a list of elements or of image points, as it is saved: each item has a place, and may have a name.
// An index that is out of range is passed over.
namespace topple {

// An empty name takes the name away.
Status renameItem(Data::List& items, size_t index, std::string_view name);
// The copy goes last, so that the others keep the numbers that events know them by.
void duplicateItem(Data::List& items, size_t index, Vec2 offset);
void moveItem(Data::List& items, size_t from, size_t to);
void removeItem(Data::List& items, size_t index);

} // namespace topple
