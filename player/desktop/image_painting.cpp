#include "player/desktop/image_painting.h"

#include "player/desktop/qt_geometry.h"
#include "player/render/shade.h"

#include <QPainter>

namespace topple {
namespace {

constexpr double kMostSeparateTiles = 1024;

bool keepsAxes(const QTransform& transform) {
    return !transform.isRotating() || (qFuzzyIsNull(transform.m11()) && qFuzzyIsNull(transform.m22()));
}

// Qt rounds in a different way for each kind of transform, which would leave gaps between neighbours.
QRectF onWholePixels(const QPainter& painter, const Bounds& area) {
    const QTransform toDevice = painter.deviceTransform();
    if (!keepsAxes(toDevice))
        return qt::rect(area);
    const Bounds pixels = qt::bounds(toDevice.mapRect(qt::rect(area)));
    return toDevice.inverted().mapRect(qt::rect({nearestPixel(pixels.min), nearestPixel(pixels.max)}));
}

} // namespace

QTransform transformOf(const ItemFrame& frame) {
    const Vec2 across = frame.across * frame.zoom;
    const Vec2 down = frame.down * frame.zoom;
    return {across.x, across.y, down.x, down.y, frame.corner.x, frame.corner.y};
}

int pixelsAlong(double length) {
    return length >= 1 ? qRound(std::min(length, kMaxViewportSize)) : 1;
}

void paintUpright(QPainter& painter, const Bounds& area, double scale, Color tint,
                  const std::function<void(QPainter&)>& paintArea) {
    if (!hasArea(area))
        return;
    if (!painter.transform().isRotating() && tint == kUntinted) {
        paintArea(painter);
        return;
    }
    const Vec2 pixels = area.size() * scale;
    QImage upright(pixelsAlong(pixels.x), pixelsAlong(pixels.y), QImage::Format_ARGB32_Premultiplied);
    if (upright.isNull())
        return;
    upright.fill(Qt::transparent);
    QPainter inner(&upright);
    inner.setRenderHints(painter.renderHints());
    inner.setCompositionMode(painter.compositionMode());
    inner.scale(upright.width() / area.size().x, upright.height() / area.size().y);
    inner.translate(-qt::point(area.min));
    paintArea(inner);
    inner.end();
    if (tint != kUntinted)
        multiplyPixels(upright, tint);
    painter.drawImage(qt::rect(area), upright);
}

void ImagePainter::paintImage(QPainter& painter, const DrawItem& item, Vec2 size, const Bounds& part) {
    naturalSize_ = qt::vec(images_.naturalSize(list_.images[item.resource]));
    useImage(item.resource, wholeImageSize(item.source, naturalSize_, size));
    paintPiece(painter, item.source, {{}, size}, part, shade_, Edges::Smooth);
}

void ImagePainter::paintTiles(QPainter& painter, const DrawItem& item, const Bounds& part) {
    const Bounds visible = overlapOf(part, sight_.area);
    naturalSize_ = qt::vec(images_.naturalSize(list_.images[item.resource]));
    const Tiling tiling = tilingOf(item, naturalSize_, visible);
    useImage(item.resource, tiling.tileSize);
    paintUpright(painter, visible, sight_.scale, kUntinted,
                 [&](QPainter& upright) { paintTilesUpright(upright, tiling, visible); });
}

void ImagePainter::paintPatches(QPainter& painter, const PatchSet& set) {
    if (set.fill == PatchSet::Fill::Image) {
        naturalSize_ = qt::vec(images_.naturalSize(list_.images[set.image]));
        useImage(set.image, wholeImageSize(*set.patches, naturalSize_));
    }
    if (set.fill == PatchSet::Fill::Ellipse || !painter.transform().isRotating()) {
        paintPatchesUpright(painter, set);
        return;
    }
    Bounds covered;
    forEachVisiblePatch(*set.patches, {}, sight_, [&](const VisiblePatch& each) {
        const Bounds box = qt::bounds(transformOf(each.frame).mapRect(qt::rect(each.part)));
        covered.include(box.min);
        covered.include(box.max);
    });
    paintUpright(painter, overlapOf(covered, sight_.area), sight_.scale, kUntinted,
                 [&](QPainter& upright) { paintPatchesUpright(upright, set); });
}

void ImagePainter::useImage(std::uint32_t resource, Vec2 wholeSize) {
    image_ = images_.image(list_.images[resource], qt::size(wholeSize * sight_.scale));
}

// It may lower the painter's opacity, which spares a copy of the image. Qt applies that after adding, though, when a
// bright sum has already been cut off.
QImage ImagePainter::shadedImage(QPainter& painter, Color shade) const {
    if (painter.compositionMode() != QPainter::CompositionMode_Plus)
        painter.setOpacity(painter.opacity() * std::exchange(shade.alpha, 255) / 255);
    return images_.tinted(image_, shade);
}

// That part of the source, were it stretched over `whole`.
void ImagePainter::paintPiece(QPainter& painter, const Bounds& source, const Bounds& whole, const Bounds& part,
                              Color shade, Edges edges) const {
    const auto texels = texelsOf(source, naturalSize_, qt::vec(image_.size()));
    if (!texels || !hasArea(part))
        return;
    const bool isPixelArt = showsAsPixelArt(list_, texels->size(), whole.size() * sight_.scale);
    const bool isHard = isPixelArt || edges == Edges::Hard;
    const QRectF target = isHard ? onWholePixels(painter, part) : qt::rect(part);
    const Vec2 density{texels->size().x / whole.size().x, texels->size().y / whole.size().y};
    const Bounds read = overlapOf(*texels, {texels->min + scaled(part.min - whole.min, density),
                                            texels->max - scaled(whole.max - part.max, density)});
    // To Qt an empty source is the whole image.
    if (target.isEmpty() || !hasArea(read))
        return;
    const double opacity = painter.opacity();
    painter.setRenderHint(QPainter::Antialiasing, !isHard);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !isPixelArt);
    painter.drawImage(target, shadedImage(painter, shade), qt::rect(read));
    painter.setOpacity(opacity);
}

