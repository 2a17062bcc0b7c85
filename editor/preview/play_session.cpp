#include "editor/preview/play_session.h"

#include "player/desktop/storage_place.h"
#include "player/desktop/text_measure.h"

namespace topple {

PlaySession::PlaySession(const Catalogue& catalogue) : catalogue_(catalogue) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &PlaySession::poll);
}

PlaySession::~PlaySession() {
    disconnect();
    stop();
}

void PlaySession::start(const Project& project, const std::string& layout, double displaySeconds) {
    stop();
    isPaused_ = false;
    GameOptions options{.layout = layout,
                        .seed = randomIdBits(),
                        .stored = host_.begin(project, storageFileOf(project)),
                        .measureText = textMeasurer(project.files),
                        .isPreview = true};
    auto startGame = [project, options = std::move(options),
                      &catalogue = catalogue_](const std::atomic<bool>& stopRequested) {
        GameOptions stoppable = options;
        stoppable.stopRequested = &stopRequested;
        return Game::start(project, catalogue, stoppable);
    };
    runner_ =
        std::make_unique<GameRunner>(std::move(startGame), FramePacer(project.stepping, displaySeconds), overlay_);
    passOnGamepads();
    // Rounded down: where the display holds each frame back until it is due, the display then sets the pace.
    timer_.start(std::max(2, static_cast<int>(displaySeconds * 1000)));
}

void PlaySession::stop() {
    if (!runner_)
        return;
    runner_->requestStop();
    // What the last frames stored is kept, but they are not heard.
    host_.setPaused(true);
    host_.carryOut(runner_->takeProgress().requests);
    host_.end();
    stopping_.push_back(std::move(runner_));
    passOnWarnings();
}

void PlaySession::input(const InputEvent& event) {
    if (runner_)
        runner_->input(event);
}

void PlaySession::setPaused(bool isPaused) {
    if (!runner_)
        return;
    isPaused_ = isPaused;
    host_.setPaused(isPaused);
    runner_->setPaused(isPaused);
}

void PlaySession::step() {
    if (!runner_)
        return;
    setPaused(true);
    passOnGamepads();
    runner_->step();
}

void PlaySession::setOverlay(Game::Overlay overlay) {
    overlay_ = overlay;
    if (runner_)
        runner_->setOverlay(overlay);
}

void PlaySession::poll() {
    std::erase_if(stopping_, [](const auto& runner) { return runner->isFinished(); });
    if (!runner_) {
        if (stopping_.empty())
            timer_.stop();
        return;
    }
    if (!isPaused_)
        passOnGamepads();
    const GameProgress progress = runner_->takeProgress();
    const WindowWishes wishes = host_.carryOut(progress.requests);
    if (progress.halt)
        host_.end();
    passOnWarnings();
    emit progressed(progress, wishes);
}

void PlaySession::passOnGamepads() {
    for (const InputEvent& event : host_.pollInput())
        runner_->input(event);
}

void PlaySession::passOnWarnings() {
    for (const Message& warning : host_.takeWarnings())
        emit warned(warning);
}

} // namespace topple
