#include "editor/tilemap/tile_palette.h"

#include "editor/core/theme.h"
#include "editor/tilemap/tile_painting.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace topple {
namespace {

constexpr int kPaletteRim = 2;
constexpr int kSmallestPaletteTile = 20;
constexpr int kLargestPaletteTile = 52;

} // namespace

TilePalette::TilePalette(ImageStore& images, int room, std::function<void(const TileStamp&)> onChosen)
    : images_(images), room_(room), onChosen_(std::move(onChosen)) {
    setObjectName(QStringLiteral("tilemap.palette"));
    setAccessibleName(tr("Tiles to paint with"));
    setCursor(Qt::PointingHandCursor);
}

void TilePalette::showTiles(const Tileset& tileset, std::set<int> chosen) {
    tileset_ = tileset;
    chosen_ = std::move(chosen);
    const bool hasPictures = tileset.pictureCount() > 0;
    columns_ = hasPictures ? tileset.columns() : kTileColorCount / 2;
    rows_ = (hasPictures ? tileset.pictureCount() : kTileColorCount) / columns_;
    const int across = std::clamp((room_ - 2 * kPaletteRim) / columns_, kSmallestPaletteTile, kLargestPaletteTile);
    step_ = {across, qRound(across * std::clamp(tileset.tileSize().y / tileset.tileSize().x, 0.5, 2.0))};
    const auto side = [](int count, int step) { return std::min(count * step + 2 * kPaletteRim, QWIDGETSIZE_MAX); };
    setFixedSize(side(columns_, step_.width()), side(rows_, step_.height()));
    update();
}

QRect TilePalette::rectOf(int number) const {
    return {kPaletteRim + number % columns_ * step_.width(), kPaletteRim + number / columns_ * step_.height(),
            step_.width() - 1, step_.height() - 1};
}

bool TilePalette::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto& help = static_cast<QHelpEvent&>(*event);
    const int number = numberAt(cellAt(help.pos()));
    QToolTip::showText(help.globalPos(), tr("Tile %1").arg(number), this, rectOf(number));
    return true;
}

void TilePalette::paintEvent(QPaintEvent* event) {
    if (!tileset_)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, tileset_->tileSize().x > step_.width());
    const TileRange shown = rangeBetween(cellAt(event->rect().topLeft()), cellAt(event->rect().bottomRight()));
    for (int row = shown.top; row < shown.bottom; ++row) {
        for (int column = shown.left; column < shown.right; ++column) {
            const int number = numberAt({column, row});
            painter.fillRect(rectOf(number), mixed(theme().surface, theme().text, 0.12));
            paintTile(painter, rectOf(number), {number}, *tileset_, images_);
            paintCollision(painter, number);
        }
    }
    QPainterPath frames;
    frames.setFillRule(Qt::WindingFill);
    for (const int number : chosen_)
        frames.addRect(QRectF(rectOf(number)).adjusted(-0.5, -0.5, 0.5, 0.5));
    for (const QPolygonF& frame : frames.simplified().toSubpathPolygons())
        paintTileFrame(painter, frame, 2);
}

void TilePalette::mousePressEvent(QMouseEvent* event) {
    pressed_ = cellAt(event->pos());
    mouseMoveEvent(event);
}

void TilePalette::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        onChosen_(
            {rangeBetween(pressed_, cellAt(event->pos())), [this](TileCell cell) { return Tile{numberAt(cell)}; }});
}

TileCell TilePalette::cellAt(QPoint point) const {
    return {std::clamp((point.x() - kPaletteRim) / step_.width(), 0, columns_ - 1),
            std::clamp((point.y() - kPaletteRim) / step_.height(), 0, rows_ - 1)};
}

// A full box is the rule, and is not marked.
void TilePalette::paintCollision(QPainter& painter, int number) const {
    const TileSolid& solid = tileset_->solidOf({number});
    if (solid.isFull())
        return;
    const QRectF cell = QRectF(rectOf(number)).adjusted(1, 1, -1, -1);
    QPainterPath mark;
    if (solid.outline.empty()) {
        const QPointF centre = cell.bottomRight() - QPointF(5, 5);
        mark.addEllipse(centre, 3.5, 3.5);
        mark.moveTo(centre + QPointF(-2.5, 2.5));
        mark.lineTo(centre + QPointF(2.5, -2.5));
    } else {
        mark.addPolygon(polygonIn(cell, solid.outline));
        mark.closeSubpath();
    }
    painter.strokePath(mark, QPen(QColor(0, 0, 0, 150), 2.5));
    painter.strokePath(mark, QPen(Qt::white, 1));
}

} // namespace topple
