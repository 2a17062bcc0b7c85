#include "editor/preview/play_session.h"

#include "editor/core/debugging.h"
#include "editor/core/workspace.h"
#include "player/desktop/storage_place.h"
#include "player/desktop/text_measure.h"

namespace topple {

PlaySession::PlaySession(Workspace& workspace) : workspace_(workspace) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &PlaySession::poll);
    connect(&workspace, &Workspace::changed, this, &PlaySession::passOnEdit);
    connect(&workspace.debugging(), &Debugging::wishesChanged, this, [this] {
        if (runner_)
            runner_->setWishes(workspace_.debugging().wishes());
    });
    connect(&workspace.debugging(), &Debugging::tweakRequested, this, [this](const Tweak& tweak) {
        if (runner_)
            runner_->tweak(tweak);
    });
}

PlaySession::~PlaySession() {
    disconnect();
    stop();
}

void PlaySession::start(const std::string& layout, double displaySeconds) {
    // A replay's file holds no larger one.
    constexpr unsigned kSeedBits = 53;
    stop();
    const Project& project = workspace_.project();
    takesEdits_ = true;
    begin({project,
           {.layout = layout,
            .seed = randomIdBits() >> (64 - kSeedBits),
            .stored = host_.begin(project, storageFileOf(project)),
            .measureText = textMeasurer(project.files),
            .isPreview = true}},
          0, displaySeconds);
}

void PlaySession::view(Viewing viewing, double displaySeconds) {
    stop();
    takesEdits_ = viewing.isOfOpenProject;
    host_.begin(viewing.recording.latestProject(), std::nullopt);
    begin(std::move(viewing.recording), viewing.frame, displaySeconds);
}

void PlaySession::begin(Recording recording, std::uint64_t frame, double displaySeconds) {
    Debugging& debugging = workspace_.debugging();
    debugging.beginGame();
    files_ = recording.latestProject().files;
    const FramePacer pacer(recording.project.stepping, displaySeconds);
    progress_ = {.isPaused = true};
    runner_ =
        std::make_unique<GameRunner>(GameRunner::Start{std::move(recording), true, frame, overlay_, debugging.wishes()},
                                     workspace_.catalogue(), pacer);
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
    progress_ = {};
    workspace_.debugging().endGame();
    passOnWarnings();
}

void PlaySession::passOnEdit() {
    if (!runner_ || !takesEdits_)
        return;
    const Project& project = workspace_.project();
    runner_->edit(project);
    if (files_.sharesWith(project.files))
        return;
    files_ = project.files;
    host_.setFiles(files_);
    emit filesChanged(files_);
}

void PlaySession::input(const InputEvent& event) {
    if (runner_)
        runner_->input(event);
}

void PlaySession::setPaused(bool isPaused) {
    if (!runner_)
        return;
    progress_.isPaused = isPaused;
    host_.setPaused(isPaused);
    runner_->setPaused(isPaused);
}

void PlaySession::release() {
    if (!runner_)
        return;
    progress_.isPaused = false;
    host_.setPaused(false);
    runner_->release();
}

void PlaySession::step(Debugger::Stride stride) {
    if (!runner_)
        return;
    setPaused(true);
    passOnGamepads();
    runner_->step(stride);
}

void PlaySession::seek(std::uint64_t frame) {
    if (!runner_)
        return;
    runner_->seek(frame);
    host_.silence();
    poll();
}

void PlaySession::cancelSeek() {
    if (runner_)
        runner_->cancelSeek();
}

void PlaySession::forgetFuture() {
    if (runner_)
        runner_->forgetFuture();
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
    if (!progress_.isPaused)
        passOnGamepads();
    // A copy, since whoever hears of it may stop the game.
    const GameProgress progress = runner_->takeProgress();
    if (progress.isPaused != progress_.isPaused)
        host_.setPaused(progress.isPaused);
    const WindowWishes wishes = host_.carryOut(progress.requests);
    if (progress.halt && !progress_.halt)
        host_.silence();
    progress_ = progress;
    passOnWarnings();
    workspace_.debugging().follow(progress);
    emit progressed(progress, wishes);
}

void PlaySession::passOnGamepads() {
    for (const InputEvent& event : host_.pollInput())
        runner_->input(event);
}

void PlaySession::passOnWarnings() {
    for (const Message& warning : host_.takeWarnings()) {
        emit warned(warning);
        emit workspace_.debugging().noticed({warning}, progress_.frameCount);
    }
}

} // namespace topple
