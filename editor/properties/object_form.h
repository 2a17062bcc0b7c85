#pragma once

#include "editor/properties/form.h"

namespace topple {

// What the user has chosen, by object. Otherwise edits reach the object while all its instances are selected, so
// that setting up the first floor also sets up the next.
using ChosenReaches = std::map<ObjectId, Reach>;

// For a subject that is an object, or instances.
Form objectForm(Workspace& workspace, const Subject& subject, const ChosenReaches& chosen);

} // namespace topple
