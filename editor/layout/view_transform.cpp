#include "editor/layout/view_transform.h"

#include "editor/layout/grid.h"

#include <array>

namespace topple {
namespace {

constexpr std::array kRoundZooms{0.02, 0.05, 0.1, 0.15, 0.25, 0.33, 0.5,  0.75, 1.0, 1.5,
                                 2.0,  3.0,  4.0, 8.0,  16.0, 24.0, 32.0, 48.0, 64.0};
// Room around what is fitted, for the viewport's label and for handles.
constexpr double kFitMargin = 36;

double allowedZoom(double zoom, double largest) {
    return std::clamp(zoom, kRoundZooms.front(), largest);
}

} // namespace

QPointF ViewTransform::toScreen(Vec2 point) const {
    const Vec2 onScreen = (point - corner_) * zoom_;
    return {onScreen.x, onScreen.y};
}

Vec2 ViewTransform::toLayout(QPointF point) const {
    return corner_ + Vec2{point.x(), point.y()} / zoom_;
}

QTransform ViewTransform::layoutToScreen() const {
    return {zoom_, 0, 0, zoom_, -corner_.x * zoom_, -corner_.y * zoom_};
}

void ViewTransform::panBy(QPointF distance) {
    corner_ = toLayout(-distance);
}

void ViewTransform::centreOn(Vec2 point) {
    // On a whole pixel of the screen, so that edges are sharp.
    corner_ = whole(tidy(point) * zoom_ - screenSize_ / 2) / zoom_;
}

void ViewTransform::zoomTo(double zoom, QPointF anchor) {
    const Vec2 held = toLayout(anchor);
    zoom_ = allowedZoom(zoom, largestZoom_);
    corner_ = whole(held * zoom_ - Vec2{anchor.x(), anchor.y()}) / zoom_;
}

void ViewTransform::zoomIn() {
    zoomTo(*std::upper_bound(kRoundZooms.begin(), kRoundZooms.end() - 1, zoom_ * 1.02));
}

void ViewTransform::zoomOut() {
    zoomTo(*(std::lower_bound(kRoundZooms.begin() + 1, kRoundZooms.end(), zoom_ / 1.02) - 1));
}

void ViewTransform::fit(const Bounds& bounds) {
    const Vec2 room = screenSize_ - Vec2{kFitMargin, kFitMargin} * 2;
    zoom_ = allowedZoom(std::min(room.x / std::max(1.0, bounds.size().x), room.y / std::max(1.0, bounds.size().y)),
                        largestZoom_);
    centreOn(centreOf(bounds));
}

} // namespace topple
