#pragma once

#include "engine/draw_list.h"
#include "engine/objects/tilemap/tile_layout.h"
#include "engine/objects/tilemap/tileset.h"

namespace topple {

// Draws a map in square chunks, and keeps those that are in view, so that they are shared from frame to frame.
class TilemapPicture {
public:
    // Adds items like `look`, whose resource is the tileset's image, for the chunks that hold any of `shown`.
    void draw(const TileGrid& grid, const Tileset& tileset, const TileLayout& layout, const TileRange& shown,
              const DrawItem& look, size_t layer, DrawList& list);
    void forget(const TileRange& changed);

    struct Chunk {
        // Each is null if there are none.
        std::shared_ptr<const std::vector<Patch>> pictures;
        std::shared_ptr<const std::vector<Patch>> boxes;
        std::array<std::shared_ptr<const PathShape>, kTileColorCount> slopes; // By color.
    };

private:
    TileLayout layout_;
    TileRange kept_; // In chunks.
    std::map<TileCell, Chunk> chunks_;
};

} // namespace topple
