#pragma once

#include <QRect>

class QColor;
class QPainter;

// Only their corners are smoothed: as one smooth path each, boxes take most of the time of a repaint.
namespace topple {

void fillRoundedBox(QPainter& painter, const QRect& box, int radius, const QColor& color);
void outlineRoundedBox(QPainter& painter, const QRect& box, int radius, const QColor& color, int width = 1);

} // namespace topple
