#pragma once

#include "model/project_json.h"

// The versions of a project that a replay went through. Each is kept as the lines and files in which it differs from
// the one before, with numbers that say which of its parts are the same parts as in the others.
namespace topple {

// `current` is the project that the replay will be played with. It gives the files that no version has changed.
Result<Data> versionsData(const std::vector<Project>& versions, const Project& current, const Catalogue& catalogue);
Result<std::vector<Project>> readVersions(const Located& json, const Project& current);

} // namespace topple
