#include "engine/playback/replays.h"

#include "base/hash.h"
#include "base/version.h"
#include "engine/devices/stored_values.h"
#include "engine/estimated_text.h"
#include "model/project_versions.h"

namespace topple {
namespace {

using TextSizes = std::map<std::uint64_t, Vec2>;

// Replays hold it, so it must not change.
std::uint64_t questionAbout(const TextBlock& text, double width) {
    Hasher hasher;
    hasher.addText(text.text).addText(text.font).addNumber(text.fontSize).addNumber(text.lineSpacing).addNumber(width);
    return hasher.addBits(text.isBold ? 1 : 0)
        .addBits(text.isItalic ? 1 : 0)
        .addBits(static_cast<unsigned>(text.wrap))
        .value();
}

std::vector<TestStep> stepsOf(const Recording& recording, std::vector<Project>& versions) {
    std::vector<TestStep> steps;
    std::uint64_t frame = 0;
    double seconds = kFixedFrameSeconds;
    const auto playTo = [&](std::uint64_t next) {
        if (next > frame)
            steps.emplace_back(PlayFrames{static_cast<int>(next - frame), seconds});
        frame = next;
    };
    for (const Happening& happening : recording.happenings) {
        playTo(happening.frame);
        if (const auto* event = std::get_if<InputEvent>(&happening.what)) {
            steps.emplace_back(*event);
        } else if (const auto* time = std::get_if<FrameTime>(&happening.what)) {
            seconds = time->seconds;
        } else if (const auto* tweak = std::get_if<Shared<Tweak>>(&happening.what)) {
            steps.emplace_back(**tweak);
        } else {
            steps.emplace_back(ChangeOfVersion{versions.size()});
            versions.push_back(*std::get<Shared<Project>>(happening.what));
        }
    }
    playTo(recording.length);
    return steps;
}

GameTest headOf(const Recording& recording) {
    const GameOptions& options = recording.options;
    return {.layout = options.layout,
            .seed = options.seed,
            .storage = options.stored,
            .isPreview = options.isPreview,
            .tweaksAtStart = recording.tweaksAtStart};
}

// From the start, noting in `sizes` each text that is measured.
Result<Playthrough> playedThrough(Recording recording, TextSizes& sizes, const Catalogue& catalogue,
                                  const ProgressCheck& goesOn, const std::function<void(Game&)>& afterFrame) {
    if (recording.options.measureText)
        recording.options.measureText = [&sizes, measure = recording.options.measureText](const TextBlock& text,
                                                                                          double width) {
            return sizes[questionAbout(text, width)] = measure(text, width);
        };
    recording.shortcuts.clear();
    const auto length = static_cast<double>(recording.length);
    Result<Playthrough> play = Playthrough::open(std::move(recording), catalogue);
    if (!play)
        return play;
    play->begin();
    for (afterFrame(play->game()); play->isInPast() && play->game().halt() == nullptr; afterFrame(play->game())) {
        if (goesOn && !goesOn(static_cast<double>(play->frame()) / length))
            return fail(TR("Engine", "The game was stopped."));
        play->seek({play->frame() + 1});
    }
    return play;
}

void endAt(Recording& recording, std::uint64_t frame) {
    recording.length = frame;
    std::erase_if(recording.happenings, [frame](const Happening& each) { return each.frame > frame; });
}

Expectation expectationOf(const std::string& expression, const Data& value) {
    constexpr double kThousandths = 1000;
    if (value.isText() || value.number() == std::round(value.number()))
        return {expression, value};
    return {expression, std::round(value.number() * kThousandths) / kThousandths, 1 / kThousandths};
}

} // namespace

GameOptions optionsOf(const GameTest& test) {
    GameOptions options{
        .layout = test.layout, .seed = test.seed, .stored = storedTextsOf(test.stored), .isPreview = test.isPreview};
    options.stored.insert(test.storage.begin(), test.storage.end());
    if (!test.textSizes.empty())
        options.measureText = [sizes = Shared(test.textSizes)](const TextBlock& text, double width) {
            const auto known = sizes->find(questionAbout(text, width));
            return known != sizes->end() ? known->second : estimatedSize(text, width);
        };
    return options;
}

Result<Recording> recordingOf(const GameTest& test, const Project& project,
                              std::vector<PlacedExpectation>* expectations) {
    const Result<std::vector<Project>> read = readVersions({test.versions, "versions"}, project);
    if (!read)
        return fail(read.error());
    std::vector<Shared<Project>> versions(read->begin(), read->end());
    versions.emplace_back(project);
    Recording recording{*versions.front(), optionsOf(test), test.tweaksAtStart};
    recording.hashes = test.hashes;
    double seconds = kFixedFrameSeconds;
    for (const TestStep& step : test.steps) {
        const auto add = [&](auto what) { recording.happenings.push_back({recording.length, std::move(what)}); };
        if (const auto* event = std::get_if<InputEvent>(&step)) {
            add(*event);
        } else if (const auto* frames = std::get_if<PlayFrames>(&step)) {
            if (std::exchange(seconds, frames->seconds) != frames->seconds)
                add(FrameTime{seconds});
            recording.length += static_cast<std::uint64_t>(frames->count);
        } else if (const auto* tweak = std::get_if<Tweak>(&step)) {
            add(Shared(*tweak));
        } else if (const auto* change = std::get_if<ChangeOfVersion>(&step)) {
            if (change->version >= versions.size())
                return fail(TR("Tests", "The replay is damaged: it has no version {0} of the project."),
                            std::to_string(change->version));
            add(versions[change->version]);
        } else if (expectations != nullptr) {
            expectations->push_back(
                {{recording.length, recording.happenings.size()}, static_cast<size_t>(&step - test.steps.data())});
        }
    }
    return recording;
}

Result<GameTest> replayOf(Recording recording, const Project& project, const Catalogue& catalogue,
                          const ProgressCheck& goesOn) {
    GameTest replay = headOf(recording);
    replay.recordedWith = programVersion();
    const Result<Playthrough> play = playedThrough(recording, replay.textSizes, catalogue, goesOn,
                                                   [&](Game& game) { replay.hashes.push_back(shortHashOf(game)); });
    if (!play)
        return fail(play.error());
    endAt(recording, play->frame());
    std::vector<Project> versions{recording.project};
    replay.steps = stepsOf(recording, versions);
    if (areSameGame(versions.back(), project))
        versions.pop_back();
    return versionsData(versions, project, catalogue).map([&](Data data) {
        replay.versions = std::move(data);
        return std::move(replay);
    });
}

Result<GameTest> gameTestOf(Recording recording, RecordingPoint end, const std::vector<std::string>& expressions,
                            const Project& project, const Catalogue& catalogue, const ProgressCheck& goesOn) {
    if (const Layout* first = findNamed(recording.project.layouts, recording.options.layout))
        if (const Layout* renamed = findById(project.layouts, first->id))
            recording.options.layout = renamed->name;
    recording.project = project;
    recording.length = end.frame;
    recording.happenings.resize(end.happening);
    std::erase_if(recording.happenings,
                  [](const Happening& each) { return std::holds_alternative<Shared<Project>>(each.what); });

    GameTest test = headOf(recording);
    std::vector<Project> noVersions;
    test.steps = stepsOf(recording, noVersions);
    Result<Playthrough> play = playedThrough(std::move(recording), test.textSizes, catalogue, goesOn, [](Game&) {});
    if (!play)
        return fail(play.error());
    play->catchUp();
    if (const GameNotice* halt = play->game().halt())
        return fail(Error{.cause = halt->message});
    if (const std::optional<Playthrough::Refusal>& refusal = play->refusal())
        return fail(Error{.cause = refusal->message()});
    for (const std::string& expression : expressions) {
        const Result<Data> value = play->game().peek(expression);
        if (!value)
            return fail(TR("Files", "{0}: {1}"), expression, value.error().cause);
        if (!std::isfinite(value->number()))
            return fail(TR("Tests", "{0} is not a finite number, so it cannot be expected."), expression);
        test.steps.emplace_back(expectationOf(expression, *value));
    }
    return test;
}

Message departureMessage(std::uint64_t frame, const std::string& recordedWith) {
    if (!recordedWith.empty() && recordedWith != programVersion())
        return {
            TR("Tests",
               "The game differs from the replay from frame {0} on. That was recorded with another version of Topple, {1}."),
            std::to_string(frame), recordedWith};
    return {
        TR("Tests",
           "The game differs from the replay from frame {0} on. The project has changed since, or the replay is damaged."),
        std::to_string(frame)};
}

} // namespace topple
