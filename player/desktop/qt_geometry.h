#pragma once

#include "base/color.h"
#include "base/geometry.h"

#include <QColor>
#include <QRectF>

namespace topple::qt {

inline QPointF point(Vec2 point) {
    return {point.x, point.y};
}
inline QSizeF size(Vec2 size) {
    return {size.x, size.y};
}
inline QRectF rect(const Bounds& bounds) {
    return {point(bounds.min), point(bounds.max)};
}
inline QColor color(Color color) {
    return {color.red, color.green, color.blue, color.alpha};
}
inline Vec2 vec(QSizeF size) {
    return {size.width(), size.height()};
}
inline Bounds bounds(const QRectF& rect) {
    return {{rect.left(), rect.top()}, {rect.right(), rect.bottom()}};
}

} // namespace topple::qt
