#include "engine/game.h"

#include "engine/events/causes.h"
#include "engine/events/compile_expression.h"
#include "engine/events/compile_sheet.h"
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
          runtime(project, kinds, options) {}

    // Whatever stops the game in `play` is kept as its halt.
    template <class Play>
    void guarded(Play play) {
        if (halt)
            return;
        try {
            runtime.resetBudget();
            play();
        } catch (const GameHalt& stop) {
            halt = runtime.noticeHere(stop.cause);
        } catch (const std::bad_alloc&) {
            halt = runtime.noticeHere(TR("Engine", "The game ran out of memory."));
        }
        if (halt) {
            runtime.picks.restore({0, 0});
            runtime.loops.clear();
            runtime.touch = nullptr;
            runtime.cursor = 0;
        }
    }

    void chooseSheet() {
        const auto index = indexOfName(project.sheets, project.layouts[runtime.layoutIndex]->eventSheet);
        runtime.sheet = index ? &program.sheets[*index] : nullptr;
        for (const auto& simulation : runtime.simulations)
            simulation->listenFor(index ? runtime.sheet->interests : std::vector<Interest>());
    }

    void startLayout(size_t index) {
        runtime.layoutIndex = index;
        runtime.requestedLayout.reset();
        runtime.clock.firstFrameOfLayout = runtime.clock.frame;
        runtime.simulations.clear();
        for (const KindDescriptor& kind : catalogue.kinds)
            if (codeOf(kind).simulate)
                runtime.simulations.push_back(codeOf(kind).simulate(runtime.world, project));
        chooseSheet();
        const auto placed = runtime.world.load(*project.layouts[index]);
        for (const std::optional<InstanceKey>& key : placed) {
            if (const auto row = key ? runtime.world.table(key->type).rowOf(key->uid) : std::nullopt) {
                runtime.fire(cause::kCreated, key->type, *row);
                runtime.world.settle();
            }
        }
        runtime.fire(cause::kLayoutStarted);
    }

    void react(const ButtonChange& change) {
        std::set<Button>& held = runtime.input.held;
        const bool isNews = change.isDown ? held.insert(change.button).second : held.erase(change.button) > 0;
        runtime.input.lastButton = change.button;
        if (isNews)
            runtime.fire(change.isDown ? cause::kPressed : cause::kReleased);
    }

    void react(const PointerMove& move) {
        if (isFinite(move.position))
            runtime.input.pointer = move.position;
    }

    void react(const WheelTurn& turn) {
        runtime.input.lastWheelTurn = turn.notches;
        runtime.fire(cause::kWheelTurned);
    }

    void playFrame(double realSeconds) {
        GameClock& clock = runtime.clock;
        clock.dt = project.stepping == Stepping::Fixed ? kFixedFrameSeconds
                                                       : std::max(0.0, std::min(realSeconds, kLongestVariableFrame));
        clock.time += clock.dt;

        for (const auto& simulation : runtime.simulations)
            simulation->update(runtime);

        for (const auto& simulation : runtime.simulations)
            simulation->react(runtime);
        for (const InputEvent& event : waitingInput)
            std::visit([this](const auto& each) { react(each); }, event);
        waitingInput.clear();
        runtime.runSheet();

        ++clock.frame;
        if (const auto next = runtime.requestedLayout) {
            runtime.fire(cause::kLayoutEnded);
            startLayout(*next);
        }
    }

    Project project;
    const Catalogue& catalogue;
    Symbols symbols;
    Runtime runtime;
    Program program;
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

DrawList Game::draw(Overlay overlay) const {
    Runtime& runtime = parts_->runtime;
    DrawList list = drawWorld(runtime.world, {.withBodies = overlay == Overlay::Physics});
    if (overlay == Overlay::Physics)
        for (const auto& simulation : runtime.simulations)
            simulation->drawMarks(runtime.world, list);
    return list;
}

std::uint64_t Game::frameCount() const {
    return static_cast<std::uint64_t>(parts_->runtime.clock.frame);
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
        value = compiled.number ? Data(compiled.number->value(runtime)) : Data(compiled.text->value(runtime));
    } catch (const GameHalt& stop) {
        value = fail(Error{.cause = stop.cause});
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
