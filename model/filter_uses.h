#pragma once

#include "model/check_project.h"

// Where properties name a collision filter: on objects and families, on their elements, and on instances in layouts and
// assemblies. For its uses in events, see findUses.
namespace topple {

struct FilterUse {
    std::string filter;
    Place place;
    Message where; // For people: "Ship, element “shield”".
};

// Of all filters, in the order of the project's parts.
std::vector<FilterUse> findFilterUses(const Project& project, const Catalogue& catalogue);

// With no new name the setting is taken away, so an element takes its body's filter and an instance its object's.
void replaceFilterUses(Project& draft, const Catalogue& catalogue, const std::string& oldName,
                       const std::optional<std::string>& newName);

// "element “shield”", or "element 2" for one without a name.
Message elementLabel(const std::string& name, size_t index);

} // namespace topple
