#include "editor/timeline/recording_files.h"

#include "base/files.h"
#include "editor/core/commands.h"
#include "editor/core/debugging.h"
#include "editor/core/workspace.h"
#include "editor/preview/play_session.h"
#include "editor/timeline/test_dialog.h"
#include "engine/playback/replays.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace topple {
namespace {

constexpr const char* kReplayFolderSetting = "preview/replayFolder";

std::string freeTestPath(const ProjectFiles& files, const std::string& name) {
    constexpr qsizetype kMostLetters = 50;
    static const QRegularExpression kOthers(QStringLiteral("[^\\p{L}\\p{N}]+"));
    QString stem = toQt(name).toLower().split(kOthers, Qt::SkipEmptyParts).join(u'-').left(kMostLetters);
    if (stem.isEmpty())
        stem = QStringLiteral("test");
    for (int number = 1;; ++number) {
        std::string path(kTestsFolder);
        path.append(stem.toStdString()).append(number > 1 ? "-" + std::to_string(number) : "").append(kGameTestSuffix);
        if (std::ranges::none_of(files, [&](const auto& file) { return sameName(file.first, path); }))
            return path;
    }
}

} // namespace

QString replayFileFilter() {
    return RecordingFiles::tr("Replays and game tests (*.replay.json *.test.json)");
}

QString replayFolder() {
    return QSettings()
        .value(kReplayFolderSetting, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
        .toString();
}

void rememberReplayFolder(const QString& file) {
    QSettings().setValue(kReplayFolderSetting, QFileInfo(file).absolutePath());
}

RecordingFiles::RecordingFiles(Workspace& workspace, PlaySession& session, QWidget& page)
    : workspace_(workspace),
      session_(session),
      page_(page),
      saveTest_(addCommand(page, {"timeline.save-test", tr("Save as a game test…"), "clipboard-check"},
                           [this] { beginSaving(&RecordingFiles::saveTest); })),
      saveReplay_(addCommand(page, {"timeline.save-replay", tr("Save as a replay…"), "film"},
                             [this] { beginSaving(&RecordingFiles::saveReplay); })) {
    // Queued, since a dialog must not open in the middle of the session's work.
    connect(&session, &PlaySession::progressed, this, [this] {
        if (waiting_ != nullptr)
            QMetaObject::invokeMethod(this, &RecordingFiles::followSession, Qt::QueuedConnection);
    });
    const auto enable = [this] {
        for (QAction* command : saveCommands())
            command->setEnabled(workspace_.debugging().hasGame());
    };
    connect(&workspace.debugging(), &Debugging::reportChanged, this, enable);
    connect(&workspace.debugging(), &Debugging::gameBegan, this, [this] { waiting_ = nullptr; });
    connect(&workspace, &Workspace::replaced, &work_, &BackgroundWork::cancel);
    connect(&work_, &BackgroundWork::failed, &workspace, &Workspace::refused);
    enable();
}

void RecordingFiles::beginSaving(Saving saving) {
    waiting_ = saving;
    session_.setPaused(true);
}

void RecordingFiles::followSession() {
    const GameProgress progress = session_.progress();
    if (waiting_ != nullptr && progress.recording)
        (this->*std::exchange(waiting_, nullptr))(*progress.recording, progress.playhead);
}

void RecordingFiles::saveTest(const Shared<Recording>& recording, RecordingPoint playhead) {
    const std::optional<TestWish> wish = askForTest(page_, workspace_, *recording, playhead);
    if (!wish)
        return;
    work_.run([this, recording, playhead, wish, project = workspace_.project(),
               &catalogue = workspace_.catalogue()](const BackgroundWork::Control& control) {
        Result<GameTest> test = gameTestOf(*recording, playhead, wish->expressions, project, catalogue, control.goesOn);
        if (test)
            test->name = wish->name;
        control.deliver([this, test] {
            if (test)
                addTest(*test);
            else
                emit workspace_.refused(tr("The test was not saved. %1").arg(translated(test.error())));
        });
    });
}

void RecordingFiles::addTest(const GameTest& test) {
    const std::string path = freeTestPath(*workspace_.project().files, test.name);
    const auto add = [&](Project& draft) {
        draft.files.edit().emplace(path, gameTestText(test));
        return Status();
    };
    if (workspace_.apply(tr("Add game test"), add))
        emit testAdded(path);
}

void RecordingFiles::saveReplay(const Shared<Recording>& recording, RecordingPoint /*playhead*/) {
    const QString suffix = QString::fromUtf8(kReplaySuffix);
    QFileDialog dialog(&page_, tr("Save as a replay"), replayFolder(), replayFileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(QDateTime::currentDateTime().toString("yyyy-MM-dd-hhmm") + suffix);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().value(0);
    rememberReplayFolder(path);
    work_.run([this, recording, path, project = workspace_.project(),
               &catalogue = workspace_.catalogue()](const BackgroundWork::Control& control) {
        const Status status =
            replayOf(*recording, project, catalogue, control.goesOn).and_then([&](const GameTest& replay) {
                return writeFilesAtomically({{path.toStdString(), gameTestText(replay)}});
            });
        control.deliver([this, status, path] {
            if (status)
                emit replaySaved(path);
            else
                emit workspace_.refused(tr("The replay was not saved. %1").arg(translated(status.error())));
        });
    });
}

} // namespace topple
