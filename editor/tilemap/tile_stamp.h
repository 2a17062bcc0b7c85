#pragma once

#include "model/tiles.h"

#include <set>

namespace topple {

// What the brush paints: one tile, or a block of them.
class TileStamp {
public:
    static constexpr int kLongestSide = 64;

    TileStamp() = default;
    // Of a range that is too large, the top left part.
    TileStamp(const TileRange& range, const std::function<Tile(TileCell)>& tileAt);

    int columns() const { return columns_; }
    int rows() const { return static_cast<int>(tiles_.size()) / columns_; }
    bool isSingle() const { return tiles_.size() == 1; }
    // It repeats in every direction.
    Tile at(TileCell cell) const;
    std::set<int> numbers() const;
    // The cells that it covers when it is held over this one.
    TileRange around(TileCell cell) const;

    TileStamp mirrored() const;
    TileStamp flipped() const;
    TileStamp turned() const;

private:
    int columns_ = 1;
    std::vector<Tile> tiles_{Tile{0}};
};

enum class TileTool { Brush, Rectangle, Fill, Erase, Pick };

struct TileBrush {
    TileTool tool = TileTool::Brush;
    TileStamp stamp;
};

// With both corners.
inline TileRange rangeBetween(TileCell a, TileCell b) {
    return TileRange::of(a).joined(TileRange::of(b));
}

} // namespace topple
