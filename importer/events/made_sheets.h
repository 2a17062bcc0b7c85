#pragma once

#include "importer/events/imported_functions.h"

// The events that stand in for what Construct does by itself.
namespace topple {

// Those of tables/helpers.json that are in use, and the relays of custom actions. Adds no empty sheet.
void addHelperSheet(Conversion& conversion, const ImportedFunctions& functions);
// Joins parents and children, which in Topple only events do. Gives the sheet's name, or empty if there are none.
std::string addHierarchySheet(Conversion& conversion);

} // namespace topple
