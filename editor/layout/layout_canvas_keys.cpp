#include "editor/layout/layout_canvas.h"

#include <QKeyEvent>

namespace topple {
namespace {

std::optional<Vec2> directionOfArrow(int key) {
    switch (key) {
    case Qt::Key_Left:
        return Vec2{-1, 0};
    case Qt::Key_Right:
        return Vec2{1, 0};
    case Qt::Key_Up:
        return Vec2{0, -1};
    case Qt::Key_Down:
        return Vec2{0, 1};
    default:
        return std::nullopt;
    }
}

} // namespace

void LayoutCanvas::keyPressEvent(QKeyEvent* event) {
    trackModifier(*event);
    const std::optional<Vec2> arrow = directionOfArrow(event->key());
    if (event->key() == Qt::Key_Escape && drag_) {
        drag_->tool->cancel();
        endDrag();
    } else if (drag_) {
        continueDrag();
    } else if (const std::function<void()> command = features_.ask(&CanvasFeature::commandForKey, *event)) {
        command();
        refresh();
    } else if (event->key() == Qt::Key_Escape) {
        scene_.select({});
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit instanceOpened();
    } else if (event->key() == Qt::Key_Space) {
        isSpaceDown_ = true;
        showWhatMouseWouldDo();
    } else if (arrow) {
        nudge(*arrow, *event);
    } else {
        event->ignore();
    }
}

void LayoutCanvas::keyReleaseEvent(QKeyEvent* event) {
    trackModifier(*event);
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        isSpaceDown_ = false;
    continueDrag();
    showWhatMouseWouldDo();
}

// Platforms differ in whether the event of a modifier key counts that key.
void LayoutCanvas::trackModifier(const QKeyEvent& event) {
    const bool isDown = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Shift)
        modifiers_.setFlag(Qt::ShiftModifier, isDown);
    else if (event.key() == Qt::Key_Alt)
        modifiers_.setFlag(Qt::AltModifier, isDown);
}

void LayoutCanvas::nudge(Vec2 direction, const QKeyEvent& event) {
    const InstanceIds ids = idsOf(scene_.selected());
    if (ids.empty()) {
        changeView([&](ViewTransform& view) { view.panBy(QPointF(direction.x, direction.y) * -kScrollStep); });
        return;
    }
    if (!event.isAutoRepeat())
        nudging_ = GestureId::random();
    const Vec2 distance = direction * (event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    scene_.move(tr("Nudge instances"), ids, distance, nudging_);
}

} // namespace topple
