#include "editor/layout/layout_canvas.h"

#include <QWheelEvent>

namespace topple {
namespace {

constexpr double kWheelNotch = 120;

// A spin of the wheel must not leave a blank canvas: it stops when the last of the layout reaches the middle.
void scrollWithinSight(ViewTransform& view, QPointF distance, const LayoutScene& scene) {
    Bounds allowed{{}, scene.layout() != nullptr ? scene.layout()->size : Vec2{}};
    allowed.include(view.centre());
    if (const ScenePicture& picture = scene.picture(); !picture.instances.empty()) {
        allowed.include(picture.positions.min);
        allowed.include(picture.positions.max);
    }
    view.panBy(distance);
    const Vec2 wanted = view.centre();
    const Vec2 kept{std::clamp(wanted.x, allowed.min.x, allowed.max.x),
                    std::clamp(wanted.y, allowed.min.y, allowed.max.y)};
    if (kept != wanted)
        view.centreOn(kept);
}

} // namespace

void LayoutCanvas::wheelEvent(QWheelEvent* event) {
    track(*event);
    const QPointF notches = QPointF(event->angleDelta()) / kWheelNotch;
    // On X11 a wheel's pixels depend on the driver: only a touchpad's gesture can be taken as it comes.
    const bool isGesture = event->phase() != Qt::NoScrollPhase && !event->pixelDelta().isNull();
    QPointF distance = isGesture ? event->pixelDelta() : notches * kScrollStep;
    if (pointer().has(Qt::ShiftModifier) && distance.x() == 0)
        distance = distance.transposed();
    changeView([&](ViewTransform& view) {
        if (pointer().has(Qt::ControlModifier))
            view.zoomTo(view.zoom() * std::pow(1.2, notches.y()), mouse_);
        else
            scrollWithinSight(view, distance, scene_);
    });
    continueDrag();
    showWhatMouseWouldDo();
}

void LayoutCanvas::scrollAtEdges() {
    const auto pull = [](double position, int extent) {
        return std::clamp((std::clamp<double>(position, 0, extent) - position) / 2, -kScrollStep / 2, kScrollStep / 2);
    };
    if (hasMouse_)
        edgeTimer_.stop();
    view_.panBy({pull(mouse_.x(), width()), pull(mouse_.y(), height())});
    continueDrag();
}

} // namespace topple
