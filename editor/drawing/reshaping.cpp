#include "editor/drawing/reshaping.h"

#include "editor/drawing/pixel_stroke.h"

#include <QtMath>

namespace topple {

QSize Reshaping::sizeAfter(QSize before) const {
    if (kind == Kind::Resize || kind == Kind::Stretch)
        return size;
    return kind == Kind::Turn ? before.transposed() : before;
}

QTransform Reshaping::movement(QSize before) const {
    const QSizeF old = before;
    switch (kind) {
    case Kind::Mirror:
        return {-1, 0, 0, 1, old.width(), 0};
    case Kind::Flip:
        return {1, 0, 0, -1, 0, old.height()};
    case Kind::Turn:
        return {0, 1, -1, 0, old.height(), 0};
    case Kind::Resize:
        return QTransform::fromTranslate(std::trunc((size.width() - old.width()) * anchor.x),
                                         std::trunc((size.height() - old.height()) * anchor.y));
    case Kind::Stretch:
        break;
    }
    return QTransform::fromScale(size.width() / old.width(), size.height() / old.height());
}

// QPainter would round the colors of pixels that are partly clear.
QImage Reshaping::applied(const QImage& picture) const {
    const QTransform back = movement(picture.size()).inverted();
    QImage result = clearPicture(sizeAfter(picture.size()));
    for (int y = 0; y < result.height(); ++y) {
        for (int x = 0; x < result.width(); ++x) {
            const QPointF source = back.map(QPointF(x + 0.5, y + 0.5));
            if (const QPoint pixel(qFloor(source.x()), qFloor(source.y())); picture.valid(pixel))
                result.setPixel(x, y, picture.pixel(pixel));
        }
    }
    return result;
}

Vec2 Reshaping::moved(Vec2 fraction, QSize before) const {
    const QPointF point = movement(before).map(QPointF(fraction.x * before.width(), fraction.y * before.height()));
    const auto part = [](double place, int length) { return std::round(place / length * 1e6) / 1e6 + 0.0; };
    return {part(point.x(), sizeAfter(before).width()), part(point.y(), sizeAfter(before).height())};
}

} // namespace topple
