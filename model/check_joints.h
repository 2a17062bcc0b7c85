#pragma once

#include "model/check_reporter.h"

namespace topple {

// The instances of a layout or an assembly that have a saved id, by savedIdKey.
using JointEnds = std::map<std::string, const PlacedInstance*>;

void checkJoints(const Reporter& ofPart, const std::vector<PlacedJoint>& joints, const JointEnds& ends,
                 const Project& project, const Catalogue& catalogue);

} // namespace topple
