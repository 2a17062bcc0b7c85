#include "engine/frame_loop.h"

#include "engine/estimated_text.h"
#include "engine/events/causes.h"
#include "engine/events/compile_sheet.h"
#include "engine/events/waits.h"
#include "engine/live/checkpoint.h"
#include "engine/playback/saved_game.h"
#include "model/project_symbols.h"

namespace topple {
namespace {

constexpr double kLongestVariableFrame = 1.0 / 30;

} // namespace

FrameLoop::FrameLoop(const Project& project, const Catalogue& kinds, const GameOptions& options)
    : catalogue(kinds), symbols(symbolsOf(project, kinds)), runtime(project, kinds, options) {
    runtime.program = &program_;
    if (!runtime.options.measureText)
        runtime.options.measureText = estimatedSize;
}

void FrameLoop::guarded(const std::function<void()>& play) {
    if (halt)
        return;
    try {
        runtime.resetBudget();
        play();
    } catch (const GameHalt& stop) {
        halt = runtime.noticeOf(stop);
    } catch (const std::bad_alloc&) {
        halt = runtime.noticeHere(TR("Engine", "The game ran out of memory."));
    }
    if (halt)
        unwind();
}

void FrameLoop::compile() {
    runtime.runningStep = nullptr;
    const Program before = std::exchange(program_, compileProgram(project(), symbols, runtime));
    phases_.emplace(runtime);
    runtime.notices.forget();
    useLayoutsSheet();
    if (program_.interests != before.interests)
        for (const auto& simulation : runtime.simulations)
            simulation->listenFor(program_.interests);
}

void FrameLoop::useLayoutsSheet() {
    runtime.useSheet(indexOfName(project().sheets, layout().eventSheet));
}

void FrameLoop::switchTo(size_t layout) {
    ++layoutsEntered;
    runtime.layoutIndex = layout;
    runtime.requested.layout.reset();
    runtime.simulations.clear();
    for (const KindDescriptor& kind : catalogue.kinds) {
        if (codeOf(kind).simulate) {
            runtime.simulations.push_back(codeOf(kind).simulate(runtime.world, project()));
            runtime.simulations.back()->listenFor(program_.interests);
        }
    }
    useLayoutsSheet();
}

void FrameLoop::unwind() {
    runtime.picks.restore({});
    runtime.loops.clear();
    runtime.calls.clear();
    runtime.callersValues.clear();
    runtime.isReturning = false;
    runtime.touch = nullptr;
    runtime.cursor = 0;
}

void FrameLoop::startLayout(size_t index) {
    switchTo(index);
    runtime.clock.firstFrameOfLayout = runtime.clock.frame;
    runtime.state.waits.clear();
    if (std::exchange(runtime.requested.isRestart, false))
        runtime.state.resetGroups();

    const Uid firstNew = runtime.world.nextUid();
    runtime.world.load(*project().layouts[index]);
    for (const auto& [spec, service] : runtime.services)
        service->beginLayout(runtime);
    runtime.welcome(runtime.world.instancesFrom(firstNew));
    runtime.fire(cause::kLayoutStarted);
    // So that the first picture is already taken from the right place.
    phases_->run(Phase::Look);
}

void FrameLoop::load(const std::string& slot) {
    const std::optional<SavedGame> saved = savedGameIn(runtime, slot);
    if (!saved)
        return runtime.fire(cause::kNotLoaded, slot);
    switchTo(saved->layout);
    restoreGame(runtime, *saved);
    runtime.fire(cause::kLoaded, slot);
}

void FrameLoop::take(const InputEvent& event) {
    InputState& input = runtime.input;
    const Cause* cause = nullptr;
    if (const auto* change = std::get_if<ButtonChange>(&event)) {
        input.lastButton = change->button;
        if (change->isDown ? input.held.insert(change->button).second : input.held.erase(change->button) > 0)
            cause = change->isDown ? &cause::kPressed : &cause::kReleased;
    } else if (const auto* move = std::get_if<PointerMove>(&event); move != nullptr && isFinite(move->position)) {
        input.pointer = move->position;
    } else if (const auto* turn = std::get_if<WheelTurn>(&event)) {
        input.lastWheelTurn = turn->notches;
        cause = &cause::kWheelTurned;
    }
    runtime.isInPhase = true;
    for (const auto& [spec, service] : runtime.services)
        service->take(runtime, event);
    runtime.isInPhase = false;
    runtime.world.settle();
    if (cause != nullptr)
        runtime.fire(*cause);
}

void FrameLoop::noteSteering() {
    std::set<Button>& steering = runtime.input.steering = runtime.input.held;
    for (const bool isDown : {false, true})
        for (const InputEvent& event : waitingInput)
            if (const auto* change = std::get_if<ButtonChange>(&event); change != nullptr && change->isDown == isDown)
                isDown ? void(steering.insert(change->button)) : void(steering.erase(change->button));
}

void FrameLoop::beginFrame(double realSeconds) {
    GameClock& clock = runtime.clock;
    clock.unscaledDt = project().stepping == Stepping::Fixed
                           ? kFixedFrameSeconds
                           : std::max(0.0, std::min(realSeconds, kLongestVariableFrame));
    clock.dt = clock.unscaledDt * clock.timeScale;
    clock.time += clock.dt;
    clock.unscaledTime += clock.unscaledDt;
    clock.isInFrame = true;
    runtime.runningStep = nullptr;
    runtime.bumps.clear();
    runtime.errands.clear();
    runtime.hasSheetRun.assign(program_.sheets.size(), false);
    noteSteering();
}

void FrameLoop::endFrame() {
    ++framesPlayed;
    ++runtime.clock.frame;
    runtime.clock.isInFrame = false;
    saveRequestedGames(runtime);
    if (const auto slot = std::exchange(runtime.requested.loadSlot, {}))
        load(*slot);
    if (const auto next = runtime.requested.layout) {
        runtime.fire(cause::kLayoutEnded);
        if (keepsCheckpoints)
            checkpoint = checkpointOf(*this, *next);
        startLayout(*next);
    }
}

void FrameLoop::playFrame(double realSeconds) {
    beginFrame(realSeconds);
    phases_->move();
    phases_->run(Phase::Animate);

    for (const auto& simulation : runtime.simulations)
        simulation->react(runtime);
    for (const InputEvent& event : waitingInput)
        take(event);
    waitingInput.clear();
    phases_->run(Phase::React);
    resumeWaits(runtime);
    runtime.runSheet();

    for (const Phase phase : {Phase::Follow, Phase::Confine, Phase::Look})
        phases_->run(phase);
    endFrame();
}

} // namespace topple
