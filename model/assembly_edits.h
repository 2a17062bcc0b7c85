#pragma once

#include "model/project.h"

// An Assembly with no name also carries instances and their joints from place to place, as the clipboard does.
namespace topple {

// From back to front, with the joints among them and those that hold them to the world.
Assembly assemblyOf(const Layout& layout, const std::vector<InstanceId>& instances);
// On one layer, as it stands.
Layout layoutOfAssembly(const Assembly& assembly);

// For a copy that can stand beside its original. Only the instances that are joined have saved ids.
Assembly withFreshIds(Assembly parts);
Layout withFreshIds(Layout layout);

void moveAssembly(Assembly& parts, Vec2 distance);

// In place of the parts of an assembly that has this name, if there is one.
AssemblyId saveAssembly(Project& draft, const std::string& name, Assembly parts);
void removeAssembly(Project& draft, AssemblyId id);

} // namespace topple
