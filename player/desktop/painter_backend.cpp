#include "player/desktop/painter_backend.h"

#include "player/desktop/image_painting.h"
#include "player/desktop/path_painting.h"
#include "player/desktop/qt_geometry.h"
#include "player/desktop/text_lines.h"
#include "player/render/body_lines.h"
#include "player/render/shade.h"

#include <QPainter>
#include <QPainterPath>

namespace topple {
namespace {

QPainter::CompositionMode compositionOf(Blend blend) {
    switch (blend) {
    case Blend::Add:
        return QPainter::CompositionMode_Plus;
    case Blend::Multiply:
        return QPainter::CompositionMode_Multiply;
    case Blend::Screen:
        return QPainter::CompositionMode_Screen;
    case Blend::Normal:
        break;
    }
    return QPainter::CompositionMode_SourceOver;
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
        for (const DrawLayer& layer : list_.layers)
            paintLayer(layer);
        enter({}, Blend::Normal);
        paintOverlay();
    }

private:
    void enter(const ItemFrame& frame, Blend blend) {
        painter_.setTransform(transformOf(frame) * outer_);
        painter_.setOpacity(opacity_);
        painter_.setCompositionMode(compositionOf(blend));
        painter_.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    }

    void paintLayer(const DrawLayer& layer) {
        if (const Color background = backgroundOf(layer); background.alpha > 0) {
            enter({}, Blend::Normal);
            const Bounds area = overlapOf(snappedOut({{}, list_.viewport}, sight_.scale), sight_.area);
            if (hasArea(area))
                painter_.fillRect(qt::rect(area), qt::color(background));
        }
        const auto pose = poseOf(layer, list_);
        if (!pose)
            return;
        for (const DrawItem& item : layer.items) {
            shade_ = shadeOf(item, layer);
            if (const auto frame = frameOf(item, *pose, list_); frame && shade_.alpha > 0)
                paintItem(item, *frame);
        }
    }

    void paintItem(const DrawItem& item, const ItemFrame& frame) {
        if (item.figure == Figure::Text) {
            paintText(item, frame);
        } else if (item.figure == Figure::Path) {
            paintPathItem(item, frame);
        } else if (item.figure == Figure::Patches) {
            enter(frame, item.blend);
            imagePainter(frame).paintPatches(painter_, list_.patchSets[item.resource]);
        } else if (const auto part = frame.visiblePart(contentOf(item, frame, list_), sight_)) {
            enter(frame, item.blend);
            if (item.figure == Figure::Image)
                imagePainter(frame).paintImage(painter_, item, frame.size, *part);
            else if (item.figure == Figure::TiledImage)
                imagePainter(frame).paintTiles(painter_, item, *part);
            else
                painter_.fillPath(pathOf(item, frame, *part), qt::color(multiplied(item.color, shade_)));
        }
    }

    ImagePainter imagePainter(const ItemFrame& frame) const {
        return {list_, images_, {frame.localArea(sight_), frame.scaleIn(sight_)}, shade_};
    }

    QPainterPath pathOf(const DrawItem& item, const ItemFrame& frame, const Bounds& part) const {
        const Vec2 size = frame.size;
        QPainterPath path;
        if (const double radius = cornerRadiusOf(item, frame); item.figure == Figure::Box && radius > 0) {
            path.addRoundedRect(qt::rect({{}, size}), radius, radius);
        } else if (item.figure == Figure::Box) {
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

    void paintText(const DrawItem& item, const ItemFrame& frame) {
        const TextBlock& block = list_.texts[item.resource];
        const TextLines text(block, frame.size, images_.files());
        const double scale = frame.scaleIn(sight_);
        const Bounds visible = overlapOf(snappedOut(text.extent(), scale), frame.localArea(sight_));
        // The pen does not reach emoji.
        const bool isShadedAfterwards = mayHoldEmoji(block.text);
        const Color ink = isShadedAfterwards ? Color{item.color.red, item.color.green, item.color.blue}
                                             : multiplied(item.color, shade_);
        const Color rest = isShadedAfterwards ? multiplied({255, 255, 255, item.color.alpha}, shade_) : kUntinted;
        enter(frame, item.blend);
        paintUpright(painter_, visible, scale, rest, [&](QPainter& painter) {
            painter.setPen(qt::color(ink));
            text.paint(painter, visible);
        });
    }

    void paintPathItem(const DrawItem& item, const ItemFrame& frame) {
        if (auto path = visiblePathOf(list_.paths[item.resource], frame, sight_)) {
            enter({}, item.blend);
            path->strokeColor = multiplied(path->strokeColor, shade_);
            paintPath(painter_, *path, multiplied(item.color, shade_), sight_.scale);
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
    Color shade_; // Of the item that is being painted.
};

} // namespace

void paintSnapshotsOf(const DrawList& list, ImageStore& images) {
    constexpr double kLongestSide = 4000;
    constexpr size_t kMostKept = 16;
    ImageStore::Snapshots painted = images.releaseSnapshots();
    const bool isCrowded = painted.size() > kMostKept;
    std::erase_if(painted, [&](const auto& each) {
        const auto wanted = list.snapshots.find(each.first);
        // One that is hidden for now is kept for as long as the game keeps it.
        return wanted != list.snapshots.end() ? wanted->second != each.second.picture
                                              : isCrowded || each.second.picture.use_count() == 1;
    });
    for (const auto& [name, picture] : list.snapshots) {
        const double scale = std::min(1.0, kLongestSide / std::max(picture->viewport.x, picture->viewport.y));
        if (!painted.contains(name))
            painted.emplace(name, ImageStore::Snapshot{picture, renderDrawList(*picture, images, scale)});
    }
    images.setSnapshots(std::move(painted));
}

void paintDrawList(QPainter& painter, const DrawList& list, ImageStore& images) {
    paintSnapshotsOf(list, images);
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
