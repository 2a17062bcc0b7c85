#include "editor/window/workbench.h"

#include "editor/core/workspace.h"
#include "editor/filters/filter_editor.h"
#include "editor/layout/layers_panel.h"
#include "editor/problems/problems_panel.h"
#include "editor/properties/properties_panel.h"
#include "editor/tree/project_tree.h"
#include "editor/window/page_tabs.h"
#include "model/check_filters.h"

#include <QDockWidget>
#include <QSettings>
#include <QToolButton>

namespace topple {
namespace {

constexpr const char* kPanelsSetting = "window/panels";

} // namespace

Workbench::Workbench(Workspace& workspace) : workspace_(workspace), tabs_(new PageTabs(workspace)) {
    setWindowFlags(Qt::Widget);
    // Qt's own menu would offer to hide the tool bar.
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(tabs_);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    project_ = addPanel("panel.project", tr("Project"), new ProjectTree(workspace));
    layers_ = addPanel("panel.layers", tr("Layers"), new LayersPanel(workspace));
    properties_ = addPanel("panel.properties", tr("Properties"), new PropertiesPanel(workspace));
    auto* problems = new ProblemsPanel(workspace);
    problems_ = addPanel("panel.problems", problems->windowTitle(), problems);
    connect(problems, &QWidget::windowTitleChanged, problems_, &QWidget::setWindowTitle);
    connect(&workspace, &Workspace::revealRequested, this, &Workbench::reveal);
}

QList<QAction*> Workbench::panelToggles() const {
    return {project_->toggleViewAction(), layers_->toggleViewAction(), properties_->toggleViewAction(),
            problems_->toggleViewAction()};
}

QWidget* Workbench::newProblemsButton() const {
    auto* button = new QToolButton;
    button->setObjectName("status.problems");
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setToolTip(tr("Show or hide the Problems panel"));
    connect(problems_->widget(), &QWidget::windowTitleChanged, button, &QToolButton::setText);
    connect(problems_->widget(), &QWidget::windowIconChanged, button, &QToolButton::setIcon);
    connect(button, &QToolButton::clicked, problems_->toggleViewAction(), &QAction::trigger);
    button->setText(problems_->widget()->windowTitle());
    button->setIcon(problems_->widget()->windowIcon());
    return button;
}

void Workbench::resetPanels() {
    const QList<QDockWidget*> panels{project_, layers_, properties_, problems_};
    for (QDockWidget* panel : panels)
        removeDockWidget(panel);
    addDockWidget(Qt::LeftDockWidgetArea, project_);
    addDockWidget(Qt::LeftDockWidgetArea, layers_);
    addDockWidget(Qt::RightDockWidgetArea, properties_);
    addDockWidget(Qt::BottomDockWidgetArea, problems_);
    for (QDockWidget* panel : panels)
        panel->show();
    resizeDocks({project_, properties_}, {216, 292}, Qt::Horizontal);
    resizeDocks({project_, layers_, problems_}, {height() * 7 / 10, height() * 3 / 10, 104}, Qt::Vertical);
}

void Workbench::rememberPanels() const {
    if (isArranged_)
        QSettings().setValue(kPanelsSetting, saveState());
}

// Only now is there a size to share out.
void Workbench::showEvent(QShowEvent* event) {
    if (!std::exchange(isArranged_, true)) {
        resetPanels();
        restoreState(QSettings().value(kPanelsSetting).toByteArray());
    }
    QMainWindow::showEvent(event);
}

QDockWidget* Workbench::addPanel(const char* id, const QString& title, QWidget* content) {
    auto* panel = new QDockWidget(title, this);
    panel->setObjectName(id);
    panel->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    panel->setWidget(content);
    addDockWidget(Qt::LeftDockWidgetArea, panel);
    return panel;
}

void Workbench::reveal(const Place& place) {
    Selection& selection = workspace_.selection();
    if (place.sheet) {
        if (Page* page = tabs_->openSheet(place.sheet); page != nullptr && place.event)
            page->reveal(place);
    } else if (place.layout) {
        Page* page = tabs_->openLayout(place.layout);
        if (page != nullptr && (place.instance || place.joint))
            page->reveal(place);
        else if (page != nullptr)
            selection.selectInstances(place.layout, {});
    } else if (place.assembly) {
        if (findById(workspace_.project().assemblies, place.assembly) != nullptr)
            showProperties({.kind = Subject::Kind::Assembly, .assembly = place.assembly});
    } else if (place.object) {
        if (findById(workspace_.project().objects, place.object) != nullptr)
            showProperties({.kind = Subject::Kind::Object, .object = place.object});
        else if (findById(workspace_.project().families, place.object) != nullptr)
            showProperties({.kind = Subject::Kind::Family, .object = place.object});
    } else if (workspace_.project().files->contains(place.asset)) {
        showProperties({.kind = Subject::Kind::Asset, .asset = place.asset});
    } else if (place.parameter == kFiltersSetting) {
        showFilterEditor(workspace_, this);
    } else {
        showProperties({});
    }
}

void Workbench::showProperties(Subject subject) {
    workspace_.selection().select(std::move(subject));
    properties_->show();
    properties_->raise();
}

} // namespace topple
