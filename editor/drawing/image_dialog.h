#pragma once

#include "base/ids.h"

class QWidget;

namespace topple {

class Workspace;

enum class FirstPicture { AsItLooks, Clear }; // For a sprite that has no image yet.

// Opens the object's image for drawing: a sprite's in its animation editor. Each stroke is an undo step of the project.
void drawImageOf(Workspace& workspace, QWidget* parent, ObjectId id, FirstPicture first = FirstPicture::AsItLooks);

} // namespace topple
