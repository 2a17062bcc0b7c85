#include "engine/playback/test_runner.h"

#include "base/json.h"
#include "base/number_text.h"
#include "engine/playback/replays.h"
#include "model/project_store.h"

namespace topple {
namespace {

bool meets(const Data& actual, const Expectation& expectation) {
    if (expectation.equals.isNull())
        return actual.number() < 0 || actual.number() > 0;
    if (actual.isText() || expectation.equals.isText())
        return actual == expectation.equals;
    return std::abs(actual.number() - expectation.equals.number()) <= expectation.within;
}

std::optional<Message> faultIn(const Expectation& expectation, Game& game) {
    const Result<Data> actual = game.evaluate(expectation.expression);
    if (!actual)
        return Message(TR("Files", "{0}: {1}"), expectation.expression, actual.error().cause);
    if (meets(*actual, expectation))
        return std::nullopt;
    std::string expected = expectation.equals.isNull() ? "true" : jsonLine(expectation.equals);
    if (expectation.within != Expectation().within)
        expected += " ± " + numberText(expectation.within);
    return Message(TR("Tests", "{0}: expected {1}, actual {2}"), expectation.expression, expected,
                   actual->isText() ? jsonLine(*actual) : numberText(actual->number()));
}

} // namespace

Result<Project> projectOfTest(const GameTest& test, const Path& testFile, const Catalogue& catalogue) {
    if (test.project.isText())
        return ProjectStore(testFile.parent_path() / test.project.text(), catalogue).load();
    if (!test.project.isNull())
        return loadEmbeddedProject({test.project, "project"}, testFile, catalogue);
    std::error_code ignored;
    for (Path folder = std::filesystem::absolute(testFile, ignored).lexically_normal(); folder.has_relative_path();) {
        folder = folder.parent_path();
        if (std::filesystem::exists(folder / kProjectFileName, ignored))
            return ProjectStore(folder, catalogue).load();
    }
    return fail({.cause = TR("Tests", "The test names no “project”, and is not inside a project's folder."),
                 .file = testFile.string()});
}

Result<GameTest> loadGameTest(const Path& file) {
    Result<GameTest> test = loadJson(file).and_then(readGameTest);
    if (!test)
        test.error().file = file.string();
    return test;
}

std::vector<TestFault> runGameTest(const GameTest& test, const Project& project, const Catalogue& catalogue,
                                   const ProgressCheck& goesOn) {
    std::vector<TestFault> faults;
    for (const Problem& problem : checkProject(project, catalogue))
        if (problem.breaksPlay)
            faults.push_back({{TR("Files", "{0}: {1}"), problem.where, problem.cause}});
    if (!faults.empty())
        return faults;
    std::vector<PlacedExpectation> expectations;
    Result<Playthrough> play = recordingOf(test, project, &expectations).and_then([&](Recording recording) {
        return Playthrough::open(std::move(recording), catalogue);
    });
    if (!play)
        return {{play.error().message()}};

    const RecordingPoint end = play->recording().playheadAt(play->recording().length);
    const auto reaches = [&](RecordingPoint target) {
        play->seek(target, [&](double /*done*/) {
            return !goesOn || goesOn(static_cast<double>(play->frame()) / static_cast<double>(end.frame));
        });
        return play->playhead() == target && play->game().halt() == nullptr;
    };
    for (const auto& [at, step] : expectations) {
        if (!reaches(at))
            break;
        if (auto fault = faultIn(std::get<Expectation>(test.steps[step]), play->game()))
            faults.push_back({{TR("Tests", "step {0}, frame {1}: {2}"), std::to_string(step + 1),
                               std::to_string(at.frame), std::move(*fault)},
                              at.frame});
    }
    if (!reaches(end)) {
        const GameNotice* halt = play->game().halt();
        faults.push_back({halt != nullptr ? halt->message : TR("Engine", "The game was stopped."), play->frame()});
    }
    if (const std::optional<Playthrough::Refusal>& refusal = play->refusal())
        faults.push_back({refusal->message(), refusal->frame});
    if (const std::optional<std::uint64_t> frame = play->departure())
        faults.push_back({departureMessage(*frame, test.recordedWith), frame});
    return faults;
}

} // namespace topple
