#include "editor/layout/layout_canvas.h"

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

Bounds firstSightOf(const LayoutScene& scene) {
    constexpr double kMostViewports = 3; // Farther out, things are too small to work with.
    const Bounds viewport{{}, scene.workspace().project().viewport};
    const ScenePicture& picture = scene.picture();
    if (picture.instances.empty() || isWithin(viewport, picture.positions))
        return viewport;
    Bounds all = viewport;
    for (const PicturedInstance& instance : picture.instances) {
        if (viewport.touches({instance.placement.position, instance.placement.position}))
            continue;
        all.include(instance.bounds.min);
        all.include(instance.bounds.max);
    }
    if (all.size().x <= kMostViewports * viewport.max.x && all.size().y <= kMostViewports * viewport.max.y)
        return all;
    // A score or a sky in the viewport does not count as the level.
    const PicturedInstance* nearest = nullptr;
    std::set<LayerId> scrolling;
    for (const Shared<Layer>& layer : scene.layout()->layers)
        if (layer->parallax == Layer().parallax)
            scrolling.insert(layer->id);
    for (const PicturedInstance& instance : picture.instances) {
        if (!scrolling.contains(instance.layer) || scene.isBackdrop(instance))
            continue;
        if (instance.bounds.touches(viewport))
            return viewport;
        if (nearest == nullptr || length(instance.placement.position) < length(nearest->placement.position))
            nearest = &instance;
    }
    if (nearest == nullptr)
        return viewport;
    return {nearest->placement.position - viewport.max / 2, nearest->placement.position + viewport.max / 2};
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
    connect(&PlacementNews::of(workspace), &PlacementNews::pointedOut, this, [this](LayoutId shown, Vec2 point) {
        if (shown == scene_.id())
            bringIntoView(point);
    });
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
    keepFitted({{}, scene_.workspace().project().viewport});
}

void LayoutCanvas::fitContent() {
    keepFitted(firstSightOf(scene_));
}

void LayoutCanvas::keepFitted(const Bounds& bounds) {
    fitted_ = bounds;
    changeView([&](ViewTransform& view) { view.fit(bounds); });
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
    painter.fillRect(rect(), canvasSurround());
    if (scene_.layout() == nullptr)
        return;
    CanvasPainter canvasPainter(painter, scene_, view_);
    canvasPainter.paint(options_.grid, {.hovered = isDragging() ? InstanceId() : hovered_,
                                        .band = isDragging() ? drag_->tool->band() : std::nullopt,
                                        .showsHandles = !isDragging(),
                                        .showsSelection = !features_.isEditing(),
                                        .guides = isDragging() ? drag_->tool->guides() : std::vector<Bounds>()});
    for (const std::unique_ptr<CanvasFeature>& feature : features_.all()) {
        painter.save();
        feature->paint(painter);
        painter.restore();
    }
    canvasPainter.paintBanner(features_.banner());
}

void LayoutCanvas::resizeEvent(QResizeEvent* /*event*/) {
    const auto showsViewport = [this, corner = scene_.workspace().project().viewport] {
        return view_.visible().touches({{}, {}}) && view_.visible().touches({corner, corner});
    };
    const bool didShowViewport = showsViewport();
    view_.setScreenSize(size());
    // A panel or a second page that takes room must not hide what was being worked on.
    if (!staysFitted_ && !drag_ && didShowViewport && !showsViewport())
        fitViewport();
    else if (staysFitted_ && fitted_)
        keepFitted(*fitted_);
    else if (staysFitted_)
        fitContent();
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
    if (ended.opensInstance && !ended.hasMoved)
        emit instanceOpened();
}

void LayoutCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    track(*event);
    const bool isPlain = event->button() == Qt::LeftButton && !drag_ && !isSpaceDown_;
    if (auto tool = isPlain ? features_.ask(&CanvasFeature::toolForDoubleClick, pointer()) : nullptr) {
        drag_ = Drag{std::move(tool), event->button(), mouse_};
        return;
    }
    const bool isFree = isPlain && !pointer().isAdding() && !features_.ask(&CanvasFeature::offerAt, pointer());
    const CanvasTarget target = targetAt(pointer().point);
    if (isFree && target.isEmptySpace()) {
        emit emptySpaceDoubleClicked(pointer().point);
        return;
    }
    mousePressEvent(event);
    if (drag_)
        drag_->opensInstance = isFree && target.isSelected();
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
        return std::make_unique<MoveTool>(scene_, press, *target.instance(), options_, view_);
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
