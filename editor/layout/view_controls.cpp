#include "editor/layout/view_controls.h"

#include "editor/core/commands.h"

#include <QMenu>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>

namespace topple {

ViewControls::ViewControls(QWidget& page, LayoutCanvas& canvas, QToolBar& bar)
    : QObject(&page), page_(page), canvas_(canvas) {
    addOptions(bar);
    bar.addSeparator();
    addZoom(bar);
    connect(&canvas, &LayoutCanvas::optionsChanged, this, &ViewControls::showOptions);
    connect(&canvas, &LayoutCanvas::viewChanged, this, &ViewControls::showZoom);
    showOptions();
    showZoom();
}

void ViewControls::addOptions(QToolBar& bar) {
    showsBodies_ = addToggle(bar, {"layout.show-bodies", tr("Show physics outlines"), "pentagon"});
    showsJoints_ = addToggle(bar, {"layout.show-joints", tr("Show joints"), "share"});
    hasGuides_ = addToggle(bar, {"layout.guides", tr("Line up with other things while moving"), "border-inner"});
    showsGrid_ = addToggle(bar, {"layout.show-grid", tr("Show grid"), "grid-3x3", {Qt::CTRL | Qt::Key_G}});
    snaps_ = addToggle(bar, {"layout.snap", tr("Snap to grid"), "magnet", {Qt::CTRL | Qt::SHIFT | Qt::Key_G}});
    gridSize_ = new QSpinBox;
    gridSize_->setObjectName(QStringLiteral("layout.grid-size"));
    gridSize_->setRange(Grid::kMinSize, Grid::kMaxSize);
    gridSize_->setSuffix(tr(" px"));
    gridSize_->setToolTip(tr("Grid size"));
    gridSize_->setAccessibleName(gridSize_->toolTip());
    gridSize_->setKeyboardTracking(false);
    connect(gridSize_, &QSpinBox::valueChanged, this, [this] {
        // Otherwise nothing would seem to happen.
        showsGrid_->setChecked(true);
        takeOptions();
    });
    bar.addWidget(gridSize_);
}

void ViewControls::addZoom(QToolBar& bar) {
    QAction* zoomOut = addViewCommand({"layout.zoom-out", tr("Zoom out"), "zoom-out", {Qt::CTRL | Qt::Key_Minus}},
                                      &ViewTransform::zoomOut);
    QAction* zoomIn = addViewCommand(
        {"layout.zoom-in", tr("Zoom in"), "zoom-in", {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
        &ViewTransform::zoomIn);
    QAction* actualSize = addViewCommand({"layout.actual-size", tr("Actual size"), nullptr, {Qt::CTRL | Qt::Key_0}},
                                         [](ViewTransform& view) { view.zoomTo(1); });
    QAction* fitViewport =
        addCommand(page_, {"layout.fit-viewport", tr("Fit the viewport"), "aspect-ratio", {Qt::CTRL | Qt::Key_1}},
                   [this] { canvas_.fitViewport(); });
    QAction* fitLayout =
        addViewCommand({"layout.fit-layout", tr("Fit the whole layout"), "arrows-fullscreen", {Qt::CTRL | Qt::Key_2}},
                       [this](ViewTransform& view) {
                           if (const Layout* layout = canvas_.scene().layout())
                               view.fit({{}, layout->size});
                       });
    zoom_ = new QToolButton;
    zoom_->setObjectName(QStringLiteral("layout.zoom"));
    zoom_->setToolTip(tr("Zoom"));
    zoom_->setAutoRaise(true);
    zoom_->setFocusPolicy(Qt::NoFocus);
    zoom_->setPopupMode(QToolButton::InstantPopup);
    zoom_->setMenu(new QMenu(zoom_));
    zoom_->menu()->addActions({actualSize, fitViewport, fitLayout});
    // Wide enough for any zoom, so that the buttons beside it stay under the mouse.
    zoom_->setText(QStringLiteral("1600%"));
    zoom_->setMinimumWidth(zoom_->sizeHint().width());
    bar.addAction(zoomOut);
    bar.addWidget(zoom_);
    bar.addActions({zoomIn, fitViewport});
}

QAction* ViewControls::addToggle(QToolBar& bar, const Command& command) {
    QAction* action = addCommand(page_, command, [this] { takeOptions(); });
    action->setCheckable(true);
    bar.addAction(action);
    return action;
}

QAction* ViewControls::addViewCommand(const Command& command, std::function<void(ViewTransform&)> change) {
    return addCommand(page_, command, [this, change = std::move(change)] { canvas_.changeView(change); });
}

void ViewControls::takeOptions() {
    const CanvasOptions options{{showsGrid_->isChecked(), snaps_->isChecked(), gridSize_->value()},
                                showsBodies_->isChecked(),
                                showsJoints_->isChecked(),
                                hasGuides_->isChecked()};
    options.save();
    canvas_.setOptions(options);
}

void ViewControls::showOptions() {
    const CanvasOptions& options = canvas_.options();
    showsBodies_->setChecked(options.showsBodies);
    showsJoints_->setChecked(options.showsJoints);
    hasGuides_->setChecked(options.hasGuides);
    showsGrid_->setChecked(options.grid.isShown);
    snaps_->setChecked(options.grid.snaps);
    const QSignalBlocker blocker(gridSize_);
    gridSize_->setValue(options.grid.size);
}

void ViewControls::showZoom() {
    zoom_->setText(tr("%1%").arg(qRound(canvas_.view().zoom() * 100)));
}

} // namespace topple
