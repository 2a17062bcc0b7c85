#pragma once

#include "editor/core/workspace.h"

// Each asks, and then edits the project in one undo step.
namespace topple {

// Selects the new family.
void askForNewFamily(Workspace& workspace, QWidget* parent, std::vector<std::string> members);
void askForFamilyMembers(Workspace& workspace, QWidget* parent, ObjectId family);
// Which families an object or a family is directly in.
void askForFamiliesOf(Workspace& workspace, QWidget* parent, const std::string& member);
void askForContainer(Workspace& workspace, QWidget* parent, const std::string& object);

// Gives its name.
std::optional<std::string> askForFamilyVariable(Workspace& workspace, QWidget* parent, const std::string& family);
void askToEditFamilyVariable(Workspace& workspace, QWidget* parent, const std::string& family, const std::string& name);

} // namespace topple
