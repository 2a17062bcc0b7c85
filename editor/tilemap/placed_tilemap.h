#pragma once

#include "editor/core/workspace.h"
#include "engine/objects/tilemap/tile_layout.h"
#include "engine/objects/tilemap/tileset.h"

namespace topple {

// One instance of a Tilemap, as it stands in the project now.
struct PlacedTilemap {
    InstanceId id;
    ObjectId object;
    Tileset tileset;
    PlacedTiles placed;
    TileGrid grid;

    TileCell cellAt(Vec2 point) const { return cellHolding(placed.toCells(point)); }
    Tile at(TileCell cell) const { return placed.layout.cells.contains(cell) ? grid.at(cell) : Tile(); }
};

// Nothing for an instance of another kind.
std::optional<PlacedTilemap> tilemapOf(const Workspace& workspace, const PlacedInstance& instance);

// A map that is being painted. Cells keep the numbers that they had at the start, so those that it gains at the left
// and the top are below 0.
class TileDraft {
public:
    explicit TileDraft(const PlacedTilemap& map)
        : placed_(map.placed), grid_(map.grid), area_(map.placed.layout.cells) {}

    // It grows to hold the tiles, as far as a map can.
    void fill(const TileRange& range, Tile tile);
    void flood(TileCell start, Tile tile);
    // `instance` is as it was at the start.
    void storeIn(PlacedInstance& instance) const;

private:
    void growToHold(const TileRange& range);

    PlacedTiles placed_;
    TileGrid grid_; // From the corner of the area.
    TileRange area_;
    bool hasChanged_ = false;
};

} // namespace topple
