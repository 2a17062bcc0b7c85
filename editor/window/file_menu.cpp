#include "editor/window/file_menu.h"

#include "editor/core/commands.h"
#include "editor/core/labels.h"
#include "editor/safekeeping/saved_versions.h"
#include "editor/start/examples.h"
#include "editor/window/project_session.h"
#include "editor/window/settings_dialog.h"

#include <QDir>

namespace topple {

FileMenu::FileMenu(Workspace& workspace, ProjectSession& session, QWidget& window) : QMenu(tr("&File"), &window) {
    setObjectName("menu.file");
    const auto add = [&](const Command& command, std::function<void()> run) {
        QAction* action = addCommand(window, command, std::move(run));
        addAction(action);
        return action;
    };
    add({"file.new-from-template", tr("New project…"), "file-earmark-plus", {Qt::CTRL | Qt::Key_N}},
        [&] { session.chooseAndStartNew(); });
    add({"file.new", tr("New empty project")}, [&] { session.startNew(); });
    add({"file.open", tr("Open project…"), "folder2-open", {Qt::CTRL | Qt::Key_O}}, [&] { session.chooseAndOpen(); });
    addRecentMenu(session);
    addExamplesMenu(session);
    add({"file.import", tr("Import from Construct…"), "box-arrow-in-down"}, [&] { session.chooseAndImport(); });
    addSeparator();
    save_ = add({"file.save", tr("Save"), "floppy-disk", {Qt::CTRL | Qt::Key_S}}, [&] { session.save(); });
    QAction* saveAs =
        add({"file.save-as", tr("Save as…"), nullptr, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}}, [&] { session.saveAs(); });
    addMenu(new SavedVersions(workspace, session, window));
    afterSaving_ = addSeparator();
    add({"file.settings", tr("Settings…"), "sliders", {Qt::CTRL | Qt::Key_Comma}},
        [&] { SettingsDialog(window).exec(); });
    addSeparator();
    QAction* closeProject =
        add({"file.close", tr("Close project"), nullptr, {Qt::CTRL | Qt::SHIFT | Qt::Key_W}}, [&] { session.close(); });
    add({"file.quit", tr("Quit"), nullptr, {Qt::CTRL | Qt::Key_Q}}, [&] { window.close(); });

    const auto updateCommands = [&session, needProject = QList{save_, saveAs, closeProject}] {
        for (QAction* action : needProject)
            action->setEnabled(session.isOpen());
    };
    connect(&session, &ProjectSession::switched, this, updateCommands);
    updateCommands();
}

void FileMenu::addRecentMenu(ProjectSession& session) {
    QMenu* menu = addMenu(tr("Open recent"));
    menu->setObjectName("menu.recent");
    menu->setToolTipsVisible(true);
    connect(this, &QMenu::aboutToShow, menu, [menu, &session] {
        menu->clear();
        for (const QString& path : RecentProjects::paths())
            menu->addAction(withoutMnemonics(RecentProjects::titleOf(path)), menu,
                            [&session, path] { session.openRecent(path); })
                ->setToolTip(plainTip(QDir::toNativeSeparators(path)));
        menu->setEnabled(!menu->isEmpty());
        menu->addSeparator();
        menu->addAction(tr("Clear list"), &session.recent(), &RecentProjects::clear);
    });
}

void FileMenu::addExamplesMenu(ProjectSession& session) {
    QMenu* menu = addMenu(tr("Open example"));
    for (const Example& example : findExamples(examplesFolder()))
        menu->addAction(withoutMnemonics(example.name), menu,
                        [&session, folder = example.folder] { session.openCopyOf(folder); });
    menu->setEnabled(!menu->isEmpty());
}

} // namespace topple
