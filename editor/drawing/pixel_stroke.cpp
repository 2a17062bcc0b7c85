#include "editor/drawing/pixel_stroke.h"

#include <cmath>
#include <vector>

namespace topple {
namespace {

QRgb laidOver(QRgb upper, QRgb lower) {
    const int above = qAlpha(upper) * 255;
    const int below = qAlpha(lower) * (255 - qAlpha(upper));
    const int total = above + below;
    if (total == 0)
        return lower;
    const auto mix = [&](int a, int b) { return (a * above + b * below + total / 2) / total; };
    return qRgba(mix(qRed(upper), qRed(lower)), mix(qGreen(upper), qGreen(lower)), mix(qBlue(upper), qBlue(lower)),
                 (total + 127) / 255);
}

// The radii are a little short, or small circles would be squares.
bool isInEllipse(const QRect& box, QPoint pixel) {
    const QPointF offset = QPointF(pixel) + QPointF(0.5, 0.5) - QRectF(box).center();
    return box.contains(pixel) &&
           std::hypot(offset.x() / (box.width() / 2.0 - 0.1), offset.y() / (box.height() / 2.0 - 0.1)) <= 1;
}

bool isInsideRim(const QRect& box, QPoint pixel, int width, bool isRound) {
    if (isRound && width == 1)
        return isInEllipse(box, pixel + QPoint(1, 0)) && isInEllipse(box, pixel - QPoint(1, 0)) &&
               isInEllipse(box, pixel + QPoint(0, 1)) && isInEllipse(box, pixel - QPoint(0, 1));
    const QRect inner = box.adjusted(width, width, -width, -width);
    return !inner.isEmpty() && (isRound ? isInEllipse(inner, pixel) : inner.contains(pixel));
}

QPoint madeRegular(QPoint reach, bool mayBeStraight) {
    const int across = std::abs(reach.x());
    const int down = std::abs(reach.y());
    if (mayBeStraight && std::max(across, down) > 2 * std::min(across, down))
        return across > down ? QPoint(reach.x(), 0) : QPoint(0, reach.y());
    return QPoint(reach.x() < 0 ? -1 : 1, reach.y() < 0 ? -1 : 1) * std::max(across, down);
}

} // namespace

bool PixelBrush::hasWidth() const {
    const bool isShape = tool == PixelTool::Rectangle || tool == PixelTool::Ellipse;
    return tool == PixelTool::Pencil || tool == PixelTool::Eraser || tool == PixelTool::Line ||
           (isShape && !fillsShapes);
}

PixelStroke::PixelStroke(const QImage& picture, const PixelBrush& brush, bool erases, QPoint start, const QRect& tile)
    : before_(picture),
      picture_(picture),
      brush_(brush),
      area_(tile.contains(start) ? tile & picture.rect() : picture.rect()),
      erases_(erases || brush.tool == PixelTool::Eraser),
      start_(start),
      last_(start) {
    if (brush.tool == PixelTool::Fill)
        flood();
    else
        moveTo(start);
}

void PixelStroke::moveTo(QPoint pixel, bool isRegular) {
    const PixelTool tool = brush_.tool;
    const bool mayBeStraight = tool != PixelTool::Rectangle && tool != PixelTool::Ellipse;
    const QPoint end = isRegular ? start_ + madeRegular(pixel - start_, mayBeStraight) : pixel;
    if (tool == PixelTool::Pencil || tool == PixelTool::Eraser) {
        drawLine(std::exchange(last_, pixel), pixel);
    } else if (tool == PixelTool::Move) {
        picture_ = shiftedPicture(before_, end - start_);
    } else if (tool == PixelTool::Line) {
        picture_ = before_;
        drawLine(start_, end);
    } else if (!mayBeStraight) {
        picture_ = before_;
        drawShape(QRect::span(start_, end));
    }
}

void PixelStroke::plot(QPoint pixel) {
    if (!picture_.valid(pixel))
        return;
    const auto paint = [this](QPoint at) {
        const QRgb old = before_.pixel(at);
        if (!erases_ || qAlpha(old) > 0)
            picture_.setPixel(at, erases_ ? 0 : laidOver(brush_.color.rgba(), old));
    };
    paint(pixel);
    if (brush_.isSymmetric && area_.contains(pixel))
        paint({area_.left() + area_.right() - pixel.x(), pixel.y()});
}

void PixelStroke::dab(QPoint pixel) {
    const QRect box = brush_.around(pixel);
    const QRect reached = box & picture_.rect();
    for (int y = reached.top(); y <= reached.bottom(); ++y)
        for (int x = reached.left(); x <= reached.right(); ++x)
            if (isInEllipse(box, {x, y}))
                plot({x, y});
}

void PixelStroke::drawLine(QPoint from, QPoint to) {
    const QPoint reach = to - from;
    const int steps = std::max({std::abs(reach.x()), std::abs(reach.y()), 1});
    for (int step = 0; step <= steps; ++step)
        dab(from + (QPointF(reach) * step / steps).toPoint());
}

void PixelStroke::drawShape(const QRect& box) {
    const bool isRound = brush_.tool == PixelTool::Ellipse;
    const QRect reached = box & picture_.rect();
    for (int y = reached.top(); y <= reached.bottom(); ++y)
        for (int x = reached.left(); x <= reached.right(); ++x)
            if ((!isRound || isInEllipse(box, {x, y})) &&
                (brush_.fillsShapes || !isInsideRim(box, {x, y}, brush_.size, isRound)))
                plot({x, y});
}

// Only side by side, so that it does not leak through a thin diagonal line.
void PixelStroke::flood() {
    if (!before_.valid(start_))
        return;
    const auto colorAt = [this](QPoint pixel) { return qAlpha(before_.pixel(pixel)) > 0 ? before_.pixel(pixel) : 0; };
    const QRgb wanted = colorAt(start_);
    const auto width = static_cast<size_t>(before_.width());
    std::vector<bool> isReached(width * static_cast<size_t>(before_.height()));
    std::vector<QPoint> waiting{start_};
    while (!waiting.empty()) {
        const QPoint pixel = waiting.back();
        waiting.pop_back();
        plot(pixel);
        for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
            const QPoint next = pixel + step;
            if (!area_.contains(next))
                continue;
            const size_t index = static_cast<size_t>(next.y()) * width + static_cast<size_t>(next.x());
            if (!isReached[index] && colorAt(next) == wanted)
                waiting.push_back(next);
            isReached[index] = true;
        }
    }
}

QImage clearPicture(QSize size) {
    QImage picture(size, QImage::Format_ARGB32);
    picture.fill(0);
    return picture;
}

QImage withPictureOnTop(const QImage& picture, const QImage& top) {
    const QImage part = top.convertToFormat(QImage::Format_ARGB32)
                            .copy((top.width() - picture.width()) / 2, (top.height() - picture.height()) / 2,
                                  picture.width(), picture.height());
    QImage result = picture;
    for (int y = 0; y < part.height(); ++y)
        for (int x = 0; x < part.width(); ++x)
            result.setPixel(x, y, laidOver(part.pixel(x, y), picture.pixel(x, y)));
    return result;
}

QImage shiftedPicture(const QImage& picture, QPoint distance) {
    const auto wrapped = [](int place, int length) { return (place % length + length) % length; };
    QImage shifted = picture;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            shifted.setPixel(wrapped(x + distance.x(), picture.width()), wrapped(y + distance.y(), picture.height()),
                             picture.pixel(x, y));
    return shifted;
}

} // namespace topple
