#pragma once

#include "engine/objects/tilemap/tile_layout.h"
#include "engine/objects/tilemap/tileset.h"
#include "engine/world/kind_code.h"

namespace topple {

// Slopes and the like cannot be merged as boxes are. Any more than these in one map count as full boxes.
inline constexpr int kMaxShapedTiles = 200'000;

OwnShape shapeOfTiles(const TileGrid& grid, const Tileset& tileset, const TileLayout& layout);

} // namespace topple
