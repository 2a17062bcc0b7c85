#include "editor/assets/roundness.h"

#include <cmath>

namespace topple {
namespace {

constexpr int kSampleSide = 64;
// A clear margin is common, but with a wide one the ellipse would collide far from the picture.
constexpr double kLeastExtent = 0.8 * kSampleSide;
// A box scores 0.79, and a disc of eight pixels across about 0.9.
constexpr double kLeastLikeness = 0.87;

bool isOpaqueAt(const QImage& sample, int x, int y) {
    return qAlpha(sample.pixel(x, y)) >= 128;
}

QRect opaqueBoundsOf(const QImage& sample) {
    QRect bounds;
    for (int y = 0; y < sample.height(); ++y)
        for (int x = 0; x < sample.width(); ++x)
            if (isOpaqueAt(sample, x, y))
                bounds |= QRect(x, y, 1, 1);
    return bounds;
}

// The area that the two share, as a fraction of the area that either covers.
double likenessToEllipse(const QImage& sample, const QRect& bounds) {
    const QPointF middle = QRectF(bounds).center();
    double both = 0;
    double either = 0;
    for (int y = bounds.top(); y <= bounds.bottom(); ++y) {
        for (int x = bounds.left(); x <= bounds.right(); ++x) {
            const QPointF offset = QPointF(x + 0.5, y + 0.5) - middle;
            const bool isInside = std::hypot(offset.x() / bounds.width(), offset.y() / bounds.height()) <= 0.5;
            const bool isOpaque = isOpaqueAt(sample, x, y);
            both += isInside && isOpaque ? 1 : 0;
            either += isInside || isOpaque ? 1 : 0;
        }
    }
    return both / either;
}

} // namespace

bool looksRound(const DecodedImage& image, const std::string& bytes) {
    const QSize size(kSampleSide, kSampleSide);
    const QImage sample = image.pixels.isNull()
                              ? renderDrawing(bytes, size)
                              : image.pixels.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QRect bounds = opaqueBoundsOf(sample);
    return std::min(bounds.width(), bounds.height()) >= kLeastExtent &&
           likenessToEllipse(sample, bounds) >= kLeastLikeness;
}

} // namespace topple
