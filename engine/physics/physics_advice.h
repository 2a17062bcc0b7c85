#pragma once

#include "model/check_project.h"

namespace topple {

// Warnings of the usual first mistake: a floor that is no fixed body. Safe on any thread.
std::vector<Problem> physicsAdvice(const Project& project, const Catalogue& catalogue);

} // namespace topple
