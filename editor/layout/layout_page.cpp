#include "editor/layout/layout_page.h"

#include "editor/core/fitting_tool_bar.h"
#include "editor/layout/active_layer_badge.h"
#include "editor/layout/canvas_drops.h"
#include "editor/layout/canvas_scroll_bar.h"
#include "editor/layout/layout_commands.h"
#include "editor/layout/view_controls.h"
#include "model/joint_edits.h"

#include <QGridLayout>
#include <QToolButton>

namespace topple {

LayoutPage::LayoutPage(Workspace& workspace, LayoutId layout)
    : canvas_(new LayoutCanvas(workspace, layout)), commands_(new LayoutCommands(*this, *canvas_)) {
    setObjectName(QStringLiteral("layout.page"));
    new CanvasDrops(*canvas_);
    canvas_->features().add(makeCanvasFeatures(*this, *canvas_));
    new ActiveLayerBadge(canvas_->scene(), *canvas_);

    auto* bar = new FittingToolBar(this);
    bar->setObjectName(QStringLiteral("layout.tool-bar"));
    bar->setIconSize({16, 16});
    const auto addWithText = [bar](QAction* action) {
        bar->addAction(action);
        qobject_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    };
    addWithText(commands_->addObjectCommand());
    // With its text too, the bar would not fit a small screen.
    bar->addAction(commands_->importImagesCommand());
    for (const std::unique_ptr<CanvasFeature>& feature : canvas_->features().all())
        feature->addToToolBar(*bar);
    addWithText(commands_->openSheetCommand());
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    new ViewControls(*this, *canvas_, *bar);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(bar, 0, 0, 1, -1);
    grid->addWidget(canvas_, 1, 0);
    grid->addWidget(new CanvasScrollBar(*canvas_, Qt::Vertical), 1, 1);
    grid->addWidget(new CanvasScrollBar(*canvas_, Qt::Horizontal), 2, 0);
    for (const std::unique_ptr<CanvasFeature>& feature : canvas_->features().all())
        if (QWidget* panel = feature->sidePanel())
            grid->addWidget(panel, 1, grid->columnCount(), 2, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
    setFocusProxy(canvas_);
}

QList<QAction*> LayoutPage::editCommands() const {
    return commands_->editCommands();
}

void LayoutPage::reveal(const Place& place) {
    LayoutScene& scene = canvas_->scene();
    if (scene.layout() == nullptr)
        return;
    if (findJoint(*scene.layout(), place.joint) != nullptr) {
        scene.workspace().selection().select(
            {.kind = Subject::Kind::Joint, .layout = scene.id(), .joint = place.joint});
        return;
    }
    const PlacedInstance* instance = findInstance(*scene.layout(), place.instance);
    if (instance == nullptr) {
        scene.select({});
        return;
    }
    const Vec2 position = instance->position;
    scene.select({place.instance});
    // A page that was opened just for this learns its size only now.
    QMetaObject::invokeMethod(this, [this, position] { canvas_->bringIntoView(position); }, Qt::QueuedConnection);
}

} // namespace topple
