#pragma once

#include "engine/playback/playthrough.h"

#include <QElapsedTimer>
#include <QThreadPool>
#include <QTimer>

namespace topple {

// Runs one job at a time off the editor's thread. A job holds copies of all that it reads.
class BackgroundWork : public QObject {
    Q_OBJECT

public:
    struct Control {
        // For GameOptions::stopRequested. It is the same flag for every job.
        const std::atomic<bool>& isCanceled;
        ProgressCheck goesOn;
        // Runs something on the editor's thread, unless the job has been canceled by then.
        std::function<void(std::function<void()>)> deliver;
    };
    using Job = std::function<void(const Control&)>;

    BackgroundWork();
    // Cancels, and waits.
    ~BackgroundWork() override;

    // When the one that is running has ended, and in place of any that is waiting.
    void run(Job job);
    void cancel();
    bool isBusy() const { return isRunning_; }
    // From 0 to 1. Nothing until a job has taken long enough to be worth showing.
    std::optional<double> progress() const;

signals:
    void progressed();
    void failed(const QString& reason);

private:
    void startNext();

    Job waiting_;
    bool isRunning_ = false;
    std::atomic<bool> isCanceled_ = false;
    std::atomic<double> done_ = 0;
    QElapsedTimer age_;
    QTimer ticker_;
    QThreadPool thread_;
};

} // namespace topple
