#pragma once

#include "eventsheets/descriptors.h"
#include "model/project.h"

namespace topple {

// Whether `name` is the last part, or parts, of the path, whatever their case.
bool isCalled(std::string_view path, std::string_view name, bool withEnding);

// The paths that the project's objects and instances give as their fonts and data files.
std::vector<std::string> filesInProperties(const Project& project, const Catalogue& catalogue);

// Those of the paths that are sounds or data files which the project's events could ask for.
std::vector<std::string> assetsInEvents(const Project& project, const std::vector<std::string>& paths);

} // namespace topple
