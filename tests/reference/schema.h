#pragma once

#include "eventsheets/descriptors.h"

namespace topple {

// schema_frame.json, with the definitions that come from the descriptors.
std::string schemaText(const Catalogue& catalogue);

} // namespace topple
