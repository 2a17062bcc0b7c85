#include "editor/core/background_work.h"

namespace topple {

BackgroundWork::BackgroundWork() {
    // As much as events may use, and some more.
    constexpr unsigned kStackBytes = 8U << 20U;
    thread_.setStackSize(kStackBytes);
    thread_.setMaxThreadCount(1);
    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this, &BackgroundWork::progressed);
}

BackgroundWork::~BackgroundWork() {
    isCanceled_ = true;
    thread_.waitForDone();
}

void BackgroundWork::run(Job job) {
    waiting_ = std::move(job);
    if (!isRunning_)
        startNext();
}

void BackgroundWork::cancel() {
    waiting_ = nullptr;
    isCanceled_ = true;
    emit progressed();
}

std::optional<double> BackgroundWork::progress() const {
    constexpr qint64 kUnnoticedMilliseconds = 300;
    const bool isShown = isRunning_ && !isCanceled_ && age_.elapsed() > kUnnoticedMilliseconds;
    return isShown ? std::optional(done_.load()) : std::nullopt;
}

void BackgroundWork::startNext() {
    isRunning_ = static_cast<bool>(waiting_);
    if (!isRunning_) {
        ticker_.stop();
        emit progressed();
        return;
    }
    isCanceled_ = false;
    done_ = 0;
    age_.start();
    ticker_.start();
    const auto goesOn = [this](double done) {
        done_ = done;
        return !isCanceled_;
    };
    // The flag is cleared only after all that the job has queued.
    const auto deliver = [this](std::function<void()> result) {
        QMetaObject::invokeMethod(this, [this, result = std::move(result)] {
            if (!isCanceled_)
                result();
        });
    };
    thread_.start([this, job = std::exchange(waiting_, nullptr), control = Control{isCanceled_, goesOn, deliver}] {
        try {
            job(control);
        } catch (const std::exception& fault) {
            control.deliver([this, what = QString::fromUtf8(fault.what())] {
                emit failed(tr("That could not be finished: %1").arg(what));
            });
        }
        QMetaObject::invokeMethod(this, &BackgroundWork::startNext);
    });
}

} // namespace topple
