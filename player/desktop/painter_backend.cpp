#include "player/desktop/painter_backend.h"

#include "player/desktop/qt_geometry.h"
#include "player/desktop/text_lines.h"
#include "player/render/body_lines.h"

#include <QPainter>
#include <QPainterPath>

namespace topple {
namespace {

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
        for (const DrawLayer& layer : list_.layers)
            for (const DrawItem& item : layer.items)
                if (const auto frame = frameOf(item, layer, list_))
                    paintItem(item, *frame);
        painter_.setTransform(outer_);
        painter_.setOpacity(opacity_);
        for (const DrawLayer& layer : list_.layers)
            for (const BodyOutline& body : layer.bodies)
                paintBody(body, layer.scroll);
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
            paintImage(list_.images[item.resource], frame.size, *part);
        else if (item.figure == Figure::TiledImage)
            paintTiles(item, *part);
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

    void paintImage(const std::string& path, Vec2 size, const Bounds& part) {
        const QImage image = images_.image(path, qt::size(size * sight_.scale));
        const Vec2 density{image.width() / size.x, image.height() / size.y};
        painter_.drawImage(qt::rect(part), image, qt::rect({scaled(part.min, density), scaled(part.max, density)}));
    }

    void paintTiles(const DrawItem& item, const Bounds& part) {
        const std::string& path = list_.images[item.resource];
        const Tiling tiling = tilingOf(item, qt::vec(images_.naturalSize(path)), part);
        const QImage image = images_.image(path, qt::size(tiling.tileSize * sight_.scale));
        QBrush tiles(image);
        tiles.setTransform({tiling.tileSize.x / image.width(), 0, 0, tiling.tileSize.y / image.height(), tiling.start.x,
                            tiling.start.y});
        QPainterPath outline;
        outline.addRect(qt::rect(part));
        painter_.fillPath(outline, tiles);
    }

    void paintText(const DrawItem& item, const ItemFrame& frame) {
        const TextLines text(list_.texts[item.resource], frame.size);
        enter(item, frame);
        painter_.setPen(qt::color(item.color));
        text.paint(painter_, frame.localArea(sight_));
    }

    void paintBody(const BodyOutline& body, Vec2 scroll) {
        const double width = kBodyLineWidth / zoom_;
        QList<QLineF> lines;
        for (const BodyLine& line : linesOf(body, scroll, sight_, width))
            lines.emplace_back(qt::point(line.from), qt::point(line.to));
        painter_.setPen(QPen(qt::color(colorOf(body.state)), width, Qt::SolidLine, Qt::FlatCap));
        painter_.drawLines(lines);
    }

    QPainter& painter_;
    const DrawList& list_;
    ImageStore& images_;
    QTransform outer_;
    double opacity_;
    double zoom_;
    Sight sight_;
};

int pixelsAlong(double length) {
    return length >= 1 ? qRound(std::min(length, kMaxViewportSize)) : 1;
}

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
