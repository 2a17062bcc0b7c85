#pragma once

#include "base/geometry.h"
#include "base/ids.h"

#include <optional>

class QWidget;

namespace topple {

class Workspace;

// Asks for a kind, a name and a look. Then, as one undo step, adds the object and places one instance of it on the
// current layout: at `placeAt`, or else in the middle of the viewport. A kind that has no place gets no instance.
std::optional<ObjectId> askForNewObject(Workspace& workspace, QWidget* parent, std::optional<Vec2> placeAt = {});

} // namespace topple
