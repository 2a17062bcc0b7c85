#pragma once

#include "engine/events/declare.h"
#include "engine/objects/tilemap/tilemap_picture.h"

namespace topple {

struct TilemapState {
    static constexpr size_t kBytesPerWeight = 2 * sizeof(TileRun);

    Shared<TileGrid> grid;
    // The rest is worked out from that when it is needed.
    std::shared_ptr<const OwnShape> shape;
    TileLayout layoutOfShape;
    TilemapPicture picture;

    size_t bytes() const { return grid->weight() * kBytesPerWeight; }
    Data saved() const { return grid->data(); }
    static TilemapState restored(const Data& saved) { return {tileGridOf(saved)}; }
};

struct TilemapFields {
    StateField<TilemapState> tiles;
    NumberField revision; // Goes up when its shape changes.
};

// One instance of a Tilemap. Cells outside its rectangle read as empty, and cannot be changed.
class Tilemap {
public:
    // A behavior may be the one that asks, with its own columns in mind.
    Tilemap(Instance self, const TilemapFields& fields) : self_{self.table, self.row, {}}, fields_(fields) {}

    const Tileset& tileset() const { return std::any_cast<const Tileset&>(self_.table.blueprint().kind.prepared); }
    PlacedTiles placed() const { return {self_.placement(), tileset().tileSize()}; }
    TileRange cells() const { return placed().layout.cells; }
    const TileGrid& grid() const { return *state().grid; }
    Tile at(TileCell cell) const { return cells().contains(cell) ? grid().at(cell) : Tile(); }

    void fill(Runtime& runtime, const TileRange& range, Tile tile) const;
    void flood(Runtime& runtime, TileCell start, Tile tile) const;
    // The rectangle grows to hold them.
    void replaceAll(Runtime& runtime, TileGrid tiles) const;

    const std::shared_ptr<const OwnShape>& shape() const;
    void draw(DrawItem& item, DrawList& list, const View& view) const;

private:
    TilemapState& state() const { return self_[fields_.tiles]; }
    bool changesShape(const TileRange& range, Tile tile) const;
    void noteChange(Runtime& runtime, const TileRange& changed, bool isNewShape, size_t weightBefore) const;

    Instance self_;
    TilemapFields fields_;
};

void declareTilemapInstructions(KindBuilder& kind, const TilemapFields& fields);

} // namespace topple
