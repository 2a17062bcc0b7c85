#pragma once

#include "eventsheets/references.h"

class QWidget;

namespace topple {

class Workspace;

// Only asks. `which` says where the variable lives, so that its name can be checked; with no name it is a new one.
// Given `isStatic`, the dialog offers that choice too, and writes it back when accepted.
std::optional<Variable> askForVariable(Workspace& workspace, QWidget* parent, const Referent& which,
                                       const Variable& initial, bool* isStatic = nullptr);

// These ask, and then edit the project. They are for an object's variables, or for the project's own when
// `objectName` is empty.
std::optional<std::string> addVariable(Workspace& workspace, QWidget* parent, const std::string& objectName);
void editVariable(Workspace& workspace, QWidget* parent, const std::string& objectName, const std::string& name);

} // namespace topple
