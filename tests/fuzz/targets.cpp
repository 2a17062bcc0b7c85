#include "tests/fuzz/targets.h"

#include "base/hash.h"
#include "base/json.h"
#include "engine/catalogue.h"
#include "engine/playback/replays.h"
#include "eventsheets/completion.h"
#include "importer/construct_import.h"
#include "model/project_files.h"
#include "tests/fuzz/samples.h"
#include "tests/support/projects.h"
#include "tests/support/temp_folder.h"

#include <fstream>

namespace topple {
namespace {

constexpr int kFramesTried = 3;

void requireThat(bool holds, const char* promise) {
    if (!holds)
        throw std::logic_error(promise);
}

void playBriefly(Game& game) {
    for (int frame = 0; frame < kFramesTried; ++frame)
        game.step();
    game.draw(Game::Overlay::Physics);
    game.report();
    game.hash();
}

void requireThatItReopens(const Project& project) {
    const ProjectFiles saved = filesOfProject(project, builtInCatalogue());
    const Project reopened = valueOf(projectOfFiles(saved, OnDamage::StandIn));
    requireThat(filesOfProject(reopened, builtInCatalogue()) == saved, "Saving again changed the project.");
}

bool tryExpression(std::string_view input, StopFlag /*stop*/) {
    static Game game = valueOf(Game::start(projectWithEverything(), builtInCatalogue()));
    const Scope scope{&game.symbols()};
    for (const size_t cursor : {input.size() / 2, input.size()}) {
        completionsAt(input, cursor, scope);
        callAt(input, cursor, scope);
    }
    return game.peek(std::string(input)).has_value();
}

bool tryProject(std::string_view input, StopFlag stop) {
    ProjectFiles files;
    for (const auto& [path, bytes] : filesInBundle(parseJson(input).value_or(Data())))
        files.emplace(path, bytes);
    files.emplace("", std::string(input));
    const Result<Project> project = projectOfFiles(files, OnDamage::StandIn);
    if (!project)
        return false;
    checkProject(*project, builtInCatalogue());
    requireThatItReopens(*project);
    if (Result<Game> game = Game::start(*project, builtInCatalogue(), {.stopRequested = stop}))
        playBriefly(*game);
    return true;
}

bool tryTest(std::string_view input, StopFlag stop) {
    static const Project plain = projectFrom({R"({"name": "A"})", {}, {}, R"("N": 1, "M": 2)"});
    const Result<GameTest> test = parseJson(input).and_then(readGameTest);
    if (!test)
        return false;
    const std::string written = gameTestText(*test);
    requireThat(gameTestText(valueOf(parseJson(written).and_then(readGameTest))) == written,
                "Writing again changed the test.");
    Result<Playthrough> play =
        recordingOf(*test, readProject({test->project, {}}).value_or(plain)).and_then([&](Recording recording) {
            return Playthrough::open(std::move(recording), builtInCatalogue(), stop);
        });
    if (!play)
        return false;
    play->seek(play->recording().playheadAt(std::min<std::uint64_t>(play->recording().length, 10ULL * kFramesTried)));
    for (const TestStep& step : test->steps)
        if (const auto* expectation = std::get_if<Expectation>(&step))
            std::ignore = play->game().evaluate(expectation->expression);
    return true;
}

// The checksum is made to fit, or nothing would get past it.
bool trySavedGame(std::string_view input, StopFlag stop) {
    const std::string save =
        R"({"checksum": ")" + hexText(Hasher().addText(input).value()) + R"(", "game": )" + std::string(input) + "}";
    Game game = valueOf(Game::start(projectWithEverything(), builtInCatalogue(),
                                    {.stopRequested = stop, .stored = {{"save/save", save}}}));
    game.input(ButtonChange{buttonNamed("L").value()});
    game.step();
    if (game.layoutsEntered() < 2)
        return false;
    playBriefly(game);
    return true;
}

bool tryImport(std::string_view input, StopFlag /*stop*/) {
    const TempFolder folder;
    const Result<Data> bundle = parseJson(input);
    for (const auto& [path, bytes] :
         bundle ? filesInBundle(*bundle) : std::map<std::string, std::string>{{"game.c3p", std::string(input)}}) {
        std::error_code ignored;
        std::filesystem::create_directories((folder.path() / path).parent_path(), ignored);
        std::ofstream(folder.path() / path, std::ios::binary) << bytes;
    }
    const Result<ImportedProject> imported = importConstruct(folder.path(), builtInCatalogue());
    if (imported)
        valueOf(projectOfFiles(filesOfProject(imported->project, builtInCatalogue())));
    return imported.has_value();
}

} // namespace

const std::vector<FuzzTarget>& fuzzTargets() {
    static const std::vector<FuzzTarget> targets{{"expression", tryExpression, sampleExpressions},
                                                 {"project", tryProject, sampleProjects},
                                                 {"test", tryTest, sampleTests},
                                                 {"save", trySavedGame, sampleSavedGames},
                                                 {"import", tryImport, sampleImports}};
    return targets;
}

} // namespace topple
