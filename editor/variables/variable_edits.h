#pragma once

#include "base/result.h"
#include "eventsheets/references.h"
#include "model/project.h"

// For the variables of an object, or of the project itself when the object's name is empty.
namespace topple {

Referent variableReferent(const std::string& objectName, const std::string& name);

// Null when there is no such object.
const std::vector<Variable>* variablesOf(const Project& project, const std::string& objectName);
// Null when there is none.
const Variable* findVariable(const Project& project, const Referent& which);

// Also for a family.
Status appendVariable(Project& draft, const Catalogue& catalogue, const std::string& objectName, Variable variable);
// A new name follows into the events. Instances keep their own values where those can be read as the new type.
Status replaceVariable(Project& draft, const Catalogue& catalogue, const Referent& which, const Variable& variable);
void removeVariable(Project& draft, const Referent& which);

} // namespace topple
