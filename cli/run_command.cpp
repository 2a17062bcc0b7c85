#include "base/hash.h"
#include "base/json.h"
#include "base/number_text.h"
#include "cli/pictures.h"
#include "cli/report.h"
#include "engine/catalogue.h"
#include "engine/playback/replays.h"
#include "engine/playback/test_runner.h"
#include "player/storage/game_storage.h"

#include <chrono>
#include <iostream>

namespace topple {
namespace {

class FrameTimes {
public:
    void step(Playthrough& play) {
        const auto start = std::chrono::steady_clock::now();
        play.step();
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

void printWarnings(Game& game, GameStorage* storage) {
    for (const GameNotice& warning : game.takeWarnings())
        std::cerr << "warning: " << warning.message.english() << '\n';
    if (storage != nullptr)
        for (const Message& warning : storage->takeWarnings())
            std::cerr << "warning: " << warning.english() << '\n';
}

// The replay's input, and then none. Its expectations are for `topple-cli test`.
FrameTimes playFrames(Playthrough& play, std::optional<int> frames, GameStorage* storage) {
    const std::uint64_t last = frames ? static_cast<std::uint64_t>(*frames) : play.recording().length;
    FrameTimes times;
    play.begin();
    // Every frame of a replay is checked, even if the game now quits sooner than it did.
    const auto hasQuit = [&] {
        return carryOutRequests(play.game(), storage) && play.frame() + 1 >= play.recording().hashes.size();
    };
    while (!hasQuit() && play.frame() < last && play.game().halt() == nullptr)
        times.step(play);
    // What was changed after the last frame.
    if (!play.isInPast())
        play.catchUp();
    return times;
}

Result<Playthrough> playthroughFor(const RunRequest& request, const GameTest& replay, const Project& project,
                                   GameStorage* storage) {
    Result<Recording> recording = recordingOf(replay, project);
    if (!recording) {
        recording.error().file = request.replay;
        return fail(recording.error());
    }
    GameOptions& options = recording->options;
    options.layout = request.layout.empty() ? options.layout : request.layout;
    options.seed = request.seed.value_or(options.seed);
    // What the replay says was stored comes before what the file holds.
    if (storage != nullptr)
        options.stored.merge(storage->texts());
    return Playthrough::open(std::move(*recording), builtInCatalogue());
}

// False if there are any.
bool printErrors(Playthrough& play, const GameTest& replay) {
    std::vector<Message> errors;
    if (const GameNotice* halt = play.game().halt())
        errors.push_back(halt->message);
    if (const std::optional<Playthrough::Refusal>& refusal = play.refusal())
        errors.push_back(refusal->message());
    if (const std::optional<std::uint64_t> frame = play.departure())
        errors.push_back(departureMessage(*frame, replay.recordedWith));
    for (const Message& error : errors)
        std::cerr << "error: " << error.english() << '\n';
    return errors.empty();
}

void printResult(Playthrough& play, FrameTimes& times, bool asJson) {
    const Game& game = play.game();
    if (!asJson) {
        std::cout << "Played " << game.frameCount() << " frames at " << roundedNumberText(times.median(), 4)
                  << " ms each. State hash: " << hexText(game.hash()) << '\n';
        return;
    }
    Fields result{{"frames", static_cast<double>(game.frameCount())},
                  {"hash", hexText(game.hash())},
                  {"msPerFrame", Fields{{"median", times.median()}, {"mean", times.mean()}}}};
    if (const std::optional<std::uint64_t> frame = play.departure())
        result.append("differsFromFrame", static_cast<double>(*frame));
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
    if (!replay->hashes.empty() && !request.storage.empty())
        return refuse(
            {.cause = std::string("A replay brings its own stored data, so --storage cannot be used with it.")});
    if (!isPlayable(*project, store))
        return refuse({.cause = std::string("The project has errors, so it was not played.")});
    const auto storage = request.storage.empty() ? nullptr : std::make_unique<GameStorage>(request.storage);
    Result<Playthrough> play = playthroughFor(request, *replay, *project, storage.get());
    if (!play)
        return refuse(play.error());

    FrameTimes times = playFrames(*play, request.frames, storage.get());
    Game& game = play->game();
    if (storage)
        storage->flush();
    printWarnings(game, storage.get());
    const bool isFine = printErrors(*play, *replay);
    if (!request.screenshot.empty())
        if (const Status saved = saveScreenshot(game.draw(), game.project().files, request.screenshot); !saved)
            return refuse(saved.error());
    printResult(*play, times, request.printsJson);
    return isFine ? ExitStatus::Fine : ExitStatus::Failed;
}

} // namespace topple
