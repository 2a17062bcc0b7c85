#pragma once

#include "player/runner/game_progress.h"

#include <QElapsedTimer>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace topple {

class ProgressStrip;
class RecordingFiles;
class TimelineSlider;
class TrailPlanner;

// Under the game: where in its recording it is, and what can be done from there.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    TimelineBar(TrailPlanner& trails, RecordingFiles& files);

    void follow(const GameProgress& progress, bool hasChoice);

signals:
    void frameChosen(std::uint64_t frame);
    void pauseToggled();
    void trailsWanted();
    void takeOverRequested();
    void seekCanceled();

private:
    void addTrailButtons(QBoxLayout& row);
    QString adviceFor(const GameProgress& progress, bool hasChoice) const;

    TrailPlanner& trails_;
    QToolButton* pause_;
    TimelineSlider* slider_;
    QLabel* time_;
    QToolButton* takeOver_;
    QLabel* advice_;
    ProgressStrip* seeking_;
    QElapsedTimer seekAge_;
    std::optional<bool> isShownPaused_;
    std::optional<Shared<Recording>> marked_;
};

} // namespace topple
