#pragma once

#include "editor/tilemap/tile_stamp.h"
#include "engine/objects/tilemap/tileset.h"

#include <QPolygonF>

class QPainter;

namespace topple {

class ImageStore;

// Fractions of a cell, as points in it.
QPolygonF polygonIn(const QRectF& cell, const Polygon& fractions);

// As the game shows it.
void paintTile(QPainter& painter, const QRectF& cell, Tile tile, const Tileset& tileset, ImageStore& images);
void paintStamp(QPainter& painter, const QRectF& area, const TileStamp& stamp, const Tileset& tileset,
                ImageStore& images);

// Light under the accent, to show on any tile. Its width is in the screen's pixels.
void paintTileFrame(QPainter& painter, const QPolygonF& outline, double width);

} // namespace topple
