#pragma once

#include "engine/behaviors/movement/probe.h"

// Ways out of solids. Each gives the place itself if that is free, and nothing if it finds none.
namespace topple {

// The first free place in that direction, past any number of solids.
std::optional<Vec2> freePlaceToward(Probe& probe, Vec2 from, Vec2 direction);
// The nearest of those, all round. Of two that are as near, the one that is `up`. A way down counts `downCost` times.
std::optional<Vec2> nearestFreePlace(Probe& probe, Vec2 from, Vec2 up = {0, -1}, double downCost = 1);
// Where solids that have moved into it would shove it: never through another solid. Nothing when it is squeezed.
std::optional<Vec2> shovedPlace(Probe& probe, Vec2 from, Vec2 up = {0, -1});

} // namespace topple
