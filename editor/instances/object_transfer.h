#pragma once

#include "eventsheets/descriptors.h"
#include "model/project.h"

namespace topple {

// What the instances need in another project: their objects, which take on what they inherit, and those objects'
// containers, collision filters and files.
Project excerptFor(const Project& project, const Catalogue& catalogue, const Assembly& parts);

// Adds what the draft lacks, and gives the parts with the names that things have there. An object from another
// project that only shares its name with one here comes under a new name.
Assembly adoptExcerpt(Project& draft, const Catalogue& catalogue, const Project& excerpt, Assembly parts);

} // namespace topple
