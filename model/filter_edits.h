#pragma once

#include "base/result.h"
#include "eventsheets/descriptors.h"
#include "model/project.h"

// Edits of collision groups and filters. They go by index, so that a file with a repeated or empty name can be mended.
// An index that is out of range changes nothing.
namespace topple {

// These two take `name` as a wish, and add at the end. A new filter collides with everything and is notified of it.
void addFilter(Project& draft, std::string_view name);
Status addGroup(Project& draft, std::string_view name);
// The copy comes right after it.
void duplicateFilter(Project& draft, size_t index);

Status renameFilter(Project& draft, const Catalogue& catalogue, size_t index, const std::string& newName);
Status renameGroup(Project& draft, size_t index, const std::string& newName);

// Properties stop naming it. Events that use it stay, and the checker marks them.
void removeFilter(Project& draft, const Catalogue& catalogue, size_t index);
void removeGroup(Project& draft, size_t index);

bool listsGroup(const GroupList& list, std::string_view group);
// Taking one out of "all" leaves all the others of `groups`.
void setGroupListed(GroupList& list, const std::vector<std::string>& groups, const std::string& group, bool isListed);
// The names in its three columns, each once.
std::vector<std::string> groupsNamedBy(const CollisionFilter& filter);
// Those of them that the project does not have.
std::vector<std::string> unknownGroupsOf(const CollisionFilter& filter, const std::vector<std::string>& groups);
void dropGroup(CollisionFilter& filter, const std::string& group);

// Adds a behavior as the editor does: a body gets a filter that is notified of everything, so that its contact and
// overlap triggers work from the start. If the project has no such filter, one is made and named after `filterName`.
Status addBehaviorWithFilter(Project& draft, ObjectId object, const KindDescriptor& kind, std::string_view filterName);

} // namespace topple
