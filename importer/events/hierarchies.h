#pragma once

#include "importer/convert/conversion.h"

namespace topple {

// Those that join the parents and children of the layouts, and give new parents their children.
EventList hierarchyEvents(Conversion& conversion);

} // namespace topple
