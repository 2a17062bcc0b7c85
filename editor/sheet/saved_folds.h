#pragma once

#include "model/project.h"

// Which groups and functions are folded is remembered by their names, outside the project.
namespace topple {

std::set<EventId> savedFolds(const Project& project, const Sheet& sheet);
void saveFolds(const Project& project, const Sheet& sheet, const std::set<EventId>& folded);

// The groups and functions, at any depth.
std::set<EventId> namedBranchesOf(const Sheet& sheet);

} // namespace topple
