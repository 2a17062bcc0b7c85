#pragma once

#include "model/check_reporter.h"

namespace topple {

// The `parameter` of a Place that is about the project's collision groups and filters.
inline constexpr const char* kFiltersSetting = "collisionFilters";

void checkFilters(const Reporter& ofProject, const Project& project);

} // namespace topple
