#pragma once

#include "base/result.h"
#include "model/project.h"

#include <functional>

// Variables and behaviors are traits, and the objects and families that have them are their holders. A holder that
// declares a trait of one of its families again has the same trait, with values of its own.
namespace topple {

enum class Trait { Variable, Behavior };

// An object of no kind.
ObjectType familyAsObject(const Family& family);
// The object or the family, without what it inherits.
std::optional<ObjectType> findHolder(const Project& project, std::string_view name);
// Empty when there is none.
std::string nameOfHolder(const Project& project, ObjectId id);
bool declares(const ObjectType& holder, Trait trait, std::string_view name);

// The family that the holder has this trait from. Null when there is none.
const Family* familyGiving(const Project& project, std::string_view holder, Trait trait, std::string_view name);
// Its own or one that it inherits. Null when there is none.
const Behavior* behaviorOfKind(const Project& project, const ObjectType& object, std::string_view kind);
// The holder itself, and the families and objects that are in it, however deep.
std::vector<std::string> holdersWithin(const Project& project, const std::string& holder);
// All who have this very trait: the holder, the families that give it, and all that is in those.
std::vector<std::string> holdersSharing(const Project& project, const std::string& holder, Trait trait,
                                        std::string_view name);

// Of a family, only the traits can be changed. A holder that does not exist is passed over.
void editHolder(Project& draft, std::string_view holder, const std::function<void(ObjectType&)>& edit);
// The edit sees what the holder inherits too. What it changes of that becomes the holder's own.
void editWithInherited(Project& draft, std::string_view holder, const std::function<void(ObjectType&)>& edit);

// Also takes it from the holder's members, and their instances. Those who still inherit it go back to that.
void removeTrait(Project& draft, const std::string& holder, Trait trait, const std::string& name);
// Instances let go of their values for the traits that their objects have lost.
void dropValuesOfLostTraits(const Project& before, Project& draft);

} // namespace topple
