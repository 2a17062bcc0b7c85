#include "editor/joints/joint_shapes.h"

#include "base/geometry.h"

#include <QTransform>

namespace topple::glyph {
namespace {

QPainterPath placedAt(const QPainterPath& path, QPointF point, double angle) {
    return QTransform::fromTranslate(point.x(), point.y()).rotate(angle).map(path);
}

QRectF squareAround(QPointF centre, double radius) {
    return {centre - QPointF(radius, radius), centre + QPointF(radius, radius)};
}

} // namespace

QPointF toward(double angle, double distance) {
    const Vec2 step = unitVector(angle) * distance;
    return {step.x, step.y};
}

double directionOf(QPointF from, QPointF to) {
    return angleOf({to.x() - from.x(), to.y() - from.y()});
}

QPainterPath line(QPointF from, QPointF to) {
    QPainterPath path(from);
    path.lineTo(to);
    return path;
}

QPainterPath circle(QPointF centre, double radius) {
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

QPainterPath box(QPointF centre, QSizeF size, double angle) {
    QPainterPath path;
    path.addRect(-size.width() / 2, -size.height() / 2, size.width(), size.height());
    return placedAt(path, centre, angle);
}

QPainterPath cross(QPointF centre, double radius, double angle) {
    QPainterPath path = line({-radius, 0}, {radius, 0});
    path.addPath(line({0, -radius}, {0, radius}));
    return placedAt(path, centre, angle);
}

QPainterPath arrowHead(QPointF tip, double angle) {
    QPainterPath path = line({-5, -4}, {0, 0});
    path.lineTo(-5, 4);
    return placedAt(path, tip, angle);
}

QPainterPath spring(QPointF from, QPointF to) {
    const double span = QLineF(from, to).length();
    const double lead = span / 6;
    const int bends = 2 * static_cast<int>(std::clamp(span / 18, 2.0, 12.0));
    QPainterPath path = line({0, 0}, {lead, 0});
    for (int bend = 0; bend < bends; ++bend)
        path.lineTo(lead + (span - 2 * lead) * (bend + 0.5) / bends, bend % 2 == 0 ? -4.5 : 4.5);
    path.lineTo(span - lead, 0);
    path.lineTo(span, 0);
    return placedAt(path, from, directionOf(from, to));
}

QPainterPath cog(QPointF centre, double radius) {
    constexpr int kCorners = 32;
    QPolygonF outline;
    for (int corner = 0; corner < kCorners; ++corner)
        outline << centre + toward(360.0 * (corner - 0.5) / kCorners, corner % 4 < 2 ? radius : radius * 0.72);
    QPainterPath path;
    path.addPolygon(outline);
    path.closeSubpath();
    return path;
}

QPainterPath wedge(QPointF centre, double radius, double from, double to) {
    QPainterPath path(centre);
    // Qt's arcs run counterclockwise.
    path.arcTo(squareAround(centre, radius), -normalized(from), -std::clamp(to - from, 0.0, 360.0));
    path.closeSubpath();
    return path;
}

QPainterPath turningArrow(QPointF centre, double radius, bool isClockwise) {
    const double sense = isClockwise ? 1 : -1;
    const double from = -90 - 85 * sense;
    const double to = -90 + 85 * sense;
    QPainterPath path(centre + toward(from, radius));
    path.arcTo(squareAround(centre, radius), -from, from - to);
    path.addPath(arrowHead(centre + toward(to, radius), to + 80 * sense));
    return path;
}

QPainterPath ground(QPointF point, double angle) {
    QPainterPath path = line({0, -10}, {0, 10});
    for (const double y : {-9.0, -3.0, 3.0, 9.0})
        path.addPath(line({0, y}, {5, y + 3}));
    return placedAt(path, point, angle);
}

} // namespace topple::glyph
