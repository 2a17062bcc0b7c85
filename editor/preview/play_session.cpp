#include "editor/preview/play_session.h"

namespace topple {

PlaySession::PlaySession(const Catalogue& catalogue) : catalogue_(catalogue) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &PlaySession::poll);
}

void PlaySession::start(const Project& project, const std::string& layout, double displaySeconds) {
    stop();
    const auto startGame = [project, layout, &catalogue = catalogue_](const std::atomic<bool>& stopRequested) {
        return Game::start(project, catalogue,
                           {.layout = layout, .seed = randomIdBits(), .stopRequested = &stopRequested});
    };
    runner_ = std::make_unique<GameRunner>(startGame, FramePacer(project.stepping, displaySeconds), overlay_);
    // Rounded down: where the display holds each frame back until it is due, the display then sets the pace.
    timer_.start(std::max(2, static_cast<int>(displaySeconds * 1000)));
}

void PlaySession::stop() {
    if (!runner_)
        return;
    runner_->requestStop();
    stopping_.push_back(std::move(runner_));
}

void PlaySession::setOverlay(Game::Overlay overlay) {
    overlay_ = overlay;
    if (runner_)
        runner_->setOverlay(overlay);
}

void PlaySession::poll() {
    std::erase_if(stopping_, [](const auto& runner) { return runner->isFinished(); });
    if (runner_)
        emit progressed(runner_->takeProgress());
    else if (stopping_.empty())
        timer_.stop();
}

} // namespace topple
