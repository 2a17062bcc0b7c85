#include "player/runner/game_thread.h"

#include <chrono>
#include <utility>

namespace topple {
namespace {

using Stride = Debugger::Stride;

template <class T>
void moveOnto(std::vector<T>& all, std::vector<T> more) {
    std::move(more.begin(), more.end(), std::back_inserter(all));
}

} // namespace

GameThread::GameThread(RunnerDesk& desk, Playthrough play, const Catalogue& catalogue)
    : desk_(desk),
      catalogue_(catalogue),
      play_(std::move(play)),
      debugger_({[this]() -> Game& { return play_.game(); }, [this](const DebugStop& stop) { standStill(stop); },
                 secondsNow}),
      guard_(catalogue),
      wanted_(play_.recording().latestProject()),
      storedAtHost_(play_.recording().options.stored) {}

void GameThread::run() {
    std::unique_lock lock(desk_.mutex);
    RunnerDesk::Orders first{desk_.orders.overlay, desk_.orders.wishes};
    debugger_.mayStop = !desk_.seekTarget;
    // Or the first picture would be drawn twice.
    desk_.hasNewOrders = desk_.orders.edited || !desk_.orders.tweaks.empty();
    lock.unlock();
    heed(first);
    isHeard_ = !play_.isInPast();
    hasLeftPresent_ = !isHeard_;
    observed([this] { play_.begin(); });
    publish(false);
    lock.lock();
    desk_.pacer.restart(secondsNow());
    lock.unlock();
    while (std::optional<Task> task = awaitTask())
        carryOut(std::move(*task));
}

// With the lock held.
std::optional<RunnerDesk::Orders> GameThread::takeOrders() {
    if (!std::exchange(desk_.hasNewOrders, false))
        return std::nullopt;
    return std::exchange(desk_.orders, {desk_.orders.overlay, desk_.orders.wishes});
}

std::optional<GameThread::Task> GameThread::awaitTask() {
    std::unique_lock lock(desk_.mutex);
    while (!desk_.stopRequested) {
        Task task{takeOrders(), desk_.seekTarget};
        if (task.seekTarget)
            return task;
        const double now = secondsNow();
        const bool canPlay = play_.game().halt() == nullptr && !hasQuit_;
        if (!canPlay) {
            desk_.steps.clear();
        } else if (!desk_.steps.empty()) {
            task.frameSeconds = kFixedFrameSeconds;
            task.stride = desk_.steps.front();
            desk_.steps.pop_front();
        } else if (!desk_.progress.isPaused) {
            task.frameSeconds = desk_.pacer.takeFrame(now);
        }
        if (task.orders || task.frameSeconds)
            return task;
        if (canPlay && !desk_.progress.isPaused)
            desk_.wake.wait_for(lock, std::chrono::duration<double>(desk_.pacer.nextFrameAt() - now));
        else
            desk_.wake.wait(lock);
    }
    return std::nullopt;
}

void GameThread::carryOut(Task task) {
    if (task.orders)
        heed(*task.orders);
    if (task.seekTarget)
        seek(*task.seekTarget);
    if (task.orders && task.orders->forgetsFuture)
        forgetFuture();
    isHeard_ = !play_.isInPast() && !hasLeftPresent_;
    vetEdit();
    if (task.frameSeconds || !play_.isInPast())
        applyEdit();
    if (task.orders)
        makeTweaks(task.orders->tweaks);
    if (task.frameSeconds) {
        debugger_.stride = task.stride;
        playFrame(*task.frameSeconds);
    }
    publish(task.frameSeconds.has_value());
    if (wishes_.traces && !hasTrace_)
        retrace();
}

// Nobody was watching when the last frame was played, so another game plays up to it, while this one has nothing to do.
void GameThread::retrace() {
    const auto isIdle = [this](double /*done*/) {
        const std::lock_guard lock(desk_.mutex);
        return (desk_.progress.isPaused || desk_.progress.halt) && desk_.steps.empty() && !desk_.seekTarget &&
               !desk_.hasNewOrders && !desk_.stopRequested;
    };
    if (!isIdle(0))
        return;
    Playthrough again = Playthrough::open(play_.recording(), catalogue_, &desk_.stopRequested).value();
    again.observe(&freshTracer());
    again.seek(play_.playhead(), isIdle);
    hasTrace_ = again.playhead() == play_.playhead();
    if (hasTrace_)
        publish(false);
}

EventTracer& GameThread::freshTracer() {
    debugger_.tracer().forget();
    debugger_.tracer().beginFrame();
    return debugger_.tracer();
}

void GameThread::heed(RunnerDesk::Orders& orders) {
    overlay_ = orders.overlay;
    wishes_ = std::move(orders.wishes);
    debugger_.breakpoints = wishes_.breakpoints;
    if (orders.edited) {
        wanted_ = std::move(*orders.edited);
        isWantedNew_ = true;
    }
}

void GameThread::makeTweaks(const std::vector<Tweak>& tweaks) {
    for (const Tweak& tweak : tweaks) {
        noteRewrite();
        if (const Status status = play_.tweak(tweak); !status)
            ownWarnings_.push_back({status.error().cause});
    }
}

void GameThread::vetEdit() {
    if (!std::exchange(isWantedNew_, false))
        return;
    const Project& running = play_.recording().latestProject();
    const bool isSame = areSameGame(wanted_, running);
    editFault_ = isSame ? std::nullopt : guard_.newErrorIn(wanted_, running);
    if (!editFault_)
        waitingEdit_ = isSame ? std::nullopt : std::optional(Shared(wanted_));
}

void GameThread::applyEdit() {
    if (!waitingEdit_ || play_.game().halt() != nullptr)
        return;
    if (const Status status = play_.edit(**std::exchange(waitingEdit_, std::nullopt)))
        noteRewrite();
    else
        editFault_ = GameNotice{status.error().cause};
}

void GameThread::noteRewrite() {
    snapshot_.reset();
    const std::lock_guard lock(desk_.mutex);
    desk_.reel.dropAfter(play_.frame());
}

void GameThread::observed(const std::function<void()>& play) {
    hasTrace_ = wishes_.traces || wishes_.profiles || !wishes_.breakpoints.empty() || debugger_.stride != Stride::Run;
    debugger_.setProfiling(wishes_.profiles);
    debugger_.beginFrame();
    play_.observe(hasTrace_ ? &debugger_ : nullptr);
    play();
    // A tweak may have halted the game at a stop.
    stop_.reset();
    debugger_.endFrame();
    debugger_.stride = Stride::Run;
    debugger_.mayStop = true;
}

void GameThread::forgetFuture() {
    std::vector<InputEvent> lasting;
    const std::vector<Happening>& happenings = play_.recording().happenings;
    for (size_t index = play_.playhead().happening; index < happenings.size(); ++index) {
        const auto* event = std::get_if<InputEvent>(&happenings[index].what);
        if (event == nullptr || !isLastingInput(*event))
            continue;
        if (std::holds_alternative<PointerMove>(*event))
            std::erase_if(lasting, [](const InputEvent& each) { return std::holds_alternative<PointerMove>(each); });
        lasting.push_back(*event);
    }
    // The project is still the editor's, whatever it was at this frame.
    waitingEdit_ = waitingEdit_.value_or(play_.recording().latestProject());
    play_.forgetFuture();
    if (areSameGame(**waitingEdit_, play_.recording().latestProject()))
        waitingEdit_.reset();
    noteRewrite();
    const std::lock_guard lock(desk_.mutex);
    desk_.input.insert(desk_.input.begin(), lasting.begin(), lasting.end());
}

// The game goes on for real, from a state that the host and the player's hands have not followed.
void GameThread::rejoinPresent() {
    Game& game = play_.game();
    game.takeRequests();
    game.greetHost();
    for (const InputEvent& release : play_.recording().releasesAt(play_.playhead()))
        play_.input(release);
    std::vector<HostRequest> changes;
    for (const auto& [key, text] : storedAtHost_)
        if (!game.stored().contains(key))
            changes.emplace_back(StorageChange{key, std::nullopt});
    for (const auto& [key, text] : game.stored())
        if (const auto known = storedAtHost_.find(key); known == storedAtHost_.end() || known->second != text)
            changes.emplace_back(StorageChange{key, text});
    storedAtHost_ = game.stored();
    const std::lock_guard lock(desk_.mutex);
    moveOnto(desk_.progress.requests, std::move(changes));
}

// With the lock held.
void GameThread::passOnRequests() {
    for (HostRequest& request : play_.game().takeRequests()) {
        const auto* change = std::get_if<StorageChange>(&request);
        if (!isHeard_ || (desk_.seekTarget && change == nullptr))
            continue;
        if (change != nullptr && change->text)
            storedAtHost_.insert_or_assign(change->key, *change->text);
        else if (change != nullptr)
            storedAtHost_.erase(change->key);
        hasQuit_ = hasQuit_ || std::holds_alternative<QuitRequest>(request);
        desk_.progress.requests.push_back(std::move(request));
    }
}

void GameThread::playFrame(double seconds) {
    const bool wasInPast = play_.isInPast();
    if (!wasInPast) {
        std::unique_lock lock(desk_.mutex);
        const std::vector<InputEvent> input = std::exchange(desk_.input, {});
        lock.unlock();
        if (std::exchange(hasLeftPresent_, false))
            rejoinPresent();
        for (const InputEvent& event : input)
            play_.input(event);
        snapshot_.reset();
    }
    isHeard_ = !wasInPast;
    observed([&] { play_.step(seconds); });
    // A stop may have taken one.
    if (!wasInPast)
        snapshot_.reset();
    if (wasInPast && !play_.isInPast()) {
        play_.catchUp();
        const std::lock_guard lock(desk_.mutex);
        desk_.progress.isPaused = true;
    }
}

void GameThread::seek(std::uint64_t frame) {
    hasLeftPresent_ = true;
    hasQuit_ = false;
    const RecordingPoint target = play_.recording().playheadAt(frame);
    const bool playsFrames = frame != play_.frame() || target < play_.playhead();
    if (playsFrames)
        play_.observe(&freshTracer());
    play_.seek(target, [&](double done) {
        const std::lock_guard lock(desk_.mutex);
        desk_.progress.seekDone = done;
        return !desk_.stopRequested && !desk_.cancelsSeek && desk_.seekTarget == frame;
    });
    if (playsFrames)
        hasTrace_ = play_.frame() == frame;
    const std::lock_guard lock(desk_.mutex);
    if (desk_.seekTarget == frame) {
        desk_.seekTarget.reset();
        desk_.pacer.restart(secondsNow());
    }
}

// Within a frame, which ends by itself before the game can be rewound or edited.
void GameThread::standStill(const DebugStop& stop) {
    stop_ = stop;
    std::unique_lock lock(desk_.mutex);
    desk_.progress.isPaused = true;
    ++desk_.progress.stopCount;
    desk_.hasNewOrders = true;
    const auto mustFinish = [this] { return desk_.stopRequested || desk_.seekTarget || desk_.orders.forgetsFuture; };
    while (!mustFinish() && desk_.progress.isPaused && desk_.steps.empty()) {
        std::optional<RunnerDesk::Orders> orders = takeOrders();
        if (!orders) {
            desk_.wake.wait(lock);
            continue;
        }
        lock.unlock();
        heed(*orders);
        makeTweaks(orders->tweaks);
        publish(false);
        lock.lock();
    }
    stop_.reset();
    desk_.progress.stop.reset();
    debugger_.mayStop = !mustFinish();
    if (!desk_.steps.empty()) {
        debugger_.stride = desk_.steps.front();
        desk_.steps.pop_front();
    }
}

std::shared_ptr<const DebugReport> GameThread::makeReport(bool isStill) {
    Game& game = play_.game();
    const EventId event = stop_ ? stop_->event : EventId();
    DebugReport report;
    if (hasTrace_ && wishes_.traces)
        report.trace = debugger_.tracer().trace(isStill);
    if (const Profiler* profiler = debugger_.profiler())
        report.profile = profiler->profile();
    for (const std::string& watch : wishes_.watches)
        report.watches.emplace(watch, game.peek(watch, {.event = event}));
    if (wishes_.inspects) {
        report.objects = inspectObjects(game);
        report.variables = inspectVariables(game, event);
        report.inspected = wishes_.instance;
        for (const InspectedObject& object : report.objects)
            if (!report.inspected && object.id == wishes_.object && object.count > 0)
                report.inspected = object.uids.front();
        if (report.inspected)
            report.instance = inspectInstance(game, *report.inspected);
    }
    return std::make_shared<const DebugReport>(std::move(report));
}

void GameThread::publish(bool isNewFrame) {
    constexpr std::uint64_t kFramesBetweenReports = 5;
    if (desk_.stopRequested)
        return;
    Game& game = play_.game();
    const std::uint64_t frame = play_.frame();
    const double drawingBegan = secondsNow();
    // Declared before the lock, so that the list that it takes in exchange is freed outside it.
    auto list = std::make_shared<const DrawList>(game.draw(overlay_));
    if (Profiler* profiler = debugger_.profiler(); profiler != nullptr && isNewFrame)
        profiler->addDrawing(secondsNow() - drawingBegan);
    std::vector<WatchSample> samples;
    for (const std::string& watch : stop_ ? std::vector<std::string>() : wishes_.watches)
        if (const Result<Data> value = game.peek(watch); value && value->isNumber())
            samples.push_back({watch, frame, value->number()});

    std::unique_lock lock(desk_.mutex);
    const bool isStill = (desk_.progress.isPaused && desk_.steps.empty()) || game.halt() != nullptr;
    lock.unlock();
    const bool reports = isStill || !isNewFrame || frame % kFramesBetweenReports == 0;
    std::shared_ptr<const DebugReport> report = reports ? makeReport(isStill) : nullptr;
    if (isStill && !snapshot_)
        snapshot_ = play_.recording();

    lock.lock();
    GameProgress& progress = desk_.progress;
    progress.recordedFrames = play_.recording().length;
    progress.departure = play_.departure();
    if (const auto& refusal = play_.refusal(); refusal && std::exchange(toldRefusal_, refusal->frame) != refusal->frame)
        progress.warnings.push_back({refusal->message()});
    progress.editFault = editFault_;
    progress.waitingEdit = waitingEdit_;
    moveOnto(progress.warnings, game.takeWarnings());
    moveOnto(progress.warnings, std::exchange(ownWarnings_, {}));
    moveOnto(progress.samples, std::move(samples));
    passOnRequests();
    desk_.pacer.setStepping(game.project().stepping);
    if (!stop_)
        desk_.reel.add(frame, list);
    if (desk_.seekTarget)
        return;
    progress.latest.swap(list);
    if (isNewFrame) {
        progress.previous.swap(list);
        desk_.publishedPacer = desk_.pacer;
    }
    progress.frameCount = frame;
    progress.playhead = play_.playhead();
    progress.seekDone.reset();
    progress.halt = game.halt() != nullptr ? std::optional(*game.halt()) : std::nullopt;
    const bool isStillStill = isStill && ((progress.isPaused && desk_.steps.empty()) || progress.halt);
    progress.stop = isStillStill ? stop_ : std::nullopt;
    progress.recording = isStillStill ? snapshot_ : std::nullopt;
    if (report)
        progress.report.swap(report);
}

} // namespace topple
