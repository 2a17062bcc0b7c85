#pragma once

#include "base/files.h"
#include "model/project.h"

namespace topple {

// In the user's data folder. It need not exist, and nor need its folder.
Path storageFileOf(const Project& project);

} // namespace topple
