#include "editor/layout/layout_canvas.h"

#include "editor/core/theme.h"
#include "editor/layout/canvas_painter.h"
#include "editor/layout/canvas_target.h"
#include "editor/layout/placement_news.h"
#include "editor/layout/tools/move_tool.h"
#include "editor/layout/tools/pan_tool.h"
#include "editor/layout/tools/resize_tool.h"
#include "editor/layout/tools/rotate_tool.h"
#include "editor/layout/tools/rubber_band_tool.h"

#include <QMouseEvent>
#include <QPainter>

namespace topple {
namespace {

// On the screen. A hand that shakes less than this is clicking.
constexpr double kDragThreshold = 4;
constexpr double kScrollStep = 60;
constexpr double kWheelNotch = 120;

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

// A spin of the wheel must not leave a blank canvas: it stops when the last of the layout reaches the middle.
void scrollWithinSight(ViewTransform& view, QPointF distance, const LayoutScene& scene) {
    Bounds allowed{{}, scene.layout() != nullptr ? scene.layout()->size : Vec2{}};
    allowed.include(view.centre());
    for (const PicturedInstance& instance : scene.picture().instances)
        allowed.include(instance.placement.position);
    view.panBy(distance);
    const Vec2 wanted = view.centre();
    const Vec2 kept{std::clamp(wanted.x, allowed.min.x, allowed.max.x),
                    std::clamp(wanted.y, allowed.min.y, allowed.max.y)};
    if (kept != wanted)
        view.centreOn(kept);
}

} // namespace

LayoutCanvas::LayoutCanvas(Workspace& workspace, LayoutId layout) : scene_(workspace, layout) {
    setObjectName(QStringLiteral("layout.canvas"));
    setAccessibleName(tr("Layout canvas"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 120);
    setOptions(CanvasOptions::load());
    connect(&scene_, &LayoutScene::changed, this, qOverload<>(&QWidget::update));
    edgeTimer_.setInterval(30);
    connect(&edgeTimer_, &QTimer::timeout, this, &LayoutCanvas::scrollAtEdges);
    connect(&PlacementNews::of(workspace), &PlacementNews::placed, this, &LayoutCanvas::offerNewInstance);
    scene_.setHollowTest([this](const PicturedInstance& instance, const Bounds& area) {
        return features_.ask(&CanvasFeature::isHollowIn, instance, area);
    });
}

void LayoutCanvas::refresh() {
    showWhatMouseWouldDo();
    update();
}

void LayoutCanvas::changeView(const std::function<void(ViewTransform&)>& change) {
    staysFitted_ = false;
    change(view_);
    update();
    emit viewChanged();
}

void LayoutCanvas::fitViewport() {
    changeView([&](ViewTransform& view) { view.fit({{}, scene_.workspace().project().viewport}); });
    staysFitted_ = true;
}

void LayoutCanvas::bringIntoView(Vec2 point) {
    if (!view_.visible().touches({point, point}))
        changeView([&](ViewTransform& view) { view.centreOn(point); });
}

void LayoutCanvas::setOptions(const CanvasOptions& options) {
    options_ = options;
    scene_.setShowsBodies(options.showsBodies);
    update();
    emit optionsChanged();
}

std::optional<Vec2> LayoutCanvas::pointUnderMouse() const {
    return hasMouse_ ? std::optional(pointer().point) : std::nullopt;
}

bool LayoutCanvas::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        // Undo or Delete in the middle of a drag would take away what the tool is holding.
        if (drag_ || features_.ask(&CanvasFeature::commandForKey, static_cast<QKeyEvent&>(*event))) {
            event->accept();
            return true;
        }
        break;
    case QEvent::FocusIn:
        scene_.workspace().selection().setCurrentLayout(scene_.id());
        break;
    case QEvent::FocusOut:
    case QEvent::Hide:
        // The release of the key or button will go elsewhere.
        isSpaceDown_ = false;
        if (drag_)
            endDrag();
        break;
    case QEvent::Leave:
        hasMouse_ = false;
        showWhatMouseWouldDo();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void LayoutCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().surface);
    if (scene_.layout() == nullptr)
        return;
    CanvasPainter canvasPainter(painter, scene_, view_);
    canvasPainter.paint(options_.grid, {.hovered = isDragging() ? InstanceId() : hovered_,
                                        .band = isDragging() ? drag_->tool->band() : std::nullopt,
                                        .showsHandles = !isDragging(),
                                        .showsSelection = !features_.isEditing()});
    for (const std::unique_ptr<CanvasFeature>& feature : features_.all()) {
        painter.save();
        feature->paint(painter);
        painter.restore();
    }
    canvasPainter.paintBanner(features_.banner());
}

