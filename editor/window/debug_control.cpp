#include "editor/window/debug_control.h"

#include "editor/core/commands.h"
#include "editor/core/debugging.h"
#include "editor/debugger/debugger_panel.h"
#include "editor/game_tests/tests_panel.h"
#include "editor/preview/preview_page.h"
#include "editor/timeline/recording_files.h"
#include "editor/window/page_tabs.h"
#include "editor/window/project_session.h"
#include "editor/window/workbench.h"
#include "engine/playback/replays.h"

#include <QFileDialog>

namespace topple {

DebugControl::DebugControl(Workspace& workspace, ProjectSession& session, Workbench& workbench, QWidget& window)
    : QObject(&window), workspace_(workspace), session_(session), workbench_(workbench) {
    addSteppingCommands(window);
    debug_ = addCommand(window, {"play.debugger", tr("Show the debugger"), "bug", {Qt::CTRL | Qt::Key_F5}},
                        [this] { workbench_.bringUp(workbench_.debuggerPanel()); });
    clearBreakpoints_ = addCommand(window, {"play.clear-breakpoints", tr("Remove all breakpoints")},
                                   [this] { workspace_.debugging().clearBreakpoints(); });
    openReplay_ = addCommand(window, {"play.open-replay", tr("Open a replay…"), "folder2-open"}, [this, &window] {
        const QString path =
            QFileDialog::getOpenFileName(&window, tr("Open a replay"), replayFolder(), replayFileFilter());
        if (!path.isEmpty())
            openReplay(path);
    });
    TestsPanel& tests = workbench.testsPanel();
    runTests_ =
        addCommand(window, {"play.run-tests", tr("Run the game tests"), "clipboard-check", {Qt::CTRL | Qt::Key_F6}},
                   [this, &tests] {
                       workbench_.bringUp(tests);
                       tests.runAll();
                   });
    tests.setFolderSource([&session] { return session.folder(); });
    connect(&tests, &TestsPanel::openRequested, this,
            [this](const GameTest& test, const Project& project, std::uint64_t frame) {
                view(test, project, frame, toQt(test.name));
            });
    PreviewPage& preview = workbench.tabs().preview();
    connect(&preview.recordingFiles(), &RecordingFiles::testAdded, this, [this, &tests](const std::string& path) {
        runTests_->trigger();
        tests.select(path);
    });
    // Queued, since it rearranges the window.
    connect(&workspace.debugging(), &Debugging::stopped, this,
            [this] { QMetaObject::invokeMethod(this, &DebugControl::showStop, Qt::QueuedConnection); });
    for (const auto signal : {&Debugging::reportChanged, &Debugging::wishesChanged})
        connect(&workspace.debugging(), signal, this, &DebugControl::updateCommands);
    connect(&preview, &PreviewPage::stateChanged, this, &DebugControl::updateCommands);
    connect(&session, &ProjectSession::switched, this, &DebugControl::updateCommands);
    updateCommands();
}

void DebugControl::addSteppingCommands(QWidget& window) {
    PreviewPage& preview = workbench_.tabs().preview();
    back_ = addCommand(window, {"play.back", tr("Back one frame"), "skip-start-fill", {Qt::SHIFT | Qt::Key_F7}},
                       [&preview] {
                           // At a stop, the frame that is under way has not been counted yet.
                           const std::uint64_t frame = preview.frameCount();
                           preview.seek(preview.progress().stop || frame == 0 ? frame : frame - 1);
                       });
    stepEvent_ = addCommand(window, {"play.step-event", tr("Step to the next event"), "arrow-bar-down", {Qt::Key_F8}},
                            [&preview] { preview.step(Debugger::Stride::Event); });
    stepEvent_->setIconText(tr("Next event"));
    stepAction_ = addCommand(
        window, {"play.step-action", tr("Step to the next action"), "arrow-down-short", {Qt::SHIFT | Qt::Key_F8}},
        [&preview] { preview.step(Debugger::Stride::Action); });
    stepAction_->setIconText(tr("Next action"));
    pick_ = addCommand(window, {"play.pick", tr("Choose an instance by clicking it in the game"), "bullseye"},
                       [this, &preview] {
                           workbench_.tabs().openPreview();
                           preview.pickNext(pick_->isChecked());
                       });
    pick_->setIconText(tr("Choose"));
    pick_->setCheckable(true);
    connect(&preview, &PreviewPage::pickingEnded, pick_, [this] { pick_->setChecked(false); });
    workbench_.debuggerPanel().addCommands({stepEvent_, stepAction_, pick_});
}

QList<QAction*> DebugControl::commands() const {
    return QList<QAction*>{nullptr, debug_, back_, stepEvent_, stepAction_, clearBreakpoints_, nullptr} +
           workbench_.tabs().preview().recordingFiles().saveCommands() + QList{openReplay_, runTests_};
}

void DebugControl::showStop() {
    const std::optional<DebugStop> stop = workspace_.debugging().stop();
    if (!stop)
        return;
    // Once in a game, so that what the user then rearranges stays so.
    if (!std::exchange(hasMadeRoom_, true)) {
        workbench_.bringUp(workbench_.debuggerPanel());
        workbench_.tabs().keepPreviewBeside();
    }
    for (const Shared<Sheet>& sheet : workspace_.project().sheets)
        if (findEvent(*sheet, stop->event) != nullptr)
            return emit workspace_.revealRequested(
                {.sheet = sheet->id, .event = stop->event, .instruction = stop->action});
}

void DebugControl::openReplay(const QString& path) {
    rememberReplayFolder(path);
    const Result<GameTest> replay = loadGameTest(path.toStdString());
    const Result<Project> project = replay.and_then([&](const GameTest& test) {
        return projectToTest(test, workspace_.project(), path.toStdString(), workspace_.catalogue());
    });
    if (project)
        view(*replay, *project, 0, QFileInfo(path).fileName());
    else
        emit workspace_.refused(translated(project.error()));
}

void DebugControl::view(const GameTest& test, const Project& project, std::uint64_t frame, const QString& title) {
    Result<Recording> recording = recordingOf(test, project);
    if (!recording)
        return emit workspace_.refused(translated(recording.error()));
    workbench_.tabs().openPreview();
    workbench_.tabs().preview().view({std::move(*recording), frame, project == workspace_.project()}, title,
                                     test.recordedWith);
}

void DebugControl::updateCommands() {
    const bool isRunning = workbench_.tabs().preview().state() != PreviewPage::State::Stopped;
    for (QAction* command : {stepEvent_, stepAction_})
        command->setEnabled(isRunning);
    for (QAction* command : {back_, pick_})
        command->setEnabled(workspace_.debugging().hasGame());
    for (QAction* command : {debug_, openReplay_, runTests_})
        command->setEnabled(session_.isOpen());
    clearBreakpoints_->setEnabled(!workspace_.debugging().breakpoints().empty());
    hasMadeRoom_ = hasMadeRoom_ && workspace_.debugging().hasGame();
}

} // namespace topple
