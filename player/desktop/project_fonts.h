#pragma once

#include "model/project.h"

#include <QString>

namespace topple {

// The family by which Qt knows the project's font at that path. Empty if it is missing or damaged. Safe on any thread.
QString familyOfFont(const ProjectFiles& files, const std::string& path);

} // namespace topple
