#pragma once

#include "player/runner/game_progress.h"

#include <QWidget>

namespace topple {

class PreviewBanner;
class Workspace;

// What the user should know about the game that is playing: why it halted, what went wrong in it, what was left out
// of it, and which edit has not reached it.
class PreviewNotices : public QWidget {
    Q_OBJECT

public:
    explicit PreviewNotices(Workspace& workspace);

    // For a replay, with the version of Topple that recorded it.
    void begin(std::string recordedWith = {});
    void end();
    void follow(const GameProgress& progress);
    // These stay until the next game begins.
    void showReplaySaved(const QString& path);
    void showQuit();
    void showStorageCleared();
    void addWarnings(const std::vector<GameNotice>& warnings);

private:
    void showErrors();
    // Only when it has changed, so that a banner which was put away stays away.
    void keepShowing(PreviewBanner& banner, const QString& message, const Place& place = {});
    void announceAt(PreviewBanner& banner, const QString& message, const Place& place);

    Workspace& workspace_;
    std::optional<Project> atStart_; // While there is a game.
    std::string recordedWith_;
    std::map<const PreviewBanner*, QString> shown_;
    int warningCount_ = 0;
    PreviewBanner* halt_;
    PreviewBanner* errors_;
    PreviewBanner* warnings_;
    PreviewBanner* edit_;
    PreviewBanner* departure_;
    PreviewBanner* news_;
};

} // namespace topple
