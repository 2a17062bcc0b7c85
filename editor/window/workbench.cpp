#include "editor/window/workbench.h"

#include "editor/core/debugging.h"
#include "editor/core/workspace.h"
#include "editor/debugger/debugger_panel.h"
#include "editor/debugger/log_panel.h"
#include "editor/debugger/profiler_panel.h"
#include "editor/filters/filter_editor.h"
#include "editor/find/find_panel.h"
#include "editor/game_tests/tests_panel.h"
#include "editor/instances/instances_panel.h"
#include "editor/layout/layers_panel.h"
#include "editor/palette/command_palette.h"
#include "editor/problems/problems_panel.h"
#include "editor/properties/properties_panel.h"
#include "editor/tree/project_panel.h"
#include "editor/window/page_tabs.h"
#include "editor/window/preferences.h"
#include "model/check_filters.h"

#include <QDockWidget>
#include <QLayout>
#include <QSettings>
#include <QToolButton>

namespace topple {
namespace {

constexpr const char* kPanelsSetting = "window/panels";
constexpr const char* kPanelsSizeSetting = "window/panelsSize";

} // namespace

Workbench::Workbench(Workspace& workspace) : workspace_(workspace), tabs_(new PageTabs(workspace)) {
    setWindowFlags(Qt::Widget);
    // Qt's own menu would offer to hide the tool bar.
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(tabs_);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);

    addPanel("panel.project", tr("Project"), Home::UpperLeft, new ProjectPanel(workspace));

    addPanel("panel.layers", tr("Layers"), Home::LowerLeft, new LayersPanel(workspace));
    addPanel("panel.instances", tr("Instances"), Home::LowerLeft, new InstancesPanel(workspace));

    properties_ = addPanel("panel.properties", tr("Properties"), Home::Right, new PropertiesPanel(workspace));

    problems_ = addPanel("panel.problems", {}, Home::Bottom, new ProblemsPanel(workspace));

    find_ = new FindPanel(workspace);
    QDockWidget* dock = addPanel("panel.find", tr("Find"), Home::Bottom, find_);
    connect(find_, &FindPanel::left, dock, &QWidget::hide);
    connect(&workspace, &Workspace::replaced, dock, &QWidget::hide);
    connect(find_, &FindPanel::wanted, this, [this] { bringUp(*find_); });
    addDebuggingPanels();

    connect(&workspace, &Workspace::revealRequested, this, &Workbench::reveal);
    connect(&workspace, &Workspace::problemsChanged, this, &Workbench::followProblems);
    connect(problems_->toggleViewAction(), &QAction::triggered, this, [this] { didProblemsOpenItself_ = false; });
}

void Workbench::addDebuggingPanels() {
    const auto add = [this](const char* id, const QString& title, QWidget* content,
                            std::optional<Debugging::Interest> interest = {}) {
        QDockWidget* dock = addPanel(id, title, Home::Bottom, content);
        connect(dock->toggleViewAction(), &QAction::triggered, this, [this, content](bool isShown) {
            if (isShown)
                bringUp(*content);
        });
        // Also when it goes behind another tab.
        if (Debugging* debugging = &workspace_.debugging(); interest)
            connect(dock, &QDockWidget::visibilityChanged, content, [debugging, content, interest](bool isShown) {
                debugging->setInterest(*content, *interest, isShown);
            });
    };
    auto* log = new LogPanel(workspace_);
    add("panel.log", tr("Log"), log);
    // It must not take the place of one that is being read.
    connect(log, &LogPanel::wanted, this, [this, log] {
        if (log->parentWidget()->isHidden())
            log->parentWidget()->show();
    });
    add("panel.debugger", tr("Debugger"), debugger_ = new DebuggerPanel(workspace_), Debugging::Interest::Inspection);
    add("panel.profiler", tr("Profiler"), new ProfilerPanel(workspace_), Debugging::Interest::Profile);
    add("panel.tests", tr("Tests"), tests_ = new TestsPanel(workspace_));
}

void Workbench::bringUp(QWidget& panel) {
    const int usefulHeight = &panel == debugger_ ? 230 : 190;
    auto* dock = static_cast<QDockWidget*>(panel.parentWidget());
    dock->show();
    dock->raise();
    layout()->activate();
    resizeDocks({dock}, {std::max(dock->height(), usefulHeight)}, Qt::Vertical);
}

QList<QAction*> Workbench::panelToggles() const {
    QList<QAction*> toggles;
    for (const Panel& panel : panels_)
        toggles.push_back(panel.dock->toggleViewAction());
    return toggles;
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
    connect(button, &QToolButton::clicked, problems_, [problems = problems_] {
        const bool isBehindAnother = problems->isVisible() && problems->visibleRegion().isEmpty();
        if (!isBehindAnother)
            problems->toggleViewAction()->trigger();
        problems->raise();
    });
    button->setText(problems_->widget()->windowTitle());
    button->setIcon(problems_->widget()->windowIcon());
    return button;
}

