#pragma once

#include "base/result.h"
#include "eventsheets/descriptors.h"
#include "model/project.h"

// Edits of families and containers. Each is refused if it would bring in an error that checkFamilies reports.
namespace topple {

Result<ObjectId> addFamily(Project& draft, const Catalogue& catalogue, const std::string& name,
                           std::vector<std::string> members);
// Those who leave keep only what they have values of their own for.
Status setFamilyMembers(Project& draft, const Catalogue& catalogue, ObjectId family, std::vector<std::string> members);
// Call it after changing who is in which family.
Status settleMembers(const Project& before, Project& draft, const Catalogue& catalogue);
// Its members stay.
void removeFamily(Project& draft, ObjectId family);

Status addFamilyVariable(Project& draft, const Catalogue& catalogue, const std::string& family, Variable variable);
// A new name follows into the events. Members and instances keep their own values where those fit the new type.
Status replaceFamilyVariable(Project& draft, const Catalogue& catalogue, const std::string& family,
                             const std::string& oldName, const Variable& variable);

// The other names in the object's container, even those that are no object's.
std::vector<std::string> partnersOf(const Project& project, std::string_view object);
// With none, its container is taken apart.
Status setPartners(Project& draft, const Catalogue& catalogue, const std::string& object,
                   const std::vector<std::string>& partners);

// In every family and container. With no new name, it is taken out of them.
void replaceMemberName(Project& draft, const std::string& oldName, const std::optional<std::string>& newName);

} // namespace topple
