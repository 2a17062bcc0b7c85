#include "player/desktop/path_painting.h"

#include "player/desktop/qt_geometry.h"

#include <QPainter>
#include <QPainterPath>

namespace topple {
namespace {

// In device pixels, which is what the stroker's accuracy is made for.
QPainterPath pathThrough(const std::vector<Polygon>& lines, double scale) {
    // Qt leaves out a line of no length, and with it a dot.
    constexpr Vec2 kSpeck{0.01, 0};
    QPainterPath path;
    for (const Polygon& line : lines) {
        path.moveTo(qt::point(line.front() * scale));
        for (size_t index = 1; index < line.size(); ++index)
            path.lineTo(qt::point(line[index] * scale));
        if (line.size() <= 3 && length(line.back() - line.front()) * scale < kSpeck.x)
            path.lineTo(qt::point(line.front() * scale + kSpeck));
    }
    return path;
}

QPainterPath outlineOfStrokes(const VisiblePath& path, double scale) {
    QPainterPathStroker stroker;
    stroker.setWidth(path.strokeWidth * scale);
    stroker.setCapStyle(Qt::RoundCap);
    stroker.setJoinStyle(Qt::RoundJoin);
    return stroker.createStroke(pathThrough(path.strokes, scale));
}

// The area's color with the strokes on it, in device pixels.
QBrush paintOfArea(const VisiblePath& path, Color areaColor, double scale) {
    const QRect pixels = qt::rect({path.bounds.min * scale, path.bounds.max * scale}).toAlignedRect();
    QImage image = path.strokes.empty() ? QImage() : QImage(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return qt::color(areaColor);
    image.fill(qt::color(areaColor));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.translate(-pixels.topLeft());
    painter.fillPath(outlineOfStrokes(path, scale), qt::color(path.strokeColor));
    painter.end();
    QBrush brush(image);
    brush.setTransform(QTransform::fromTranslate(pixels.left(), pixels.top()));
    return brush;
}

} // namespace

void paintPath(QPainter& painter, const VisiblePath& path, Color areaColor, double scale) {
    painter.save();
    painter.scale(1 / scale, 1 / scale);
    // The brush has the screen's own pixels, and smoothing would bleed its opposite edges into each other.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    if (path.area.empty())
        painter.fillPath(outlineOfStrokes(path, scale), qt::color(path.strokeColor));
    else
        painter.fillPath(pathThrough(path.area, scale), paintOfArea(path, areaColor, scale));
    painter.restore();
}

} // namespace topple
