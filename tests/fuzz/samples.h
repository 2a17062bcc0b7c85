#pragma once

#include "base/data.h"
#include "model/project.h"

#include <map>

namespace topple {

// Several files as one input: a JSON object with a key for each path. A value is JSON, a text, or {"$hex": "…"}.
std::string bundleOf(const std::map<std::string, std::string>& files);
std::map<std::string, std::string> filesInBundle(const Data& bundle);

// It has every kind and behavior, saves in its 30th frame, and loads on L.
const Project& projectWithEverything();

std::vector<std::string> sampleExpressions();
std::vector<std::string> sampleProjects();
std::vector<std::string> sampleTests();
// Without their checksums.
std::vector<std::string> sampleSavedGames();
std::vector<std::string> sampleImports();

} // namespace topple
