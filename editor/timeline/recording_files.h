#pragma once

#include "editor/core/background_work.h"

class QAction;

namespace topple {

class PlaySession;
class Workspace;

// Keeps the recording of the preview's game: as a game test in the project, or as a replay in a file of its own.
class RecordingFiles : public QObject {
    Q_OBJECT

public:
    RecordingFiles(Workspace& workspace, PlaySession& session, QWidget& page);

    QList<QAction*> saveCommands() const { return {saveTest_, saveReplay_}; }
    BackgroundWork& work() { return work_; }

signals:
    void testAdded(const std::string& path);
    void replaySaved(const QString& path);

private:
    using Saving = void (RecordingFiles::*)(const Shared<Recording>& recording, RecordingPoint playhead);

    // Pauses the game, and goes on when that has handed over its recording.
    void beginSaving(Saving saving);
    void followSession();
    void saveTest(const Shared<Recording>& recording, RecordingPoint playhead);
    void addTest(const GameTest& test);
    void saveReplay(const Shared<Recording>& recording, RecordingPoint playhead);

    Workspace& workspace_;
    PlaySession& session_;
    QWidget& page_;
    QAction* saveTest_;
    QAction* saveReplay_;
    Saving waiting_ = nullptr;
    BackgroundWork work_;
};

// For a file dialog.
QString replayFileFilter();
// Where replays were last saved or opened.
QString replayFolder();
void rememberReplayFolder(const QString& file);

} // namespace topple
