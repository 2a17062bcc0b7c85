#pragma once

#include "model/project.h"

namespace topple {

// The objects past these are left out of it.
inline constexpr size_t kMaxFamilyMembers = 4000;

// None of these is upset by a family that is within itself, or a member that does not exist.

// The families that an object or a family is in, however deep, in the project's order.
std::vector<const Family*> familiesOf(const Project& project, std::string_view member);
// The objects in a family, however deep, as ascending indices into the project's.
std::vector<size_t> objectsIn(const Project& project, const Family& family);

// With the variables and behaviors of its families after its own. One that it has itself keeps its own values.
ObjectType withInherited(const Project& project, ObjectType object);
Family withInherited(const Project& project, Family family);

// The objects in the same container, itself included, as indices into the project's. Empty if it is in none.
std::vector<size_t> containerOf(const Project& project, std::string_view object);

} // namespace topple
