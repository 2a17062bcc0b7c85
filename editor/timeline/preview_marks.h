#pragma once

#include "editor/timeline/trail_planner.h"

namespace topple {

class Debugging;

inline constexpr Color kRecordedTrailColor{255, 255, 255};
inline constexpr Color kTrailColor{255, 70, 190};
inline constexpr Color kEditedTrailColor{255, 150, 40};

// The game's picture with the trails, the chosen instances and those that a hovered condition kept.
// Null when there is nothing to add.
std::shared_ptr<const DrawList> withPreviewMarks(const DrawList& picture, const Debugging& debugging,
                                                 const TrailPlanner& trails);

} // namespace topple
