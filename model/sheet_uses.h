#pragma once

#include "model/project.h"

namespace topple {

// The names of the layouts that run a sheet, and of the other sheets that include it.
std::vector<std::string> layoutsRunning(const Project& project, const Sheet& sheet);
std::vector<std::string> sheetsIncluding(const Project& project, const Sheet& sheet);

// False if all that it holds works from any sheet: functions, global variables and comments.
bool needsToBeRun(const Sheet& sheet);

} // namespace topple
