#include "player/desktop/painter_backend.h"

#include "player/desktop/path_painting.h"
#include "player/desktop/qt_geometry.h"
#include "player/desktop/text_lines.h"
#include "player/render/body_lines.h"

#include <QPainter>
#include <QPainterPath>

namespace topple {
namespace {

constexpr double kMostSeparateTiles = 1024;

int pixelsAlong(double length) {
    return length >= 1 ? qRound(std::min(length, kMaxViewportSize)) : 1;
}

// That part of the image, were it stretched over `whole`.
void paintImage(QPainter& painter, const QImage& image, const Bounds& whole, const Bounds& part) {
    const Vec2 density{image.width() / whole.size().x, image.height() / whole.size().y};
    painter.drawImage(qt::rect(part), image,
                      qt::rect({scaled(part.min - whole.min, density), scaled(part.max - whole.min, density)}));
}

void paintTiles(QPainter& painter, const QImage& image, const Tiling& tiling, const Bounds& part) {
    const Vec2 span = part.max - tiling.start;
    const Vec2 count{std::ceil(span.x / tiling.tileSize.x), std::ceil(span.y / tiling.tileSize.y)};
    if (count.x * count.y > kMostSeparateTiles) {
        QBrush tiles(image);
        tiles.setTransform({tiling.tileSize.x / image.width(), 0, 0, tiling.tileSize.y / image.height(), tiling.start.x,
                            tiling.start.y});
        painter.fillRect(qt::rect(part), tiles);
        return;
    }
    // A brush bleeds each edge of the image into the opposite one: a line in the sky over a strip of hills.
    // Separate tiles do not, and on whole pixels they meet without seams.
    painter.setRenderHint(QPainter::Antialiasing, false);
    const auto cornerAt = [&](int column, int row) {
        return tiling.start + scaled(tiling.tileSize, {static_cast<double>(column), static_cast<double>(row)});
    };
    for (int row = 0; row < count.y; ++row) {
        for (int column = 0; column < count.x; ++column) {
            const Bounds tile{cornerAt(column, row), cornerAt(column + 1, row + 1)};
            paintImage(painter, image, tile, overlapOf(tile, part));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

// Paints one list. Each item is painted in its own local pixels.
class ListPainter {
public:
    ListPainter(QPainter& painter, const DrawList& list, ImageStore& images)
        : painter_(painter),
          list_(list),
          images_(images),
          outer_(painter.transform()),
          opacity_(painter.opacity()),
          zoom_(std::sqrt(std::abs(outer_.determinant()))) {
        QRectF area = outer_.inverted().mapRect(QRectF(painter.window()));
        if (painter.hasClipping())
            area &= painter.clipBoundingRect();
        sight_ = {qt::bounds(area), zoom_ * painter.device()->devicePixelRatioF()};
    }

    void paint() {
        if (!(zoom_ > 0) || !std::isfinite(zoom_))
            return;
        painter_.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
        for (const DrawLayer& layer : list_.layers) {
            for (const DrawItem& item : layer.items) {
                if (item.figure == Figure::Path)
                    paintPathItem(item, layer);
                else if (const auto frame = frameOf(item, layer, list_))
                    paintItem(item, *frame);
            }
        }
        painter_.setTransform(outer_);
        painter_.setOpacity(opacity_);
        paintOverlay();
    }

private:
    void enter(const DrawItem& item, const ItemFrame& frame) {
        painter_.setTransform(
            QTransform(frame.across.x, frame.across.y, frame.down.x, frame.down.y, frame.corner.x, frame.corner.y) *
            outer_);
        painter_.setOpacity(opacity_ * std::min(item.opacity, 1.0F));
    }

    void paintItem(const DrawItem& item, const ItemFrame& frame) {
        if (item.figure == Figure::Text) {
            paintText(item, frame);
            return;
        }
        const auto part = frame.visiblePart(contentOf(item, frame, list_), sight_);
        if (!part)
            return;
        enter(item, frame);
        if (item.figure == Figure::Image)
            paintImage(painter_, images_.image(list_.images[item.resource], qt::size(frame.size * sight_.scale)),
                       {{}, frame.size}, *part);
        else if (item.figure == Figure::TiledImage)
            paintTiledImage(item, overlapOf(*part, frame.localArea(sight_)));
        else
            painter_.fillPath(pathOf(item, frame.size, *part), qt::color(item.color));
    }

    QPainterPath pathOf(const DrawItem& item, Vec2 size, const Bounds& part) const {
        QPainterPath path;
        if (item.figure == Figure::Box) {
            path.addRect(qt::rect(part));
        } else if (item.figure == Figure::Ellipse) {
            path.addEllipse(qt::rect({{}, size}));
        } else {
            // As one path, the pieces show no seams.
            path.setFillRule(Qt::WindingFill);
            for (const Polygon& piece : list_.polygonSets[item.resource]) {
                QPolygonF points;
                for (const Vec2 fraction : piece)
                    points << qt::point(scaled(fraction, size));
                path.addPolygon(points);
                path.closeSubpath();
            }
        }
        return path;
    }

    void paintTiledImage(const DrawItem& item, const Bounds& visible) {
        const std::string& path = list_.images[item.resource];
        const Tiling tiling = tilingOf(item, qt::vec(images_.naturalSize(path)), visible);
        const QImage image = images_.image(path, qt::size(tiling.tileSize * sight_.scale));
        paintUpright(visible, [&](QPainter& painter) { paintTiles(painter, image, tiling, visible); });
    }

    void paintText(const DrawItem& item, const ItemFrame& frame) {
        const TextLines text(list_.texts[item.resource], frame.size);
        const Bounds visible = overlapOf(snappedOut(text.extent(), sight_.scale), frame.localArea(sight_));
        enter(item, frame);
        paintUpright(visible, [&](QPainter& painter) {
            painter.setPen(qt::color(item.color));
            text.paint(painter, visible);
        });
    }

    // Tiles and glyphs fall on whole pixels, which looks ragged at an angle: so they are turned only once painted.
    void paintUpright(const Bounds& area, const std::function<void(QPainter&)>& paintArea) {
        const Vec2 pixels = area.size() * sight_.scale;
        if (!(pixels.x > 0 && pixels.y > 0))
            return;
        if (!painter_.transform().isRotating()) {
            paintArea(painter_);
            return;
        }
        QImage upright(pixelsAlong(pixels.x), pixelsAlong(pixels.y), QImage::Format_ARGB32_Premultiplied);
        if (upright.isNull())
            return;
        upright.fill(Qt::transparent);
        QPainter painter(&upright);
        painter.setRenderHints(painter_.renderHints());
        painter.scale(upright.width() / area.size().x, upright.height() / area.size().y);
        painter.translate(-qt::point(area.min));
        paintArea(painter);
        painter.end();
        painter_.drawImage(qt::rect(area), upright);
    }

    void paintPathItem(const DrawItem& item, const DrawLayer& layer) {
        if (const auto path = visiblePathOf(item, layer, list_, sight_)) {
            enter(item, {});
            paintPath(painter_, *path, item.color, sight_.scale);
        }
    }

    void paintOverlay() {
        const OverlayLine* previous = nullptr;
        for (const OverlayLine& line : overlayOf(list_, sight_, 1 / zoom_)) {
            if (previous == nullptr || line.color != previous->color || line.width != previous->width)
                painter_.setPen(QPen(qt::color(line.color), line.width, Qt::SolidLine, Qt::FlatCap));
            painter_.drawLine(qt::point(line.from), qt::point(line.to));
            previous = &line;
        }
    }

    QPainter& painter_;
    const DrawList& list_;
    ImageStore& images_;
    QTransform outer_;
    double opacity_;
    double zoom_;
    Sight sight_;
};

} // namespace

void paintDrawList(QPainter& painter, const DrawList& list, ImageStore& images) {
    painter.save();
    painter.setBrushOrigin(0, 0);
    ListPainter(painter, list, images).paint();
    painter.restore();
}

QImage renderDrawList(const DrawList& list, ImageStore& images, double scale) {
    QImage image(pixelsAlong(list.viewport.x * scale), pixelsAlong(list.viewport.y * scale),
                 QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.fill(qt::color(list.background));
    if (scale > 0 && std::isfinite(scale)) {
        QPainter painter(&image);
        painter.scale(scale, scale);
        paintDrawList(painter, list, images);
    }
    return image;
}

} // namespace topple
