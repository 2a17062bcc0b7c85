#pragma once

#include "base/files.h"

namespace topple {

// The top of the repository.
Path sourceFolder();
// A program of this build, such as "topple-cli".
Path programPath(std::string_view name);

} // namespace topple
