#pragma once

#include "base/color.h"
#include "model/tile_shapes.h"
#include "model/tiles.h"

#include <array>

namespace topple {

inline constexpr const char* kTilemapKind = "Tilemap";

// The points of a TileSolid lie on a grid of so many steps to a tile, so that those of neighbors meet exactly.
inline constexpr double kStepsPerTile = 4096;

// The solid part of a tile as it lies in its cell, in fractions of that. Both are empty for one that is not solid.
struct TileSolid {
    Polygon outline;             // Clockwise.
    std::vector<Polygon> pieces; // Convex.
    bool isBar = false;          // A rectangle as wide as the cell, so that a row of them is one too.
    Bounds bounds;

    bool isFull() const { return isBar && bounds.size().y == 1; }
};

// What the tiles of one Tilemap object look like, and where they are solid.
class Tileset {
public:
    // `properties` are valid, and have every one. With no `imageSize`, no tile has a picture.
    Tileset(const Fields& properties, std::optional<Vec2> imageSize);

    const std::string& image() const { return image_; }
    Vec2 tileSize() const { return tileSize_; }
    // Of the tiles in the image.
    int columns() const { return columns_; }
    int pictureCount() const { return pictureCount_; }
    bool hasPicture(int number) const { return number >= 0 && number < pictureCount_; }
    // In the image's pixels, for a tile that has a picture.
    Bounds sourceOf(int number) const;
    const TileSolid& solidOf(Tile tile) const;

private:
    std::string image_;
    Vec2 tileSize_;
    Vec2 margin_;
    Vec2 spacing_;
    int columns_ = 0;
    int pictureCount_ = 0;
    TileSolid box_;
    TileSolid nothing_;
    std::map<int, std::array<TileSolid, Tile::kOrientations>> shaped_;
};

// A tile with no picture is drawn in one of these colors, which then repeat. One that is not solid is paler.
inline constexpr int kTileColorCount = 16;
Color blockColorOf(int number, bool isSolid = true);

} // namespace topple
