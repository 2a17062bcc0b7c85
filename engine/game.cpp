#include "engine/game.h"

#include "engine/estimated_text.h"
#include "engine/events/causes.h"
#include "engine/events/compile_expression.h"
#include "engine/events/compile_sheet.h"
#include "engine/events/waits.h"
#include "engine/phases.h"
#include "engine/playback/saved_game.h"
#include "engine/playback/state_report.h"
#include "engine/world/drawing.h"
#include "model/project_symbols.h"

namespace topple {
namespace {

constexpr double kLongestVariableFrame = 1.0 / 30;

} // namespace

struct Game::Parts {
    Parts(Project played, const Catalogue& kinds, const GameOptions& options)
        : project(std::move(played)),
          catalogue(kinds),
          symbols(symbolsOf(project, kinds)),
          runtime(project, kinds, options),
          phases(runtime) {
        runtime.program = &program;
        if (!runtime.options.measureText)
            runtime.options.measureText = estimatedSize;
    }

    // Whatever stops the game in `play` is kept as its halt.
    template <class Play>
    void guarded(Play play) {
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

    // After a GameHalt has left events half run.
    void unwind() {
        runtime.picks.restore({});
        runtime.loops.clear();
        runtime.calls.clear();
        runtime.callersValues.clear();
        runtime.isReturning = false;
        runtime.touch = nullptr;
        runtime.cursor = 0;
    }

    void chooseSheet() {
        runtime.useSheet(indexOfName(project.sheets, project.layouts[runtime.layoutIndex]->eventSheet));
        for (const auto& simulation : runtime.simulations)
            simulation->listenFor(program.interests);
    }

    void switchTo(size_t layout) {
        runtime.layoutIndex = layout;
        runtime.requested.layout.reset();
        runtime.simulations.clear();
        for (const KindDescriptor& kind : catalogue.kinds)
            if (codeOf(kind).simulate)
                runtime.simulations.push_back(codeOf(kind).simulate(runtime.world, project));
        chooseSheet();
    }

    void startLayout(size_t index) {
        switchTo(index);
        runtime.clock.firstFrameOfLayout = runtime.clock.frame;
        runtime.state.waits.clear();
        if (std::exchange(runtime.requested.isRestart, false))
            runtime.state.resetGroups();

        const Uid firstNew = runtime.world.nextUid();
        runtime.world.load(*project.layouts[index]);
        for (const auto& [spec, service] : runtime.services)
            service->beginLayout(runtime);
        runtime.welcome(runtime.world.instancesFrom(firstNew));
        runtime.fire(cause::kLayoutStarted);
        // So that the first picture is already taken from the right place.
        phases.run(Phase::Look);
    }

    void load(const std::string& slot) {
        const std::optional<SavedGame> saved = savedGameIn(runtime, slot);
        if (!saved)
            return runtime.fire(cause::kNotLoaded, slot);
        switchTo(saved->layout);
        restoreGame(runtime, *saved);
        runtime.fire(cause::kLoaded, slot);
    }

    void take(const InputEvent& event) {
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

    void noteSteering() {
        std::set<Button>& steering = runtime.input.steering = runtime.input.held;
        for (const bool isDown : {false, true})
            for (const InputEvent& event : waitingInput)
                if (const auto* change = std::get_if<ButtonChange>(&event);
                    change != nullptr && change->isDown == isDown)
                    isDown ? void(steering.insert(change->button)) : void(steering.erase(change->button));
    }

    void beginFrame(double realSeconds) {
        GameClock& clock = runtime.clock;
        clock.unscaledDt = project.stepping == Stepping::Fixed
                               ? kFixedFrameSeconds
                               : std::max(0.0, std::min(realSeconds, kLongestVariableFrame));
        clock.dt = clock.unscaledDt * clock.timeScale;
        clock.time += clock.dt;
        clock.unscaledTime += clock.unscaledDt;
        clock.isInFrame = true;
        runtime.runningStep = nullptr;
        runtime.bumps.clear();
        runtime.errands.clear();
        runtime.hasSheetRun.assign(program.sheets.size(), false);
        noteSteering();
    }

    void endFrame() {
        ++framesPlayed;
        ++runtime.clock.frame;
        runtime.clock.isInFrame = false;
        saveRequestedGames(runtime);
        if (const auto slot = std::exchange(runtime.requested.loadSlot, {}))
            load(*slot);
        if (const auto next = runtime.requested.layout) {
            runtime.fire(cause::kLayoutEnded);
            startLayout(*next);
        }
    }

    void playFrame(double realSeconds) {
        beginFrame(realSeconds);
        phases.move();
        phases.run(Phase::Animate);

        for (const auto& simulation : runtime.simulations)
            simulation->react(runtime);
        for (const InputEvent& event : waitingInput)
            take(event);
        waitingInput.clear();
        phases.run(Phase::React);
        resumeWaits(runtime);
        runtime.runSheet();

        for (const Phase phase : {Phase::Follow, Phase::Confine, Phase::Look})
            phases.run(phase);
        endFrame();
    }

    Project project;
    const Catalogue& catalogue;
    Symbols symbols;
    Runtime runtime;
    Phases phases;
    Program program;
    std::uint64_t framesPlayed = 0; // Unlike the clock's, it does not jump when a save is loaded.
    std::vector<InputEvent> waitingInput;
    std::optional<GameNotice> halt;
};

Result<Game> Game::start(Project project, const Catalogue& catalogue, const GameOptions& options) {
    if (project.layouts.empty())
        return fail(TR("Checker", "The project has no layout to play."));
    const auto first =
        indexOfName(project.layouts, options.layout.empty() ? startingLayout(project)->name : options.layout);
    if (!first)
        return fail(Error{.cause = withSuggestion({TR("Checker", "There is no layout “{0}”."), options.layout},
                                                  options.layout, namesOf(project.layouts))});
    auto parts = std::make_unique<Parts>(std::move(project), catalogue, options);
    parts->guarded([&] {
        parts->program = compileProgram(parts->project, parts->symbols, parts->runtime);
        parts->startLayout(*first);
    });
    return Game(std::move(parts));
}

Game::Game(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Game::Game(Game&&) noexcept = default;

Game& Game::operator=(Game&&) noexcept = default;

Game::~Game() = default;

void Game::input(const InputEvent& event) {
    if (!parts_->halt)
        parts_->waitingInput.push_back(event);
}

void Game::step(double realSeconds) {
    parts_->guarded([&] { parts_->playFrame(realSeconds); });
}

const GameNotice* Game::halt() const {
    return parts_->halt ? &*parts_->halt : nullptr;
}

std::vector<GameNotice> Game::takeWarnings() {
    return parts_->runtime.notices.take();
}

std::vector<HostRequest> Game::takeRequests() {
    return parts_->runtime.host.takeRequests();
}

DrawList Game::draw(Overlay overlay) const {
    Runtime& runtime = parts_->runtime;
    DrawList list = drawWorld(runtime.world, {.withBodies = overlay == Overlay::Physics});
    if (overlay == Overlay::Physics)
        for (const auto& simulation : runtime.simulations)
            simulation->drawMarks(runtime.world, list);
    return list;
}

std::uint64_t Game::frameCount() const {
    return parts_->framesPlayed;
}

Result<Data> Game::evaluate(std::string_view expression) {
    const CheckedExpression checked = checkExpression(expression, {&parts_->symbols});
    for (const Diagnostic& diagnostic : checked.diagnostics)
        if (diagnostic.severity == Severity::Error)
            return fail(Error{.cause = diagnostic.message});
    Runtime& runtime = parts_->runtime;
    const Random untouched = runtime.random;
    Result<Data> value;
    try {
        runtime.resetBudget();
        const Operand compiled = compileExpression(checked.tree, runtime);
        value = std::visit([](auto each) { return Data(std::move(each)); }, compiled.value(runtime));
        if (!parts_->halt)
            runtime.world.settle();
    } catch (const GameHalt& stop) {
        value = fail(Error{.cause = stop.cause});
        parts_->unwind();
    }
    runtime.random = untouched;
    return value;
}

std::uint64_t Game::hash() const {
    return hashOfState(parts_->runtime);
}

Fields Game::report() const {
    return reportOfState(parts_->runtime, parts_->symbols);
}

Status Game::replaceEvents(const Project& edited) {
    Project withOldEvents = edited;
    withOldEvents.sheets = parts_->project.sheets;
    if (withOldEvents != parts_->project)
        return fail(TR("Engine", "Only events can be changed while the game runs."));
    parts_->guarded([&] {
        Symbols symbols = symbolsOf(edited, parts_->catalogue);
        parts_->program = compileProgram(edited, symbols, parts_->runtime);
        parts_->symbols = std::move(symbols);
        parts_->project = edited;
        parts_->runtime.notices.forget();
        parts_->chooseSheet();
    });
    return {};
}

} // namespace topple
