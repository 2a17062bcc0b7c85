#include "editor/tilemap/tile_painting.h"

#include "editor/core/qt_text.h"
#include "editor/core/theme.h"
#include "player/desktop/image_store.h"
#include "player/desktop/qt_geometry.h"

#include <QPainter>

namespace topple {

QPolygonF polygonIn(const QRectF& cell, const Polygon& fractions) {
    QPolygonF polygon;
    for (const Vec2 fraction : fractions)
        polygon << cell.topLeft() + QPointF(fraction.x * cell.width(), fraction.y * cell.height());
    return polygon;
}

void paintTile(QPainter& painter, const QRectF& cell, Tile tile, const Tileset& tileset, ImageStore& images) {
    if (tile.isEmpty())
        return;
    painter.save();
    if (tileset.hasPicture(tile.number)) {
        const QSizeF natural = images.naturalSize(tileset.image());
        const QImage image = images.image(tileset.image(), natural * painter.device()->devicePixelRatioF());
        const QTransform toImage =
            QTransform::fromScale(image.width() / natural.width(), image.height() / natural.height());
        const QPolygonF axes = polygonIn(cell, {tile.oriented({0, 0}), tile.oriented({1, 0}), tile.oriented({0, 1})});
        const QPointF across = axes[1] - axes[0];
        const QPointF down = axes[2] - axes[0];
        painter.setTransform({across.x(), across.y(), down.x(), down.y(), axes[0].x(), axes[0].y()}, true);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawImage(QRectF(0, 0, 1, 1), image, toImage.mapRect(qt::rect(tileset.sourceOf(tile.number))));
    } else {
        const Polygon& outline = tileset.solidOf(tile).outline;
        painter.setPen(Qt::NoPen);
        painter.setBrush(toQt(blockColorOf(tile.number, !outline.empty())));
        painter.drawPolygon(outline.empty() ? QPolygonF(cell) : polygonIn(cell, outline));
    }
    painter.restore();
}

void paintStamp(QPainter& painter, const QRectF& area, const TileStamp& stamp, const Tileset& tileset,
                ImageStore& images) {
    const QSizeF size(area.width() / stamp.columns(), area.height() / stamp.rows());
    for (int row = 0; row < stamp.rows(); ++row)
        for (int column = 0; column < stamp.columns(); ++column)
            paintTile(painter, {area.topLeft() + QPointF(column * size.width(), row * size.height()), size},
                      stamp.at({column, row}), tileset, images);
}

void paintTileFrame(QPainter& painter, const QPolygonF& outline, double width) {
    painter.setBrush(Qt::NoBrush);
    for (QPen pen : {QPen(QColor(255, 255, 255, 200), width + 2), QPen(theme().accent, width)}) {
        pen.setCosmetic(true);
        pen.setJoinStyle(Qt::MiterJoin);
        painter.setPen(pen);
        painter.drawPolygon(outline);
    }
}

} // namespace topple
