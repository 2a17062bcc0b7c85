#include "editor/window/main_window.h"

#include "editor/core/labels.h"
#include "editor/exporting/export_commands.h"
#include "editor/find/find_commands.h"
#include "editor/safekeeping/outside_watcher.h"
#include "editor/safekeeping/recovery.h"
#include "editor/start/start_page.h"
#include "editor/window/debug_control.h"
#include "editor/window/edit_menu.h"
#include "editor/window/file_menu.h"
#include "editor/window/help_menu.h"
#include "editor/window/notice.h"
#include "editor/window/page_tabs.h"
#include "editor/window/preview_control.h"
#include "editor/window/project_menu.h"
#include "editor/window/project_session.h"
#include "editor/window/view_menu.h"
#include "editor/window/workbench.h"

#include <QApplication>
#include <QCloseEvent>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace topple {
namespace {

constexpr const char* kGeometrySetting = "window/geometry";

} // namespace

MainWindow::MainWindow(const Catalogue& catalogue)
    : workspace_(std::make_unique<Workspace>(catalogue)),
      session_(std::make_unique<ProjectSession>(*workspace_, *this)),
      screens_(new QStackedWidget),
      startPage_(newStartPage()),
      workbench_(new Workbench(*workspace_)) {
    screens_->addWidget(startPage_);
    screens_->addWidget(workbench_);
    setCentralWidget(screens_);
    addMenusAndToolBar();
    addStatusBar();
    new OutsideWatcher(*workspace_, *session_, *this);
    new Recovery(*workspace_, *session_, *this);

    connect(session_.get(), &ProjectSession::leaving, &tabs(), &PageTabs::closeAll);
    connect(session_.get(), &ProjectSession::switched, this, &MainWindow::showSession);
    connect(workspace_.get(), &Workspace::changed, this, &MainWindow::updateTitle);
    connect(workspace_.get(), &Workspace::refused, this, [this](const QString& reason) {
        QWidget* dialog = QApplication::activeModalWidget();
        showNotice(dialog != nullptr ? *dialog : tabs(), reason);
    });

    const QSize roomy(1500, 920);
    const bool isRestored = restoreGeometry(QSettings().value(kGeometrySetting).toByteArray());
    // A window that has only ever been maximized has no size of its own to restore.
    if (!isRestored || size().isEmpty())
        resize(roomy.boundedTo(screen()->availableSize()));
    if (!isRestored && size() != roomy)
        setWindowState(Qt::WindowMaximized);
    showSession();
}

// The views go before the workspace that they watch, which Qt's own order would not see to.
MainWindow::~MainWindow() {
    if (QWidget* field = focusWidget())
        field->clearFocus();
    tabs().closeAll();
    for (QMenu* menu : findChildren<QMenu*>(Qt::FindDirectChildrenOnly))
        delete menu;
    delete findChild<PreviewControl*>();
    delete findChild<DebugControl*>();
    delete screens_;
}

bool MainWindow::offerRecovery() {
    return session_->findChild<Recovery*>()->offerWhatWasLeft();
}

PageTabs& MainWindow::tabs() const {
    return workbench_->tabs();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(session_->confirmLeaving());
    if (!event->isAccepted())
        return;
    QSettings().setValue(kGeometrySetting, saveGeometry());
    workbench_->rememberPanels();
}

QWidget* MainWindow::newStartPage() {
    auto* page = new StartPage(session_->recent(), findTemplates(), findExamples(examplesFolder()));
    connect(page, &StartPage::newRequested, session_.get(), &ProjectSession::startNew);
    connect(page, &StartPage::openRequested, session_.get(), &ProjectSession::chooseAndOpen);
    connect(page, &StartPage::recentChosen, session_.get(), &ProjectSession::openRecent);
    connect(page, &StartPage::exampleChosen, session_.get(), &ProjectSession::openCopyOf);
    return page;
}

void MainWindow::addMenusAndToolBar() {
    auto* file = new FileMenu(*workspace_, *session_, *this);
    auto* edit = new EditMenu(*workspace_, tabs(), *this);
    const QList<QAction*> find =
        addFindCommands(*this, *workspace_, workbench_->findPanel(), [this] { return tabs().frontPage(); });
    edit->setWindowCommands(find);
    for (QAction* command : find) {
        command->setEnabled(false);
        connect(session_.get(), &ProjectSession::switched, command,
                [this, command] { command->setEnabled(session_->isOpen()); });
    }
    const QList<QAction*> play = (new PreviewControl(*workspace_, *session_, tabs(), *this))->commands();
    menuBar()->addMenu(file);
    menuBar()->addMenu(edit);
    auto* view = new ViewMenu(*workbench_, *session_, *this);
    menuBar()->addMenu(view);
    menuBar()->addMenu(new ProjectMenu(*workspace_, *session_, *this));
    QMenu* playMenu = menuBar()->addMenu(tr("&Play"));
    const auto* debug = new DebugControl(*workspace_, *session_, *workbench_, *this);
    for (QAction* command : play + debug->commands())
        command != nullptr ? playMenu->addAction(command) : void(playMenu->addSeparator());
    const auto* exporting = new ExportCommands(*workspace_, *session_, *this);
    file->addExportCommand(exporting->exportCommand());
    playMenu->addSeparator();
    playMenu->addAction(exporting->previewCommand());
    menuBar()->addMenu(new HelpMenu(*this));

    QToolBar* bar = workbench_->addToolBar(QString());
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->addAction(file->saveCommand());
    bar->addActions(edit->historyCommands());
    bar->addSeparator();
    bar->addActions(play);
    bar->addAction(debug->debuggerCommand());
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    const QList<QAction*> viewing{view->sideBySideCommand(), view->paletteCommand()};
    bar->addActions(viewing);
    // These cannot be told by their icons alone.
    for (QAction* action : play.first(2) + viewing)
        qobject_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void MainWindow::addStatusBar() {
    QLabel* hint = newMutedLabel({}, Qt::AlignVCenter);
    hint->setObjectName("status.hint");
    hint->setWordWrap(false);
    hint->setIndent(6);
    // A long hint must not widen the window.
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QStatusBar* bar = workbench_->statusBar();
    bar->setSizeGripEnabled(false);
    bar->addWidget(hint, 1);
    bar->addPermanentWidget(workbench_->newProblemsButton());
    connect(workspace_.get(), &Workspace::hintChanged, hint, &QLabel::setText);
    connect(session_.get(), &ProjectSession::saved, bar, [bar] { bar->showMessage(tr("Project saved."), 2500); });
}

void MainWindow::showSession() {
    screens_->setCurrentWidget(session_->isOpen() ? workbench_ : startPage_);
    tabs().openStartingPages();
    updateTitle();
}

void MainWindow::updateTitle() {
    // Qt reads [*] as the place for the modified mark, and a doubled one as itself.
    QString name = toQt(workspace_->project().name).replace("[*]", "[*][*]");
    if (name.isEmpty())
        name = tr("Untitled");
    const QString pattern = session_->isOnDisk() ? tr("%1 — Topple") : tr("%1 (not saved yet) — Topple");
    setWindowTitle(session_->isOpen() ? pattern.arg(name + "[*]") : QStringLiteral("Topple"));
    setWindowModified(workspace_->document().isModified());
}

} // namespace topple
