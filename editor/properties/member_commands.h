#pragma once

#include "editor/properties/form.h"

// What can be done to objects and families, to their behaviors and to variables, beyond setting values.
namespace topple {

FormRow holderNameRow(Workspace& workspace, ObjectId holder);
// Leads to the properties of an object or a family.
RowAction showHolderAction(Workspace& workspace, ObjectId holder);

std::vector<RowAction> behaviorActions(Workspace& workspace, const ObjectType& object, const Behavior& behavior);

PropertyDescriptor variableProperty(const Variable& variable);
// Gives the row the variable's name and description, and the actions that edit and remove it.
FormRow asVariableRow(FormRow row, const std::string& objectName, const Variable& variable);
// Only the label and the help.
void describeVariable(FormRow& row, const Variable& variable);

} // namespace topple
