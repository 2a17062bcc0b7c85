#include "base/hash.h"
#include "base/json.h"
#include "base/number_text.h"
#include "cli/pictures.h"
#include "cli/report.h"
#include "engine/catalogue.h"
#include "engine/devices/stored_values.h"
#include "engine/playback/test_runner.h"
#include "player/storage/game_storage.h"

#include <chrono>
#include <iostream>
#include <limits>

namespace topple {
namespace {

class FrameTimes {
public:
    void play(Game& game, double realSeconds) {
        const auto start = std::chrono::steady_clock::now();
        game.step(realSeconds);
        const double ms = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
        total_ += ms;
        if (count_++ < kMostSamples)
            samples_.push_back(ms);
    }

    double mean() const { return count_ > 0 ? total_ / static_cast<double>(count_) : 0; }

    double median() {
        std::sort(samples_.begin(), samples_.end());
        return samples_.empty() ? 0 : samples_[samples_.size() / 2];
    }

private:
    static constexpr size_t kMostSamples = 1'000'000;

    std::vector<double> samples_;
    double total_ = 0;
    size_t count_ = 0;
};

// Nothing is heard or shown here. True if the game wants to quit.
bool carryOutRequests(Game& game, GameStorage* storage) {
    bool wantsToQuit = false;
    for (const HostRequest& request : game.takeRequests()) {
        if (const auto* change = std::get_if<StorageChange>(&request); change != nullptr && storage != nullptr)
            storage->apply(*change);
        wantsToQuit = wantsToQuit || std::holds_alternative<QuitRequest>(request);
    }
    return wantsToQuit;
}

// What the replay says was stored comes before what the file holds.
StoredTexts storedAtStart(const GameTest& replay, GameStorage* storage) {
    StoredTexts stored = storedTextsOf(replay.stored);
    if (storage != nullptr)
        stored.merge(storage->texts());
    return stored;
}

void printWarnings(Game& game, GameStorage* storage) {
    for (const GameNotice& warning : game.takeWarnings())
        std::cerr << "warning: " << warning.message.english() << '\n';
    if (storage != nullptr)
        for (const Message& warning : storage->takeWarnings())
            std::cerr << "warning: " << warning.english() << '\n';
}

// The replay's input, and then none. Its expectations are for `topple-cli test`.
FrameTimes playFrames(Game& game, const std::vector<TestStep>& replay, std::optional<int> frames,
                      GameStorage* storage) {
    FrameTimes times;
    bool hasQuit = carryOutRequests(game, storage);
    const auto playMore = [&](int count, double realSeconds) {
        const auto last = static_cast<std::uint64_t>(frames.value_or(std::numeric_limits<int>::max()));
        for (; count > 0 && game.frameCount() < last && game.halt() == nullptr && !hasQuit; --count) {
            times.play(game, realSeconds);
            hasQuit = carryOutRequests(game, storage);
        }
    };
    for (const TestStep& step : replay) {
        if (const auto* input = std::get_if<InputEvent>(&step))
            game.input(*input);
        else if (const auto* played = std::get_if<PlayFrames>(&step))
            playMore(played->count, played->seconds);
    }
    playMore(frames.value_or(0), kFixedFrameSeconds);
    return times;
}

void printResult(const Game& game, FrameTimes& times, bool asJson) {
    if (!asJson) {
        std::cout << "Played " << game.frameCount() << " frames at " << roundedNumberText(times.median(), 4)
                  << " ms each. State hash: " << hexText(game.hash()) << '\n';
        return;
    }
    Fields result{{"frames", static_cast<double>(game.frameCount())},
                  {"hash", hexText(game.hash())},
                  {"msPerFrame", Fields{{"median", times.median()}, {"mean", times.mean()}}}};
    result.appendAll(game.report());
    std::cout << jsonDocument(std::move(result), {.oneLinePerItem = {"instances"}});
}

bool isPlayable(const Project& project, const ProjectStore& store) {
    bool isWhole = true;
    for (const Problem& problem : checkProject(project, builtInCatalogue())) {
        std::cerr << problemLine(problem, store) << '\n';
        isWhole = isWhole && !problem.breaksPlay;
    }
    return isWhole;
}

} // namespace

ExitStatus runCommand(const RunRequest& request) {
    if (!request.frames && request.replay.empty())
        return refuse({.cause = std::string("run needs --frames N, or a --replay that says how long to play.")});
    ProjectStore store(request.project, builtInCatalogue());
    const Result<Project> project = store.load();
    if (!project)
        return refuse(project.error());
    const Result<GameTest> replay = request.replay.empty() ? GameTest() : loadGameTest(request.replay);
    if (!replay)
        return refuse(replay.error());
    if (!isPlayable(*project, store))
        return refuse({.cause = std::string("The project has errors, so it was not played.")});
    const auto storage = request.storage.empty() ? nullptr : std::make_unique<GameStorage>(request.storage);
    Result<Game> game = Game::start(*project, builtInCatalogue(),
                                    {.layout = request.layout.empty() ? replay->layout : request.layout,
                                     .seed = request.seed.value_or(replay->seed),
                                     .stored = storedAtStart(*replay, storage.get())});
    if (!game)
        return refuse(game.error());

    FrameTimes times = playFrames(*game, replay->steps, request.frames, storage.get());
    if (storage)
        storage->flush();
    printWarnings(*game, storage.get());
    if (game->halt() != nullptr)
        std::cerr << "error: " << game->halt()->message.english() << '\n';
    if (!request.screenshot.empty())
        if (const Status saved = saveScreenshot(game->draw(), project->files, request.screenshot); !saved)
            return refuse(saved.error());
    printResult(*game, times, request.printsJson);
    return game->halt() != nullptr ? ExitStatus::Failed : ExitStatus::Fine;
}

} // namespace topple
