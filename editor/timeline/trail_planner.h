#pragma once

#include "editor/core/background_work.h"
#include "engine/playback/trails.h"

namespace topple {

class Workspace;
struct GameProgress;

// Keeps the trails of a paused game up to date with its frame, the chosen instances and the edit that is waiting.
class TrailPlanner : public QObject {
    Q_OBJECT

public:
    struct Plan {
        WhatIf::Outcome recorded;
        std::optional<WhatIf::Outcome> edited;
    };

    explicit TrailPlanner(Workspace& workspace);

    bool isOn() const { return isOn_; }
    void setOn(bool isOn);
    int seconds() const { return seconds_; }
    void setSeconds(int seconds) { seconds_ = seconds; }
    void follow(const GameProgress& progress);

    // Null unless the game is paused. While a newer one is being made, the last one stays.
    const Plan* plan() const { return plan_.get(); }
    // Whether the plan is of the frame that the game is at.
    bool isAtPlayhead() const { return isAtPlayhead_; }
    BackgroundWork& work() { return work_; }

signals:
    void planChanged();
    void switched(bool isOn);

private:
    struct Future;

    void drop();
    void plan(const TrailWish& wish);

    Workspace& workspace_;
    bool isOn_ = false;
    int seconds_ = 3;
    std::optional<Shared<Recording>> recording_;
    RecordingPoint playhead_;
    std::optional<Shared<Project>> edit_;
    std::optional<TrailWish> wish_;
    std::shared_ptr<Future> future_; // Only jobs look inside.
    std::shared_ptr<const Plan> plan_;
    bool isAtPlayhead_ = false;
    BackgroundWork work_;
};

} // namespace topple