void LayoutCanvas::resizeEvent(QResizeEvent* /*event*/) {
    view_.setScreenSize(size());
    if (staysFitted_)
        fitViewport();
    else
        emit viewChanged();
}

void LayoutCanvas::showEvent(QShowEvent* /*event*/) {
    // They may have been changed on another layout's page.
    setOptions(CanvasOptions::load());
    if (scene_.layout() != nullptr)
        scene_.workspace().selection().setCurrentLayout(scene_.id());
}

void LayoutCanvas::mousePressEvent(QMouseEvent* event) {
    track(*event);
    if (drag_ || (event->button() != Qt::LeftButton && event->button() != Qt::MiddleButton))
        return;
    staysFitted_ = false;
    drag_ = Drag{toolFor(event->button()), event->button(), mouse_};
}

void LayoutCanvas::mouseMoveEvent(QMouseEvent* event) {
    track(*event);
    if (!drag_) {
        showWhatMouseWouldDo();
        return;
    }
    drag_->hasMoved = drag_->hasMoved || QLineF(drag_->start, mouse_).length() >= kDragThreshold;
    continueDrag();
    if (!hasMouse_ && drag_ && drag_->tool->scrollsAtEdges() && !edgeTimer_.isActive())
        edgeTimer_.start();
}

void LayoutCanvas::mouseReleaseEvent(QMouseEvent* event) {
    track(*event);
    if (!drag_ || event->button() != drag_->button)
        return;
    // The tool may open a dialog, which ends the drag.
    const Drag ended = *drag_;
    if (ended.hasMoved)
        ended.tool->finish();
    else
        ended.tool->click();
    endDrag();
}

void LayoutCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    track(*event);
    const bool isPlain = event->button() == Qt::LeftButton && !drag_ && !isSpaceDown_;
    if (auto tool = isPlain ? features_.ask(&CanvasFeature::toolForDoubleClick, pointer()) : nullptr)
        drag_ = Drag{std::move(tool), event->button(), mouse_};
    else if (isPlain && !pointer().isAdding() && targetAt(pointer().point).isEmptySpace() &&
             !features_.ask(&CanvasFeature::offerAt, pointer()))
        emit emptySpaceDoubleClicked(pointer().point);
    else
        mousePressEvent(event);
}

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

void LayoutCanvas::contextMenuEvent(QContextMenuEvent* event) {
    if (drag_)
        return;
    if (event->reason() != QContextMenuEvent::Mouse) {
        emit menuRequested(mapToGlobal(rect().center()), view_.centre());
        return;
    }
    const Vec2 point = view_.toLayout(event->pos());
    if (features_.ask(&CanvasFeature::takeRightClick, Pointer{event->pos(), point, event->modifiers()},
                      event->globalPos()))
        return;
    const CanvasTarget target = targetAt(point);
    if (target.isEmptySpace())
        scene_.select({});
    else if (target.instance() && !target.isSelected())
        scene_.select({target.instance()->id});
    emit menuRequested(event->globalPos(), point);
}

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

CanvasTarget LayoutCanvas::targetAt(Vec2 point) const {
    return {scene_, point, view_.zoom(), !features_.isEditing()};
}

void LayoutCanvas::offerNewInstance(LayoutId layout, InstanceId instance, GestureId gesture) {
    if (layout != scene_.id() || scene_.selectedIds() != InstanceIds{instance} || !isVisible())
        return;
    if (features_.ask(&CanvasFeature::takeOverPlacing, instance, gesture)) {
        setFocus();
        refresh();
    }
}

