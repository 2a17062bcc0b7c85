#pragma once

#include "model/check_project.h"

namespace topple {

// Warns of each terrain whose curve is too tangled to be followed.
std::vector<Problem> terrainAdvice(const Project& project, const Catalogue& catalogue);

} // namespace topple
