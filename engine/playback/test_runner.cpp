#include "engine/playback/test_runner.h"

#include "base/json.h"
#include "base/number_text.h"
#include "engine/devices/stored_values.h"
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

std::vector<Message> playTestSteps(Game& game, const std::vector<TestStep>& steps) {
    std::vector<Message> faults;
    for (size_t index = 0; index < steps.size() && game.halt() == nullptr; ++index) {
        if (const auto* input = std::get_if<InputEvent>(&steps[index])) {
            game.input(*input);
        } else if (const auto* frames = std::get_if<PlayFrames>(&steps[index])) {
            for (int frame = 0; frame < frames->count && game.halt() == nullptr; ++frame)
                game.step(frames->seconds);
        } else if (auto fault = faultIn(std::get<Expectation>(steps[index]), game)) {
            faults.emplace_back(TR("Tests", "step {0}, frame {1}: {2}"), std::to_string(index + 1),
                                std::to_string(game.frameCount()), std::move(*fault));
        }
    }
    if (game.halt() != nullptr)
        faults.push_back(game.halt()->message);
    return faults;
}

std::vector<Message> runGameTest(const GameTest& test, const Project& project, const Catalogue& catalogue) {
    std::vector<Message> errors;
    for (const Problem& problem : checkProject(project, catalogue))
        if (problem.breaksPlay)
            errors.emplace_back(TR("Files", "{0}: {1}"), problem.where, problem.cause);
    if (!errors.empty())
        return errors;
    Result<Game> game = Game::start(project, catalogue,
                                    {.layout = test.layout, .seed = test.seed, .stored = storedTextsOf(test.stored)});
    return game ? playTestSteps(*game, test.steps) : std::vector{game.error().message()};
}

} // namespace topple
