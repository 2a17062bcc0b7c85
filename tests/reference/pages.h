#pragma once

#include "eventsheets/descriptors.h"

#include <map>

namespace topple {

// The Markdown of docs/reference/, by file name.
std::map<std::string, std::string> referencePages(const Catalogue& catalogue);

} // namespace topple
