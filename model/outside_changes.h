#pragma once

#include "model/project_store.h"

namespace topple {

// The work in the editor, with what something else has done to its files, file by file.
struct OutsideMerge {
    Project project;
    std::vector<std::string> changed; // By the other hand.
    std::vector<std::string> clashes; // By both. The project has the other's.
    ProjectStore fresh;               // For ProjectStore::acceptChanges.
};

// Fails if what they changed cannot be read, as in the middle of a merge.
Result<OutsideMerge> mergeOutsideChanges(const Project& ours, const ProjectStore& store, const Catalogue& catalogue);

} // namespace topple
