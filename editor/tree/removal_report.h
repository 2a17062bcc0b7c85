#pragma once

#include "editor/core/selection.h"
#include "eventsheets/descriptors.h"

namespace topple {

// What would go with an object, assembly, layout or sheet, and what would miss it, in paragraphs. Empty if nothing
// would.
QString removalReport(const Project& project, const Catalogue& catalogue, const Subject& part);

} // namespace topple
