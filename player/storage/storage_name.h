#pragma once

#include "model/project.h"

namespace topple {

// A plain file name, whatever the project calls itself, and not the same for two names.
std::string storageFileNameOf(const Project& project);

} // namespace topple
