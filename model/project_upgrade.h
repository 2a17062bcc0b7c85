#pragma once

#include "model/project_json.h"

namespace topple {

// What the files of a project in an older format would hold in the current one.
struct UpgradedProject {
    Data json;
    std::map<std::string, std::string> parts; // By path.
};

// Throws MalformedData. A part that cannot be read is an error here, since it would be left behind in the old format.
UpgradedProject upgradedProject(const Located& json, const PartLoader& loadPart, const Migrations& migrations);

} // namespace topple
