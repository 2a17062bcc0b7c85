#include "engine/objects/tilemap/tilemap.h"

#include "engine/objects/tilemap/tilemap_shape.h"

namespace topple {

void Tilemap::fill(Runtime& runtime, const TileRange& range, Tile tile) const {
    const TileRange changed = range.within(cells());
    const size_t weight = grid().weight();
    runtime.spend(static_cast<size_t>(changed.rows()) * 10);
    if (changed.isEmpty())
        return;
    const bool isNewShape = changesShape(changed, tile);
    state().grid.edit().fill(changed, tile);
    noteChange(runtime, changed, isNewShape, weight);
}

void Tilemap::flood(Runtime& runtime, TileCell start, Tile tile) const {
    const size_t weight = grid().weight();
    const bool isNewShape = changesShape(TileRange::of(start), tile);
    const TileRange changed = state().grid.edit().flood(start, tile, cells());
    runtime.spend(10 * (static_cast<size_t>(changed.rows()) +
                        std::min(weight, static_cast<size_t>(changed.rows() * changed.columns()))));
    if (!changed.isEmpty())
        noteChange(runtime, changed, isNewShape, weight);
}

void Tilemap::replaceAll(Runtime& runtime, TileGrid tiles) const {
    const size_t weight = grid().weight();
    const TileRange extent = tiles.extent();
    const Vec2 step = placed().layout.step;
    if (extent.right > cells().right)
        self_[Column::Width] = extent.right * step.x;
    if (extent.bottom > cells().bottom)
        self_[Column::Height] = extent.bottom * step.y;
    state().grid = std::move(tiles);
    noteChange(runtime, kLargestTileMap, true, weight);
}

const std::shared_ptr<const OwnShape>& Tilemap::shape() const {
    TilemapState& kept = state();
    if (const TileLayout layout = placed().layout; !kept.shape || kept.layoutOfShape != layout) {
        kept.shape = std::make_shared<const OwnShape>(shapeOfTiles(*kept.grid, tileset(), layout));
        kept.layoutOfShape = layout;
    }
    return kept.shape;
}

void Tilemap::draw(DrawItem& item, DrawList& list, const View& view) const {
    // Frames are drawn between two places of the view, so a little more than the latest is needed.
    const Bounds visible = view.visibleArea(self_.layer());
    const Bounds area{visible.min - visible.size() / 8, visible.max + visible.size() / 8};
    PlacedTiles tiles = placed();
    tiles.placement.position = item.placement.position;
    const TileRange shown = list.showsHidden ? grid().extent() : tiles.cellsAround(area);
    state().picture.draw(grid(), tileset(), tiles.layout, shown, item, self_.layer(), list);

    // The instance's own item shows only in the editor, where an empty map could not be found otherwise.
    if (list.showsHidden && grid().weight() == 0) {
        item.figure = Figure::Box;
        item.color = blockColorOf(0);
        item.opacity *= 0.35F;
        return;
    }
    item.resource = static_cast<std::uint32_t>(list.patchSets.size());
    list.patchSets.push_back({std::make_shared<const std::vector<Patch>>(), PatchSet::Fill::Box});
}

// Swapping one full tile for another, as an animation does, then costs physics nothing.
bool Tilemap::changesShape(const TileRange& range, Tile tile) const {
    const Polygon& outline = tileset().solidOf(tile).outline;
    bool differs = false;
    int covered = 0;
    grid().forEachRun(range, [&](const TileRun& run, int /*row*/) {
        differs = differs || tileset().solidOf(run.tile).outline != outline;
        covered += run.to - run.from;
    });
    return differs || (!outline.empty() && covered < range.columns() * range.rows());
}

void Tilemap::noteChange(Runtime& runtime, const TileRange& changed, bool isNewShape, size_t weightBefore) const {
    constexpr size_t kStepsToShapeOneRun = 30;
    state().picture.forget(changed);
    if (isNewShape) {
        ++self_[fields_.revision];
        // Whoever needed the shape will ask again, where the work cannot be counted.
        if (const auto old = std::exchange(state().shape, nullptr))
            runtime.spend(kStepsToShapeOneRun * (grid().weight() + old->pieces.size()));
    }
    if (grid().weight() > weightBefore)
        runtime.noteGrowth((grid().weight() - weightBefore) * TilemapState::kBytesPerWeight);
}

} // namespace topple
