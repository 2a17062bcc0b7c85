#include "editor/body/picture_canvas.h"

#include "editor/body/shape_painter.h"
#include "editor/core/theme.h"
#include "editor/layout/grid.h"
#include "player/desktop/painter_backend.h"

#include <QMouseEvent>

namespace topple {
namespace {

constexpr double kLeastDrag = 3; // On the screen.
constexpr double kLeastZoomForSharpPixels = 4;

QBrush checkerBrush() {
    QPixmap tile(16, 16);
    tile.fill(theme().raised);
    QPainter painter(&tile);
    for (const int corner : {0, 8})
        painter.fillRect(corner, corner, 8, 8, mixed(theme().raised, theme().border, 0.6));
    painter.end();
    return tile;
}

Vec2 directionOfArrow(int key) {
    const auto is = [key](Qt::Key arrow) { return key == arrow ? 1.0 : 0.0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
}

} // namespace

PictureCanvas::PictureCanvas(EditedList& edited) : edited_(edited) {
    setObjectName("picture-canvas");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 240);
    view_.allowCloserZoom();
    connect(&edited, &EditedList::changed, this, qOverload<>(&QWidget::update));
    connect(&edited, &EditedList::picked, this, qOverload<>(&QWidget::update));
    connect(this, &PictureCanvas::modeChanged, this, qOverload<>(&QWidget::update));
}

void PictureCanvas::changeView(const std::function<void(ViewTransform&)>& change) {
    change(view_);
    isFitted_ = false;
    update();
    emit viewChanged();
}

Bounds PictureCanvas::everything() const {
    Bounds bounds = extent();
    bounds.include(edited_.frame().pointAt({0, 0}));
    bounds.include(edited_.frame().pointAt({1, 1}));
    return bounds;
}

void PictureCanvas::fit() {
    const Bounds bounds = everything();
    const Vec2 margin = bounds.size() * 0.06;
    changeView([&](ViewTransform& view) {
        view.fit({bounds.min - margin, bounds.max + margin});
        // Then every pixel is as wide as the next.
        const Vec2 room = view.visible().size() * view.zoom() - Vec2{16, 16};
        if (const double whole = std::floor(std::min(room.x / bounds.size().x, room.y / bounds.size().y));
            isFreehand() && whole >= 2)
            view.zoomTo(whole);
    });
    isFitted_ = true;
}

// There are no scroll bars to find the picture again by, so it cannot be pushed out of sight.
void PictureCanvas::panBy(QPointF distance) {
    changeView([&](ViewTransform& view) {
        view.panBy(distance);
        const Bounds bounds = everything();
        const Vec2 slack = view.visible().size() * 0.4;
        view.centreOn({std::clamp(view.centre().x, bounds.min.x - slack.x, bounds.max.x + slack.x),
                       std::clamp(view.centre().y, bounds.min.y - slack.y, bounds.max.y + slack.y)});
    });
}

Vec2 PictureCanvas::snapped(Vec2 point) const {
    const Vec2 corner = edited_.frame().pointAt({0, 0});
    return tidy(pointer_.has(Qt::AltModifier) ? point : corner + whole(point - corner));
}

Vec2 PictureCanvas::dragged(Vec2 start) const {
    Vec2 distance = pointer_.point - press_.value().start.point;
    if (pointer_.has(Qt::ShiftModifier))
        (std::abs(distance.x) < std::abs(distance.y) ? distance.x : distance.y) = 0;
    return tidy(start + (pointer_.has(Qt::AltModifier) ? distance : whole(distance)));
}

Vec2 PictureCanvas::fractionAt(Vec2 point) const {
    constexpr double kSteps = 100000;
    // Adding zero turns -0 into 0.
    return whole(edited_.frame().fractionAt(point) * kSteps) / kSteps + Vec2{};
}

bool PictureCanvas::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || (!press_ && !isDrawing()))
        return QWidget::event(event);
    event->accept();
    return true;
}

void PictureCanvas::resizeEvent(QResizeEvent* /*event*/) {
    view_.setScreenSize(size());
    // While it is put away, the list may be of a kind that it cannot read.
    if (isFitted_ && !isHidden())
        fit();
}

