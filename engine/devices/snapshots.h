#pragma once

#include "engine/events/runtime.h"

// Pictures that a game takes of itself, and that sprites can show.
namespace topple {

class KindBuilder;

void declareSnapshots(KindBuilder& system);
// Nothing unless that is the name of one that is still kept.
std::optional<Vec2> sizeOfSnapshot(Runtime& runtime, const std::string& name);
// Adds those that the list's images name. One that is no longer kept is empty.
void addSnapshots(Runtime& runtime, DrawList& list);

} // namespace topple
