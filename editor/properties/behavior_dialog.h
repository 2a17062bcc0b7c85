#pragma once

#include "base/ids.h"
#include "eventsheets/descriptors.h"

class QWidget;

namespace topple {

class Workspace;

// Only asks. Null when the user cancels.
const KindDescriptor* askForBehavior(Workspace& workspace, QWidget* parent, ObjectId object);

} // namespace topple
