#pragma once

#include "base/geometry.h"

#include <QTransform>

namespace topple {

// Which part of a layout the canvas shows, and how large. A Vec2 is in the layout's pixels, a QPointF in the canvas's.
class ViewTransform {
public:
    double zoom() const { return zoom_; }
    QPointF toScreen(Vec2 point) const;
    Vec2 toLayout(QPointF point) const;
    QTransform layoutToScreen() const;
    QRectF toScreen(const Bounds& bounds) const { return {toScreen(bounds.min), toScreen(bounds.max)}; }

    Bounds visible() const { return {corner_, corner_ + screenSize_ / zoom_}; }
    Vec2 centre() const { return corner_ + screenSize_ / (2 * zoom_); }

    void setScreenSize(QSizeF size) { screenSize_ = {size.width(), size.height()}; }
    // Moves the layout by so many pixels of the screen.
    void panBy(QPointF distance);
    void centreOn(Vec2 point);
    // What lies at `anchor` stays there.
    void zoomTo(double zoom, QPointF anchor);
    void zoomTo(double zoom) { zoomTo(zoom, toScreen(centre())); }
    // For work on single pixels.
    void allowCloserZoom() { largestZoom_ = 64; }
    // To the next round zoom.
    void zoomIn();
    void zoomOut();
    void fit(const Bounds& bounds);

private:
    Vec2 corner_;
    Vec2 screenSize_;
    double zoom_ = 1;
    double largestZoom_ = 16;
};

inline Vec2 centreOf(const Bounds& bounds) {
    return bounds.min / 2 + bounds.max / 2;
}

} // namespace topple
