#include "player/runner/game_runner.h"

#include <chrono>
#include <utility>

namespace topple {
namespace {

using Seconds = std::chrono::duration<double>;

double secondsNow() {
    return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

} // namespace

GameRunner::GameRunner(Start start, const FramePacer& pacer, Game::Overlay overlay)
    : pacer_(pacer),
      publishedPacer_(pacer),
      overlay_(overlay),
      thread_([this, start = std::move(start)] { run(start); }) {}

GameRunner::~GameRunner() {
    requestStop();
    thread_.join();
}

void GameRunner::input(const InputEvent& event) {
    const std::lock_guard lock(mutex_);
    // Or the queue would grow for as long as the pointer moves over a paused game.
    if (std::holds_alternative<PointerMove>(event) && !input_.empty() &&
        std::holds_alternative<PointerMove>(input_.back()))
        input_.pop_back();
    input_.push_back(event);
}

void GameRunner::setPaused(bool isPaused) {
    const std::lock_guard lock(mutex_);
    if (isPaused_ && !isPaused)
        pacer_.restart(secondsNow());
    isPaused_ = isPaused;
    wake_.notify_one();
}

void GameRunner::step() {
    const std::lock_guard lock(mutex_);
    isPaused_ = true;
    ++stepsWanted_;
    wake_.notify_one();
}

void GameRunner::setOverlay(Game::Overlay overlay) {
    const std::lock_guard lock(mutex_);
    overlay_ = overlay;
    needsDrawing_ = true;
    wake_.notify_one();
}

void GameRunner::requestStop() {
    const std::lock_guard lock(mutex_);
    stopRequested_ = true;
    wake_.notify_one();
}

GameProgress GameRunner::takeProgress() {
    const std::lock_guard lock(mutex_);
    std::vector<HostRequest> requests = std::exchange(progress_.requests, {});
    GameProgress taken = progress_;
    taken.requests = std::move(requests);
    progress_.warnings.clear();
    if (taken.previous && !taken.halt && !isPaused_)
        taken.fraction = publishedPacer_.fractionAt(secondsNow());
    return taken;
}

void GameRunner::run(const Start& start) {
    // The game lives inside the block, so its memory is free again before a handler needs any.
    try {
        Result<Game> game = start(stopRequested_);
        if (game)
            play(*game);
        else
            haltWith(game.error().message());
    } catch (const std::bad_alloc&) {
        haltWith(TR("Player",
                    "The game ran out of memory. Look for events that create objects or add to a text without end."));
    } catch (const std::exception& fault) {
        haltWith(
            Message(TR("Player", "The game stopped because of a fault in Topple: {0}"), std::string(fault.what())));
    }
    isFinished_ = true;
}

void GameRunner::play(Game& game) {
    {
        const std::lock_guard lock(mutex_);
        pacer_.restart(secondsNow());
    }
    while (const std::optional<Task> task = awaitTask()) {
        for (const InputEvent& event : task->input)
            game.input(event);
        if (task->frameSeconds)
            game.step(*task->frameSeconds);
        if (!stopRequested_)
            publish(game, *task);
    }
}

std::optional<GameRunner::Task> GameRunner::awaitTask() {
    std::unique_lock lock(mutex_);
    while (!stopRequested_) {
        if (std::exchange(needsDrawing_, false))
            return Task{.overlay = overlay_};
        const double now = secondsNow();
        if (progress_.halt || hasQuit_ || (isPaused_ && stepsWanted_ == 0)) {
            wake_.wait(lock);
        } else if (stepsWanted_ > 0) {
            --stepsWanted_;
            return Task{kFixedFrameSeconds, std::exchange(input_, {}), overlay_};
        } else if (const std::optional<double> seconds = pacer_.takeFrame(now)) {
            return Task{seconds, std::exchange(input_, {}), overlay_};
        } else {
            wake_.wait_for(lock, Seconds(pacer_.nextFrameAt() - now));
        }
    }
    return std::nullopt;
}

void GameRunner::publish(Game& game, const Task& task) {
    // Declared before the lock, so that the list that it takes in exchange is freed outside it.
    auto list = std::make_shared<const DrawList>(game.draw(task.overlay));
    const std::vector<GameNotice> warnings = game.takeWarnings();
    std::vector<HostRequest> requests = game.takeRequests();

    const std::lock_guard lock(mutex_);
    progress_.latest.swap(list);
    if (task.frameSeconds) {
        progress_.previous.swap(list);
        publishedPacer_ = pacer_;
    }
    progress_.frameCount = game.frameCount();
    progress_.warnings.insert(progress_.warnings.end(), warnings.begin(), warnings.end());
    for (HostRequest& request : requests) {
        hasQuit_ = hasQuit_ || std::holds_alternative<QuitRequest>(request);
        progress_.requests.push_back(std::move(request));
    }
    if (const GameNotice* halt = game.halt())
        progress_.halt = *halt;
}

void GameRunner::haltWith(Message message) {
    const std::lock_guard lock(mutex_);
    progress_.halt = GameNotice{.message = std::move(message)};
}

} // namespace topple