void LayoutCanvas::track(const QSinglePointEvent& event) {
    mouse_ = event.position();
    modifiers_ = event.modifiers();
    hasMouse_ = QRectF(rect()).contains(mouse_);
}

// Platforms differ in whether the event of a modifier key counts that key.
void LayoutCanvas::trackModifier(const QKeyEvent& event) {
    const bool isDown = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Shift)
        modifiers_.setFlag(Qt::ShiftModifier, isDown);
    else if (event.key() == Qt::Key_Alt)
        modifiers_.setFlag(Qt::AltModifier, isDown);
}

std::unique_ptr<CanvasTool> LayoutCanvas::toolFor(Qt::MouseButton button) {
    const Pointer press = pointer();
    if (button == Qt::MiddleButton || isSpaceDown_) {
        setCursor(Qt::ClosedHandCursor);
        return std::make_unique<PanTool>(view_, press);
    }
    if (!targetAt(press.point).handle())
        if (std::unique_ptr<CanvasTool> tool = features_.ask(&CanvasFeature::toolForPress, press))
            return tool;
    return usualToolFor(press);
}

std::unique_ptr<CanvasTool> LayoutCanvas::usualToolFor(const Pointer& press) {
    const CanvasTarget target = targetAt(press.point);
    if (target.instance() && target.isIdleBackdrop())
        return std::make_unique<RubberBandTool>(scene_, press, target.instance()->id);
    if (target.instance())
        return std::make_unique<MoveTool>(scene_, press, *target.instance(), options_.grid);
    if (!target.handle())
        return std::make_unique<RubberBandTool>(scene_, press);
    if (target.handle()->kind == Handle::Kind::Rotate)
        return std::make_unique<RotateTool>(scene_, press);
    return std::make_unique<ResizeTool>(scene_, press, *target.handle(), options_.grid);
}

void LayoutCanvas::continueDrag() {
    if (!drag_ || !drag_->hasMoved)
        return;
    // An edit can move the focus and so end the drag, while the tool is still at work.
    const std::shared_ptr<CanvasTool> tool = drag_->tool;
    tool->drag(pointer());
    setHint(tool->hint());
    update();
    emit viewChanged();
}

void LayoutCanvas::endDrag() {
    drag_.reset();
    edgeTimer_.stop();
    showWhatMouseWouldDo();
    update();
    emit viewChanged();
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

void LayoutCanvas::nudge(Vec2 direction, const QKeyEvent& event) {
    const InstanceIds ids = scene_.selectedIds();
    if (ids.empty()) {
        changeView([&](ViewTransform& view) { view.panBy(QPointF(direction.x, direction.y) * -kScrollStep); });
        return;
    }
    if (!event.isAutoRepeat())
        nudging_ = GestureId::random();
    const Vec2 distance = direction * (event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    scene_.edit(tr("Nudge instances"), [&](Layout& layout) { moveInstances(layout, ids, distance); }, nudging_);
}

void LayoutCanvas::showWhatMouseWouldDo() {
    if (drag_)
        return;
    InstanceId hovered;
    std::optional<MouseOffer> offer;
    if (!hasMouse_ || !isVisible()) {
        setHint({});
    } else if (isSpaceDown_) {
        setCursor(Qt::OpenHandCursor);
        setHint(tr("Drag to pan."));
    } else {
        const CanvasTarget target = targetAt(pointer().point);
        if (!target.handle())
            offer = features_.ask(&CanvasFeature::offerAt, pointer());
        hovered = target.instance() && !offer ? target.instance()->id : InstanceId();
        setCursor(offer ? offer->cursor : target.cursor());
        setHint(offer ? offer->hint : target.hint());
    }
    const bool hadOffer = std::exchange(hasOffer_, offer.has_value());
    if (std::exchange(hovered_, hovered) != hovered || hadOffer || offer)
        update();
}

void LayoutCanvas::setHint(const QString& hint) {
    if (std::exchange(hint_, hint) != hint)
        emit scene_.workspace().hintChanged(hint);
}

} // namespace topple
