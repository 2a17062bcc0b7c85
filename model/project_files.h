#pragma once

#include "model/project_json.h"

// A whole project as the bytes of its files, wherever those are kept. The project file's own path is empty.
namespace topple {

ProjectFiles filesOfProject(const Project& project, const Catalogue& catalogue, const PathTest& isTaken = {});
// Whatever is no part's file counts as an asset.
Result<Project> projectOfFiles(const ProjectFiles& files, OnDamage onDamage = OnDamage::Refuse);

// Gives the parts of `read` the ids of those that have their names in `current`, so that open pages stay open.
void keepIdentities(Project& read, const Project& current);

} // namespace topple
