#pragma once

#include "engine/game.h"

#include <QWidget>

namespace topple {

class PreviewBanner;
class Workspace;

// What the user should know about the game that is playing: why it halted, what went wrong in it, what was left out
// of it, and that the project has moved on since.
class PreviewNotices : public QWidget {
    Q_OBJECT

public:
    explicit PreviewNotices(Workspace& workspace);

    // The game plays the project as it is now.
    void begin();
    void end();
    void showHalt(const GameNotice& halt);
    // These two stay until the next game begins.
    void showQuit();
    void showStorageCleared();
    void addWarnings(const std::vector<GameNotice>& warnings);

signals:
    void restartRequested();

private:
    void showErrors();
    void showWhetherOutdated();
    void announceAt(PreviewBanner& banner, const QString& message, const Place& place);

    Workspace& workspace_;
    std::optional<Project> played_;
    int warningCount_ = 0;
    PreviewBanner* halt_;
    PreviewBanner* errors_;
    PreviewBanner* warnings_;
    PreviewBanner* outdated_;
    PreviewBanner* news_;
};

} // namespace topple
