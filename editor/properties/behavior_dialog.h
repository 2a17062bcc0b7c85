#pragma once

#include "base/ids.h"
#include "eventsheets/descriptors.h"

class QWidget;

namespace topple {

class Workspace;

// These are for an object or a family. This one only asks. Null when the user cancels.
const KindDescriptor* askForBehavior(Workspace& workspace, QWidget* parent, ObjectId object);
// One undo step, which also gives a body its first filter. Gives the behavior's name, or nothing if it was refused.
std::optional<std::string> addChosenBehavior(Workspace& workspace, ObjectId object, const KindDescriptor& kind);

} // namespace topple