void ImagePainter::paintTilesUpright(QPainter& painter, const Tiling& tiling, const Bounds& part) const {
    const Vec2 span = part.max - tiling.start;
    const Vec2 count{std::ceil(span.x / tiling.tileSize.x), std::ceil(span.y / tiling.tileSize.y)};
    if (count.x * count.y > kMostSeparateTiles) {
        QBrush tiles(shadedImage(painter, shade_));
        tiles.setTransform({tiling.tileSize.x / image_.width(), 0, 0, tiling.tileSize.y / image_.height(),
                            tiling.start.x, tiling.start.y});
        painter.setRenderHint(QPainter::SmoothPixmapTransform,
                              !showsAsPixelArt(list_, qt::vec(image_.size()), tiling.tileSize * sight_.scale));
        painter.fillRect(qt::rect(part), tiles);
        return;
    }
    // A brush bleeds each edge of the image into the opposite one: a line in the sky over a strip of hills.
    // Separate tiles do not, and on whole pixels they meet without seams.
    const auto cornerAt = [&](int column, int row) {
        return tiling.start + scaled(tiling.tileSize, {static_cast<double>(column), static_cast<double>(row)});
    };
    for (int row = 0; row < count.y; ++row) {
        for (int column = 0; column < count.x; ++column) {
            const Bounds tile{cornerAt(column, row), cornerAt(column + 1, row + 1)};
            paintPiece(painter, {}, tile, overlapOf(tile, part), shade_, Edges::Hard);
        }
    }
}

void ImagePainter::paintPatchesUpright(QPainter& painter, const PatchSet& set) const {
    const QTransform outer = painter.transform();
    painter.setPen(Qt::NoPen);
    painter.setRenderHint(QPainter::Antialiasing, set.fill == PatchSet::Fill::Ellipse);
    forEachVisiblePatch(*set.patches, {}, sight_, [&](const VisiblePatch& each) {
        const Color color = multiplied(each.patch.color, shade_);
        const Bounds whole{{}, each.frame.size};
        painter.setTransform(transformOf(each.frame) * outer);
        if (set.fill == PatchSet::Fill::Image) {
            paintPiece(painter, each.patch.source, whole, each.part, color, Edges::Hard);
        } else if (set.fill == PatchSet::Fill::Box) {
            painter.fillRect(onWholePixels(painter, each.part), qt::color(color));
        } else {
            painter.setBrush(qt::color(color));
            painter.drawEllipse(qt::rect(whole));
        }
    });
}

} // namespace topple
