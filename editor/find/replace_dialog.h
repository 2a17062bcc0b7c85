#pragma once

#include "model/replace_object.h"

class QWidget;

namespace topple {

class Workspace;

// Asks which object is to take the place of which, and where, and then does that. `start` is the narrowest range on
// offer; the dialog can widen it to its sheet, or to the project.
void offerToReplaceObject(Workspace& workspace, QWidget* parent, const EventRange& start);

} // namespace topple
