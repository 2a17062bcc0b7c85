#pragma once

#include "engine/frame_loop.h"

namespace topple {

// Between frames: goes on with the edited project. Whatever the edit has changed takes its new value, and all else
// stays as playing has left it. Refused if the project lacks the running layout.
//
// An edit of events and values keeps the Box2D world. One that adds, removes, renames or reshapes something replaces
// the loop, as loading a saved game would, so bodies that touch may settle a little differently.
Status applyLiveEdit(std::unique_ptr<FrameLoop>& loop, const Project& edited);

} // namespace topple
