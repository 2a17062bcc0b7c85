#include "engine/game.h"

#include "engine/devices/snapshots.h"
#include "engine/live/checkpoint.h"
#include "engine/live/live_edit.h"
#include "engine/live/peeks.h"
#include "engine/live/tweaks.h"
#include "engine/playback/state_report.h"
#include "engine/world/drawing.h"

namespace topple {

struct Game::Parts {
    std::unique_ptr<FrameLoop> loop;
    size_t firstLayout = 0;
    StopCounter stops;
    Status scheduledTweaks;
    Peeks peeks;
};

Result<Game> Game::start(const Project& project, const Catalogue& catalogue, const GameOptions& options) {
    Result<Game> game = prepare(project, catalogue, options);
    if (game)
        game->begin();
    return game;
}

Result<Game> Game::prepare(const Project& project, const Catalogue& catalogue, const GameOptions& options) {
    if (project.layouts.empty())
        return fail(TR("Checker", "The project has no layout to play."));
    const auto first =
        indexOfName(project.layouts, options.layout.empty() ? startingLayout(project)->name : options.layout);
    if (!first)
        return fail(Error{.cause = withSuggestion({TR("Checker", "There is no layout “{0}”."), options.layout},
                                                  options.layout, namesOf(project.layouts))});
    return Game(std::make_unique<Parts>(Parts{std::make_unique<FrameLoop>(project, catalogue, options), *first}));
}

Game Game::prepare(const GameCheckpoint& checkpoint, const Catalogue& catalogue, const GameOptions& options) {
    auto loop = std::make_unique<FrameLoop>(checkpoint.project, catalogue, options);
    resumeFrom(checkpoint, *loop);
    return Game(std::make_unique<Parts>(Parts{std::move(loop), checkpoint.nextLayout}));
}

void Game::begin() {
    FrameLoop& loop = *parts_->loop;
    parts_->scheduledTweaks = parts_->stops.play(loop, [&] {
        loop.compile();
        loop.startLayout(parts_->firstLayout);
    });
}

Game::Game(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Game::Game(Game&&) noexcept = default;

Game& Game::operator=(Game&&) noexcept = default;

Game::~Game() = default;

void Game::input(const InputEvent& event) {
    if (halt() == nullptr)
        parts_->loop->waitingInput.push_back(event);
}

void Game::step(double realSeconds) {
    FrameLoop& loop = *parts_->loop;
    parts_->scheduledTweaks = parts_->stops.play(loop, [&] { loop.playFrame(realSeconds); });
}

const GameNotice* Game::halt() const {
    return parts_->loop->halt ? &*parts_->loop->halt : nullptr;
}

std::vector<GameNotice> Game::takeWarnings() {
    return parts_->loop->runtime.notices.take();
}

std::vector<HostRequest> Game::takeRequests() {
    return parts_->loop->runtime.host.takeRequests();
}

DrawList Game::draw(Overlay overlay) const {
    Runtime& runtime = parts_->loop->runtime;
    DrawList list = drawWorld(runtime.world, {.withBodies = overlay == Overlay::Physics});
    addSnapshots(runtime, list);
    if (overlay == Overlay::Physics)
        for (const auto& simulation : runtime.simulations)
            simulation->drawMarks(runtime.world, list);
    return list;
}

std::uint64_t Game::frameCount() const {
    return parts_->loop->framesPlayed;
}

Result<Data> Game::evaluate(std::string_view expression) {
    return evaluateIn(*parts_->loop, expression);
}

std::uint64_t Game::hash() const {
    return hashOfState(parts_->loop->runtime);
}

std::uint64_t Game::laneRuns() const {
    return parts_->loop->runtime.laneRuns;
}

Fields Game::report() const {
    return reportOfState(parts_->loop->runtime, parts_->loop->symbols);
}

Status Game::edit(const Project& edited) {
    parts_->peeks.forget();
    return applyLiveEdit(parts_->loop, edited);
}

Status Game::tweak(const Tweak& tweak) {
    FrameLoop& loop = *parts_->loop;
    if (tweak.atStop != currentStop()) {
        parts_->stops.schedule(tweak);
        return {};
    }
    if (tweak.atStop > 0)
        return runTweak(loop, tweak);
    if (loop.halt)
        return fail(TR("Engine", "The game was stopped."));
    Status status;
    loop.guarded([&] {
        status = runTweak(loop, tweak);
        loop.runtime.world.settle();
    });
    return status;
}

const Status& Game::scheduledTweaks() const {
    return parts_->scheduledTweaks;
}

const StoredTexts& Game::stored() const {
    return parts_->loop->runtime.host.stored();
}

void Game::observe(EventObserver* observer) {
    parts_->stops.setObserver(observer);
}

size_t Game::currentStop() const {
    return parts_->stops.count();
}

Result<Data> Game::peek(const std::string& expression, const PeekPlace& place) {
    return parts_->peeks.read(*parts_->loop, expression, place);
}

void Game::keepCheckpoints() {
    parts_->loop->keepsCheckpoints = true;
}

std::shared_ptr<const GameCheckpoint> Game::takeCheckpoint() {
    return std::exchange(parts_->loop->checkpoint, nullptr);
}

void Game::greetHost() {
    Runtime& runtime = parts_->loop->runtime;
    for (const auto& [spec, service] : runtime.services)
        service->greetHost(runtime);
}

const Project& Game::project() const {
    return parts_->loop->project();
}

const Symbols& Game::symbols() const {
    return parts_->loop->symbols;
}

World& Game::world() {
    return parts_->loop->runtime.world;
}

size_t Game::layoutsEntered() const {
    return parts_->loop->layoutsEntered;
}

} // namespace topple