void Workbench::resetPanels() {
    awaitedSize_ = {};
    for (const Panel& panel : panels_)
        removeDockWidget(panel.dock);
    QDockWidget* upperLeft = firstPanelAt(Home::UpperLeft);
    QDockWidget* lowerLeft = firstPanelAt(Home::LowerLeft);
    QDockWidget* right = firstPanelAt(Home::Right);
    QDockWidget* bottom = firstPanelAt(Home::Bottom);
    addDockWidget(Qt::LeftDockWidgetArea, upperLeft);
    addDockWidget(Qt::LeftDockWidgetArea, lowerLeft);
    addDockWidget(Qt::RightDockWidgetArea, right);
    addDockWidget(Qt::BottomDockWidgetArea, bottom);
    for (const Panel& panel : panels_) {
        if (QDockWidget* first = firstPanelAt(panel.home); first != panel.dock)
            tabifyDockWidget(first, panel.dock);
        panel.dock->show();
    }
    for (QDockWidget* first : {upperLeft, lowerLeft, right, bottom})
        first->raise();
    const int textSize = preferredTextSize();
    resizeDocks({upperLeft, right}, {216 * textSize / 100, 292 * textSize / 100}, Qt::Horizontal);
    resizeDocks({upperLeft, lowerLeft, bottom}, {height() * 7 / 10, height() * 3 / 10, 140}, Qt::Vertical);
    // They keep that size for when they have something to say.
    layout()->activate();
    for (const Panel& panel : panels_)
        if (panel.home == Home::Bottom)
            panel.dock->hide();
    hadProblems_ = false;
    followProblems();
}

// An arrangement of other panels is of no use, so their number is its version.
void Workbench::rememberPanels() {
    if (didProblemsOpenItself_)
        problems_->hide();
    find_->parentWidget()->hide();
    if (!isArranged_)
        return;
    QSettings().setValue(kPanelsSetting, saveState(static_cast<int>(panels_.size())));
    QSettings().setValue(kPanelsSizeSetting, size());
}

void Workbench::restorePanels() {
    restoreState(QSettings().value(kPanelsSetting).toByteArray(), static_cast<int>(panels_.size()));
    const QSize remembered = QSettings().value(kPanelsSizeSetting).toSize();
    awaitedSize_ = remembered != size() ? remembered : QSize();
    hadProblems_ = false;
    followProblems();
}

// A window is maximized a moment after it is shown, and until then its panels are squeezed.
void Workbench::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    if (size() == awaitedSize_)
        restorePanels();
}

void Workbench::searchProject() {
    QDockWidget* project = firstPanelAt(Home::UpperLeft);
    project->show();
    project->raise();
    project->widget()->setFocus(Qt::ShortcutFocusReason);
}

void Workbench::showPalette() {
    std::vector<PaletteEntry> entries = PaletteEntries::commandsOf(*window(), tabs_->frontPage());
    std::ranges::move(PaletteEntries::placesIn(workspace_), std::back_inserter(entries));
    (new CommandPalette(std::move(entries), *window()))->show();
}

// Only now is there a size to share out.
void Workbench::showEvent(QShowEvent* event) {
    if (!std::exchange(isArranged_, true)) {
        resetPanels();
        restorePanels();
    }
    QMainWindow::showEvent(event);
}

QDockWidget* Workbench::addPanel(const char* id, const QString& title, Home home, QWidget* content) {
    auto* panel = new QDockWidget(title.isEmpty() ? content->windowTitle() : title, this);
    connect(content, &QWidget::windowTitleChanged, panel, &QWidget::setWindowTitle);
    panel->setObjectName(id);
    panel->toggleViewAction()->setObjectName(QStringLiteral("view.") + id);
    connect(panel->toggleViewAction(), &QAction::triggered, panel, &QWidget::raise);
    panel->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    panel->setWidget(content);
    addDockWidget(Qt::LeftDockWidgetArea, panel);
    // Until they are arranged: one above the other, they would make the window taller than a screen.
    panel->hide();
    panels_.push_back({panel, home});
    return panel;
}

QDockWidget* Workbench::firstPanelAt(Home home) const {
    return std::ranges::find(panels_, home, &Panel::home)->dock;
}

// The panel comes with the first problem and goes with the last, unless the user opened it.
void Workbench::followProblems() {
    const bool hasProblems = !workspace_.problems().empty();
    if (std::exchange(hadProblems_, hasProblems) == hasProblems)
        return;
    if (hasProblems && problems_->isHidden()) {
        problems_->show();
        didProblemsOpenItself_ = true;
    } else if (!hasProblems && std::exchange(didProblemsOpenItself_, false)) {
        problems_->hide();
    }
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
