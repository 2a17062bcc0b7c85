#pragma once

#include "editor/body/item_panel.h"

namespace topple {

std::vector<ItemPanel::Entry> elementEntries(const EditedList& edited);
// An element must be picked.
std::vector<FormRow> pickedElementRows(const EditedList& edited);

} // namespace topple
