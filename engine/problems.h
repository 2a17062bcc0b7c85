#pragma once

#include "model/check_project.h"

namespace topple {

// The checker's problems, and then the advice that takes the engine's knowledge. Safe on any thread.
std::vector<Problem> findProblems(const Project& project, const Catalogue& catalogue, const ImageTest& isImage = {});

} // namespace topple
