#include "engine/objects/tilemap/tilemap_picture.h"

namespace topple {
namespace {

constexpr int kChunkSide = 16;
constexpr std::uint32_t kItemsPerChunk = 2 + kTileColorCount;

TileRange chunksHolding(const TileRange& cells) {
    if (cells.isEmpty())
        return {};
    return {cells.left / kChunkSide, cells.top / kChunkSide, (cells.right - 1) / kChunkSide + 1,
            (cells.bottom - 1) / kChunkSide + 1};
}

TileRange cellsOfChunk(TileCell chunk) {
    return {chunk.column * kChunkSide, chunk.row * kChunkSide, (chunk.column + 1) * kChunkSide,
            (chunk.row + 1) * kChunkSide};
}

Patch patchOfTile(Tile tile, TileCell cell, const Tileset& tileset, const TileLayout& layout) {
    const bool isTurned = tile.has(Tile::kTurned);
    const Vec2 size = isTurned ? Vec2{layout.step.y, layout.step.x} : layout.step;
    return {tileset.sourceOf(tile.number), layout.toLocal(cornerOf(cell) + Vec2{0.5, 0.5}),
            scaled(size, {tile.has(Tile::kMirrored) ? -1.0 : 1.0, tile.has(Tile::kFlipped) ? -1.0 : 1.0}),
            isTurned ? 90.0 : 0.0};
}

Patch boxOfRun(const TileRun& run, int row, const TileSolid& solid, const TileLayout& layout) {
    const Vec2 from = layout.toLocal({1.0 * run.from, row + (solid.isBar ? solid.bounds.min.y : 0)});
    const Vec2 to = layout.toLocal({1.0 * run.to, row + (solid.isBar ? solid.bounds.max.y : 1)});
    return {{}, (from + to) / 2, to - from, 0, blockColorOf(run.tile.number, solid.isBar)};
}

TilemapPicture::Chunk chunkOf(const TileGrid& grid, const Tileset& tileset, const TileLayout& layout,
                              const TileRange& cells) {
    std::vector<Patch> pictures;
    std::vector<Patch> boxes;
    std::array<PathShape, kTileColorCount> slopes;
    grid.forEachRun(cells, [&](const TileRun& run, int row) {
        if (tileset.hasPicture(run.tile.number)) {
            for (int column = run.from; column < run.to; ++column)
                pictures.push_back(patchOfTile(run.tile, {column, row}, tileset, layout));
        } else if (const TileSolid& solid = tileset.solidOf(run.tile); solid.isBar || solid.outline.empty()) {
            boxes.push_back(boxOfRun(run, row, solid, layout));
        } else {
            for (int column = run.from; column < run.to; ++column)
                for (Vec2& point :
                     slopes[static_cast<size_t>(run.tile.number) % slopes.size()].area.emplace_back(solid.outline))
                    point = layout.toLocal(cornerOf({column, row}) + point);
        }
    });
    TilemapPicture::Chunk chunk;
    if (!pictures.empty())
        chunk.pictures = std::make_shared<const std::vector<Patch>>(std::move(pictures));
    if (!boxes.empty())
        chunk.boxes = std::make_shared<const std::vector<Patch>>(std::move(boxes));
    for (size_t color = 0; color < slopes.size(); ++color)
        if (!slopes[color].area.empty())
            chunk.slopes[color] = std::make_shared<const PathShape>(std::move(slopes[color]));
    return chunk;
}

void addChunkItems(const TilemapPicture::Chunk& chunk, DrawItem item, size_t layer, DrawList& list) {
    const std::uint32_t image = item.resource;
    item.figure = Figure::Patches;
    for (const PatchSet& set :
         {PatchSet{chunk.pictures, PatchSet::Fill::Image, image}, PatchSet{chunk.boxes, PatchSet::Fill::Box}}) {
        ++item.part;
        if (!set.patches)
            continue;
        item.resource = static_cast<std::uint32_t>(list.patchSets.size());
        list.patchSets.push_back(set);
        list.layers[layer].items.push_back(item);
    }
    item.figure = Figure::Path;
    for (size_t color = 0; color < chunk.slopes.size(); ++color) {
        ++item.part;
        if (!chunk.slopes[color])
            continue;
        item.color = blockColorOf(static_cast<int>(color));
        item.resource = static_cast<std::uint32_t>(list.paths.size());
        list.paths.push_back({chunk.slopes[color]});
        list.layers[layer].items.push_back(item);
    }
}

} // namespace

void TilemapPicture::draw(const TileGrid& grid, const Tileset& tileset, const TileLayout& layout,
                          const TileRange& shown, const DrawItem& look, size_t layer, DrawList& list) {
    if (std::exchange(layout_, layout) != layout)
        chunks_.clear();
    const TileRange inView = chunksHolding(shown.within(layout.cells));
    if (std::exchange(kept_, inView) != inView)
        std::erase_if(chunks_, [&](const auto& entry) { return !inView.contains(entry.first); });
    for (int row = inView.top; row < inView.bottom; ++row) {
        for (int column = inView.left; column < inView.right; ++column) {
            const auto [entry, isNew] = chunks_.try_emplace({column, row});
            if (isNew)
                entry->second = chunkOf(grid, tileset, layout, cellsOfChunk(entry->first).within(layout.cells));
            DrawItem item = look;
            item.part = static_cast<std::uint32_t>(row * kMaxTilesAcross + column) * kItemsPerChunk;
            addChunkItems(entry->second, item, layer, list);
        }
    }
}

void TilemapPicture::forget(const TileRange& changed) {
    const TileRange stale = chunksHolding(changed).within(kept_);
    for (int row = stale.top; row < stale.bottom; ++row)
        for (int column = stale.left; column < stale.right; ++column)
            chunks_.erase({column, row});
}

} // namespace topple
