#pragma once

#include "editor/properties/form.h"

namespace topple {

Form familyForm(Workspace& workspace, const Family& family);

// The families and the container that an object is in.
void addMembershipRows(Workspace& workspace, const ObjectType& object, Form& form);

} // namespace topple
