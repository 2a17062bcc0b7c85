#pragma once

#include "model/project_files.h"

// A game as it is given away.
namespace topple {

// As filesOfProject gives them, without the game tests.
ProjectFiles filesOfGame(const Project& project, const Catalogue& catalogue);

// All of them as one download: a line of JSON with each one's path and length, and then their bytes.
std::string packOf(const ProjectFiles& files);
Result<ProjectFiles> filesInPack(std::string_view pack);

} // namespace topple
