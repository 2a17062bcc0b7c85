#include "editor/body/shape_painter.h"

#include "editor/core/theme.h"

#include <QPainterPath>

namespace topple {
namespace {

constexpr QColor kInk(0x1d, 0x21, 0x29);
constexpr double kMassMarkRadius = 8;
// A file may hold points so far away that stroking a line to them would take minutes.
constexpr double kFarthestOnScreen = 1e5;

QPointF withinReachOfScreen(QPointF point) {
    return {std::clamp(point.x(), -kFarthestOnScreen, kFarthestOnScreen),
            std::clamp(point.y(), -kFarthestOnScreen, kFarthestOnScreen)};
}

QRectF squareAround(QPointF centre, double radius) {
    return {centre - QPointF(radius, radius), QSizeF(radius, radius) * 2};
}

} // namespace

QPolygonF ShapePainter::onScreen(const Polygon& points) const {
    QPolygonF shown;
    for (const Vec2 point : points)
        shown << withinReachOfScreen(view_.toScreen(point));
    return shown;
}

void ShapePainter::paintPath(const QPainterPath& path, const Look& look, bool isFilled) {
    QColor fill = look.color;
    fill.setAlpha(look.isPicked ? 56 : 28);
    if (isFilled)
        painter_.fillPath(path, fill);
    // An edge keeps the line visible over a picture of its own color.
    const QColor edge = look.isPicked ? QColor(Qt::white) : theme().surface;
    painter_.strokePath(path, QPen(edge, 3.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.strokePath(path,
                        QPen(look.color, 2, look.isDashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
}

void ShapePainter::paintElement(const BodyElement& element, const Look& look) {
    if (element.shape != BodyElement::Shape::Circle) {
        paintOutline(element.outline(), look);
        return;
    }
    QPainterPath path;
    path.addEllipse(squareAround(withinReachOfScreen(view_.toScreen(element.at)),
                                 std::min(std::abs(element.radius) * view_.zoom(), kFarthestOnScreen)));
    paintPath(path, look, true);
}

void ShapePainter::paintOutline(const Polygon& points, const Look& look) {
    QPainterPath path;
    path.addPolygon(onScreen(points));
    path.closeSubpath();
    paintPath(path, look, true);
}

void ShapePainter::paintTrail(const Polygon& points, const QColor& color) {
    QPainterPath path;
    path.addPolygon(onScreen(points));
    paintPath(path, {color, true}, false);
}

void ShapePainter::paintPiece(const Polygon& points) {
    painter_.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 70), 2.5), QPen(QColor(255, 255, 255, 200), 1)}) {
        painter_.setPen(pen);
        painter_.drawPolygon(onScreen(points));
    }
}

void ShapePainter::paintCorners(const Polygon& points, std::optional<size_t> picked, const QColor& color) {
    constexpr double kRoomyEdge = 36;
    const QPolygonF shown = onScreen(points);
    painter_.setPen(QPen(Qt::white, 1));
    painter_.setBrush(color);
    for (qsizetype index = 0; index < shown.size(); ++index)
        if (const QLineF edge(shown[index], shown[(index + 1) % shown.size()]); edge.length() >= kRoomyEdge)
            painter_.drawEllipse(edge.center(), 3, 3);
    for (size_t index = 0; index < points.size(); ++index)
        paintRoundHandle(points[index], color, index == picked);
}

void ShapePainter::paintRoundHandle(Vec2 point, const QColor& color, bool isPicked) {
    painter_.setPen(QPen(isPicked ? QColor(Qt::white) : color, isPicked ? 2 : 1.5));
    painter_.setBrush(isPicked ? color : QColor(Qt::white));
    painter_.drawEllipse(squareAround(withinReachOfScreen(view_.toScreen(point)), isPicked ? 6 : 4.5));
}

void ShapePainter::paintSquareHandle(Vec2 point, Degrees angle, const QColor& color) {
    painter_.save();
    painter_.translate(withinReachOfScreen(view_.toScreen(point)));
    painter_.rotate(normalized(angle));
    painter_.setPen(QPen(color, 1.5));
    painter_.setBrush(Qt::white);
    painter_.drawRect(squareAround({}, 4));
    painter_.restore();
}

void ShapePainter::paintCross(Vec2 point, const QColor& color) {
    const QPointF centre = withinReachOfScreen(view_.toScreen(point));
    QPainterPath path;
    for (const QPointF arm : {QPointF(11, 0), QPointF(0, 11)}) {
        path.moveTo(centre - arm);
        path.lineTo(centre + arm);
    }
    paintPath(path, {color}, false);
}

void ShapePainter::paintCentreOfMass(Vec2 point) {
    const QPointF centre = withinReachOfScreen(view_.toScreen(point));
    paintCentreOfMassAt(painter_, centre);
    taken_.push_back(squareAround(centre, kMassMarkRadius + 1));
}

void ShapePainter::paintLabel(Vec2 point, const QString& text, const Look& look, QPointF offset) {
    constexpr double kHeight = 18;
    QFont bold = painter_.font();
    bold.setBold(true);
    painter_.setFont(bold);
    const QString shown = painter_.fontMetrics().elidedText(text, Qt::ElideRight, 140);
    const double width = std::max(kHeight, painter_.fontMetrics().horizontalAdvance(shown) + 10.0);
    QRectF pill(0, 0, width, kHeight);
    pill.moveCenter(withinReachOfScreen(view_.toScreen(point)) + offset);
    while (std::any_of(taken_.begin(), taken_.end(), [&](const QRectF& other) { return other.intersects(pill); }))
        pill.translate(0, -kHeight / 3);
    taken_.push_back(pill);
    painter_.setPen(QPen(look.isPicked ? QColor(Qt::white) : look.color, 1.5));
    painter_.setBrush(look.isPicked ? look.color.darker(125) : kInk);
    painter_.drawRoundedRect(pill, kHeight / 2, kHeight / 2);
    painter_.setPen(Qt::white);
    painter_.drawText(pill, Qt::AlignCenter, shown);
}

void paintCentreOfMassAt(QPainter& painter, QPointF centre) {
    constexpr int kQuarter = 90 * 16;
    const QRectF disc = squareAround(centre, kMassMarkRadius);
    painter.setPen(QPen(kInk, 1.25));
    painter.setBrush(QColor(0xff, 0xd2, 0x3f));
    painter.drawEllipse(disc);
    painter.setPen(Qt::NoPen);
    painter.setBrush(kInk);
    for (const int start : {0, 2 * kQuarter})
        painter.drawPie(disc.adjusted(1.75, 1.75, -1.75, -1.75), start, kQuarter);
}

} // namespace topple