// A bar that comes or goes above the canvas must not move the picture under the pointer.
void PictureCanvas::moveEvent(QMoveEvent* event) {
    if (!isFitted_)
        view_.panBy(event->oldPos() - event->pos());
}

void PictureCanvas::track(const QSinglePointEvent& event) {
    pointer_ = {event.position(), view_.toLayout(event.position()), event.modifiers()};
}

void PictureCanvas::showCursor() {
    setCursor(press_ && !press_->drag ? Qt::ClosedHandCursor
              : isSpaceHeld_          ? Qt::OpenHandCursor
                                      : cursorAt(pointer_.point));
}

void PictureCanvas::mousePressEvent(QMouseEvent* event) {
    if (press_)
        return;
    track(*event);

    isFitted_ = false;
    gesture_ = GestureId::random();
    if (event->button() == Qt::RightButton && !isFreehand()) {
        rightClick(pointer_);
        return;
    }
    press_ = Press{event->button(), pointer_, edited_.pick()};
    if ((event->button() == Qt::LeftButton || isRightButtonDown()) && !isSpaceHeld_)
        press_->drag = press(pointer_);
}

void PictureCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF before = pointer_.onScreen;
    track(*event);
    if (!press_) {
        showCursor();
        if (isDrawing() || isFreehand())
            update();
        return;
    }
    press_->hasMoved =
        press_->hasMoved || isFreehand() || QLineF(press_->start.onScreen, pointer_.onScreen).length() >= kLeastDrag;
    if (!press_->hasMoved)
        return;
    if (press_->drag) {
        press_->drag(pointer_);
    } else {
        panBy(pointer_.onScreen - before);
        showCursor();
    }
}

void PictureCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (!press_ || event->button() != press_->button)
        return;
    const bool wasEditing = static_cast<bool>(press_->drag);
    press_.reset();
    if (wasEditing)
        release();
    showCursor();
}

void PictureCanvas::cancelDrag() {
    const EditedList::Pick before = press_.value().pickBefore;
    press_.reset();
    cancel();
    edited_.workspace().document().cancel(gesture_);
    edited_.setPick(before);
}

void PictureCanvas::wheelEvent(QWheelEvent* event) {
    track(*event);
    const bool isTouchpad = event->phase() != Qt::NoScrollPhase && !event->pixelDelta().isNull();
    if (isTouchpad && !pointer_.has(Qt::ControlModifier))
        panBy(event->pixelDelta());
    else
        changeView([&](ViewTransform& view) {
            view.zoomTo(view.zoom() * std::pow(1.2, event->angleDelta().y() / 120.0), pointer_.onScreen);
        });
}

void PictureCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (press_) {
        if (key == Qt::Key_Escape)
            cancelDrag();
        return;
    }
    if (!event->isAutoRepeat())
        gesture_ = GestureId::random();
    if (takeKey(*event))
        return;
    if (key == Qt::Key_Space) {
        isSpaceHeld_ = true;
        showCursor();
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        removePicked();
    } else if (directionOfArrow(key) != Vec2{}) {
        nudge(directionOfArrow(key) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1));
    } else if (key == Qt::Key_Escape && edited_.pick().item) {
        edited_.setPick({});
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PictureCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        isSpaceHeld_ = false;
        showCursor();
    }
}

// The release may never come.
void PictureCanvas::focusOutEvent(QFocusEvent* /*event*/) {
    isSpaceHeld_ = false;
    if (std::exchange(press_, std::nullopt) && isFreehand())
        release();
}

void PictureCanvas::paintPicture(QPainter& painter) const {
    const Placement& frame = edited_.frame();
    DrawList picture = edited_.picture();
    picture.isPixelArt = picture.isPixelArt || view_.zoom() >= kLeastZoomForSharpPixels;
    const QRectF shown = view_.toScreen(frame.bounds());
    painter.setBrushOrigin(shown.intersected(rect()).topLeft());
    painter.fillRect(shown.intersected(rect()), checkerBrush());
    painter.save();
    painter.translate(shown.topLeft());
    painter.scale(shown.width() / picture.viewport.x, shown.height() / picture.viewport.y);
    paintDrawList(painter, picture, edited_.workspace().images());
    painter.restore();
}

void PictureCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().surface);
    paintPicture(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    ShapePainter shapes(painter, view_);
    paintOver(shapes);
}

} // namespace topple
