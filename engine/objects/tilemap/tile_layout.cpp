#include "engine/objects/tilemap/tile_layout.h"

namespace topple {

TileLayout TileLayout::of(const Placement& placement, Vec2 tileSize) {
    const auto count = [](double side, double tile) {
        const double tiles = std::ceil(std::abs(side) / tile - 1e-6);
        return tiles > 0 ? static_cast<int>(std::min(tiles, 1.0 * kMaxTilesAcross)) : 0;
    };
    const Vec2 size = placement.size;
    return {Vec2() - scaled(placement.origin, size),
            {size.x < 0 ? -tileSize.x : tileSize.x, size.y < 0 ? -tileSize.y : tileSize.y},
            {0, 0, count(size.x, tileSize.x), count(size.y, tileSize.y)}};
}

TileRange PlacedTiles::cellsAround(const Bounds& area) const {
    TileRange range;
    for (const Vec2 corner : {area.min, Vec2{area.max.x, area.min.y}, area.max, Vec2{area.min.x, area.max.y}})
        range = range.joined(TileRange::of(cellHolding(toCells(corner))));
    return range;
}

TileCell cellHolding(Vec2 inCells) {
    static constexpr double kFarOutside = 1e8;
    const auto whole = [](double at) {
        return static_cast<int>(at > -kFarOutside ? std::floor(std::min(at, kFarOutside)) : -kFarOutside);
    };
    return {whole(inCells.x), whole(inCells.y)};
}

} // namespace topple
