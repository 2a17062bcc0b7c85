#pragma once

#include "base/field_reader.h"
#include "base/polygon.h"

#include <map>

namespace topple {

inline constexpr size_t kMaxPointsInTileShape = 32;

// The solid part of one tile of a tileset.
struct TileShape {
    Polygon points{{0, 0}, {1, 0}, {1, 1}, {0, 1}}; // As fractions of the tile. None for one that is not solid.
    Fields unknown;

    bool operator==(const TileShape&) const = default;
};

// By tile number. A tile that is not listed is a full box.
using TileShapes = std::map<int, TileShape>;

// Empty if it is not valid.
TileShapes tileShapesOf(const Data& value);
Data tileShapesData(const TileShapes& shapes);
// For PropertyKind::TileShapes.
Data normalizedTileShapes(const Located& value);

} // namespace topple
