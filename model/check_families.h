#pragma once

#include "base/result.h"
#include "model/check_project.h"

namespace topple {

// Who is in which family and container, and whether the variables and behaviors that meet in each object fit together.
std::vector<Problem> checkFamilies(const Project& project, const Catalogue& catalogue);

// Fails with the first such error that an edit has brought in. Those that were there before do not block it.
Status requireNoNewFamilyFault(const Project& before, const Project& after, const Catalogue& catalogue);

} // namespace topple
