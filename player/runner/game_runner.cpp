#include "player/runner/game_runner.h"

#include "player/runner/game_thread.h"

#include <chrono>
#include <utility>

namespace topple {

double secondsNow() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

bool isLastingInput(const InputEvent& event) {
    return std::holds_alternative<PointerMove>(event) || std::holds_alternative<PadConnection>(event) ||
           std::holds_alternative<FullscreenChange>(event);
}

GameRunner::GameRunner(Start start, const Catalogue& catalogue, const FramePacer& pacer) : desk_(pacer) {
    desk_.orders = {start.overlay, std::move(start.wishes)};
    desk_.progress.isPaused = start.isPaused;
    desk_.progress.recordedFrames = start.recording.length;
    if (start.frame > 0)
        seek(start.frame);
    thread_ = std::thread(
        [this, &catalogue, recording = std::move(start.recording)]() mutable { run(std::move(recording), catalogue); });
}

GameRunner::~GameRunner() {
    requestStop();
    thread_.join();
}

void GameRunner::input(const InputEvent& event) {
    const std::lock_guard lock(desk_.mutex);
    if (desk_.progress.isInPast() && !isLastingInput(event))
        return;
    // Or the queue would grow for as long as the pointer moves over a paused game.
    if (std::holds_alternative<PointerMove>(event) && !desk_.input.empty() &&
        std::holds_alternative<PointerMove>(desk_.input.back()))
        desk_.input.pop_back();
    desk_.input.push_back(event);
}

void GameRunner::setPaused(bool isPaused) {
    const std::lock_guard lock(desk_.mutex);
    if (std::exchange(desk_.progress.isPaused, isPaused) == isPaused)
        return;
    if (!isPaused) {
        desk_.pacer.restart(secondsNow());
        desk_.progress.stop.reset();
        desk_.progress.recording.reset();
    }
    desk_.hasNewOrders = isPaused || desk_.hasNewOrders;
    desk_.wake.notify_one();
}

void GameRunner::release() {
    const std::lock_guard lock(desk_.mutex);
    if (desk_.progress.stopCount > 0)
        return;
    desk_.progress.isPaused = false;
    desk_.progress.recording.reset();
    desk_.pacer.restart(secondsNow());
    desk_.wake.notify_one();
}

void GameRunner::step(Debugger::Stride stride) {
    const std::lock_guard lock(desk_.mutex);
    desk_.progress.isPaused = true;
    desk_.progress.recording.reset();
    desk_.steps.push_back(stride);
    desk_.wake.notify_one();
}

void GameRunner::order(const std::function<void(RunnerDesk::Orders&)>& change) {
    const std::lock_guard lock(desk_.mutex);
    change(desk_.orders);
    desk_.hasNewOrders = true;
    desk_.wake.notify_one();
}

void GameRunner::setOverlay(Game::Overlay overlay) {
    order([&](RunnerDesk::Orders& orders) { orders.overlay = overlay; });
}

void GameRunner::setWishes(DebugWishes wishes) {
    order([&](RunnerDesk::Orders& orders) { orders.wishes = std::move(wishes); });
}

void GameRunner::edit(Project edited) {
    order([&](RunnerDesk::Orders& orders) { orders.edited = std::move(edited); });
}

void GameRunner::tweak(Tweak tweak) {
    order([&](RunnerDesk::Orders& orders) { orders.tweaks.push_back(std::move(tweak)); });
}

void GameRunner::forgetFuture() {
    order([](RunnerDesk::Orders& orders) { orders.forgetsFuture = true; });
}

void GameRunner::seek(std::uint64_t frame) {
    const std::lock_guard lock(desk_.mutex);
    GameProgress& progress = desk_.progress;
    if (progress.recordedFrames == 0)
        return;
    desk_.seekTarget = progress.frameCount = std::min(frame, progress.recordedFrames);
    desk_.cancelsSeek = false;
    desk_.steps.clear();
    std::erase_if(desk_.input, std::not_fn(isLastingInput));
    if (auto picture = desk_.reel.nearest(progress.frameCount))
        progress.latest = std::move(picture);
    progress.previous.reset();
    progress.isPaused = true;
    progress.seekDone = 0;
    progress.stop.reset();
    progress.recording.reset();
    progress.halt.reset();
    std::erase_if(progress.requests, [](const HostRequest& each) { return std::holds_alternative<SoundChange>(each); });
    desk_.wake.notify_one();
}

void GameRunner::cancelSeek() {
    const std::lock_guard lock(desk_.mutex);
    desk_.cancelsSeek = true;
}

void GameRunner::requestStop() {
    const std::lock_guard lock(desk_.mutex);
    desk_.stopRequested = true;
    desk_.wake.notify_one();
}

GameProgress GameRunner::takeProgress() {
    const std::lock_guard lock(desk_.mutex);
    GameProgress& progress = desk_.progress;
    auto news = std::tuple(std::exchange(progress.warnings, {}), std::exchange(progress.requests, {}),
                           std::exchange(progress.samples, {}));
    GameProgress taken = progress;
    std::tie(taken.warnings, taken.requests, taken.samples) = std::move(news);
    if (taken.previous && !taken.halt && !taken.isPaused)
        taken.fraction = desk_.publishedPacer.fractionAt(secondsNow());
    return taken;
}

void GameRunner::run(Recording recording, const Catalogue& catalogue) {
    // The game lives inside the block, so its memory is free again before a handler needs any.
    try {
        Result<Playthrough> play = Playthrough::open(std::move(recording), catalogue, &desk_.stopRequested);
        if (play)
            GameThread(desk_, std::move(*play), catalogue).run();
        else
            haltWith(play.error().message());
    } catch (const std::bad_alloc&) {
        haltWith(TR("Player",
                    "The game ran out of memory. Look for events that create objects or add to a text without end."));
    } catch (const std::exception& fault) {
        haltWith(
            Message(TR("Player", "The game stopped because of a fault in Topple: {0}"), std::string(fault.what())));
    }
    // Here, so that the thread which lets go of the runner need not wait for this.
    PictureReel reel;
    {
        const std::lock_guard lock(desk_.mutex);
        std::swap(reel, desk_.reel);
    }
    reel = PictureReel();
    isFinished_ = true;
}

// For good: there is nothing left to rewind.
void GameRunner::haltWith(Message message) {
    const std::lock_guard lock(desk_.mutex);
    GameProgress& progress = desk_.progress;
    progress.halt = GameNotice{.message = std::move(message)};
    progress.recordedFrames = 0;
    progress.seekDone.reset();
    progress.stop.reset();
}

} // namespace topple
