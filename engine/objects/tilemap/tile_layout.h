#pragma once

#include "model/tiles.h"

namespace topple {

// How a map's cells lie in its rectangle. Local points are in px from the instance's origin, unturned.
struct TileLayout {
    Vec2 corner;     // Local, of the first cell.
    Vec2 step;       // From one cell to the next. Negative where the map is mirrored.
    TileRange cells; // All that the rectangle covers, even in part.

    static TileLayout of(const Placement& placement, Vec2 tileSize);

    // `inCells` counts columns and rows, and need not be whole.
    Vec2 toLocal(Vec2 inCells) const { return corner + scaled(inCells, step); }
    Vec2 toCells(Vec2 local) const { return {(local.x - corner.x) / step.x, (local.y - corner.y) / step.y}; }

    bool operator==(const TileLayout&) const = default;
};

// The same, where the map stands in the layout.
struct PlacedTiles {
    PlacedTiles(const Placement& where, Vec2 tileSize) : placement(where), layout(TileLayout::of(where, tileSize)) {}

    Placement placement;
    TileLayout layout;

    Vec2 toLayout(Vec2 inCells) const { return placement.position + rotated(layout.toLocal(inCells), placement.angle); }
    Vec2 toCells(Vec2 point) const { return layout.toCells(rotated(point - placement.position, -placement.angle)); }
    // All that touch the area, and a few more when the map is turned. They may lie outside the map.
    TileRange cellsAround(const Bounds& area) const;
};

// The cell that holds a place, which counts columns and rows. One that is absurd, or no number, is far outside any map.
TileCell cellHolding(Vec2 inCells);

inline Vec2 cornerOf(TileCell cell) {
    return {1.0 * cell.column, 1.0 * cell.row};
}

} // namespace topple
