#include "editor/core/rounded_box.h"

#include <QPainter>

namespace topple {
namespace {

constexpr int kQuarterTurn = 90 * 16;

// With the square of each corner's circle, and the angle at which its arc begins.
template <class Paint>
void forEachCorner(const QRect& box, int radius, Paint paint) {
    const int side = 2 * radius;
    const int right = box.right() + 1 - side;
    const int bottom = box.bottom() + 1 - side;
    int angle = 0;
    for (const QPoint corner :
         {QPoint(right, box.top()), box.topLeft(), QPoint(box.left(), bottom), QPoint(right, bottom)})
        paint(QRectF(corner, QSizeF(side, side)), std::exchange(angle, angle + kQuarterTurn));
}

void fillSharply(QPainter& painter, std::initializer_list<QRect> parts, const QColor& color) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QRect& part : parts)
        painter.fillRect(part, color);
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace

void fillRoundedBox(QPainter& painter, const QRect& box, int radius, const QColor& color) {
    const QRect top(box.left() + radius, box.top(), box.width() - 2 * radius, radius);
    fillSharply(painter, {top, box.adjusted(0, radius, 0, -radius), top.translated(0, box.height() - radius)}, color);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    forEachCorner(box, radius, [&](const QRectF& circle, int angle) { painter.drawPie(circle, angle, kQuarterTurn); });
}

void outlineRoundedBox(QPainter& painter, const QRect& box, int radius, const QColor& color, int width) {
    const QRect top(box.left() + radius, box.top(), box.width() - 2 * radius, width);
    const QRect left(box.left(), box.top() + radius, width, box.height() - 2 * radius);
    fillSharply(painter, {top, top.translated(0, box.height() - width), left, left.translated(box.width() - width, 0)},
                color);
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::FlatCap));
    const double inset = width / 2.0;
    forEachCorner(box, radius, [&](const QRectF& circle, int angle) {
        painter.drawArc(circle.adjusted(inset, inset, -inset, -inset), angle, kQuarterTurn);
    });
}

} // namespace topple
