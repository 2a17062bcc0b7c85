#pragma once

#include "engine/frame_loop.h"
#include "engine/live/edited_objects.h"

namespace topple {

// Brings the running layout's instances, joints and layers into line with an edit, when the loop has the edited
// project. What the game has destroyed or broken stays so. What the edit removes goes without "On destroyed".
void followLayoutEdit(FrameLoop& loop, const Project& before, const EditedObjects& objects);

} // namespace topple
