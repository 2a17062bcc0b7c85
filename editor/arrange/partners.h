#pragma once

#include "editor/layout/instance_edits.h"

namespace topple {

// In a container, the first instances of its objects belong together, and so do the second ones, and so on.

// Each list holds instances that belong together: at least two.
std::vector<InstanceIds> partnerGroups(const Project& project, const Layout& layout);
InstanceIds withPartners(const Project& project, const Layout& layout, InstanceIds ids);
// Places the partners that the game would create, so that the instances about to be added pair up with each other.
void placeMissingPartners(const Project& project, Layout& layout, const std::vector<PlacedInstance>& coming);
// Gives the copies' ids by the originals'.
std::map<InstanceId, InstanceId> duplicateWithPartners(const Project& project, Layout& layout, const InstanceIds& ids,
                                                       Vec2 distance = {});
// Whether instances that are in both belong together in one, and not in the other.
bool havePartnersChanged(const Project& project, const Layout& before, const Layout& after);

} // namespace topple
