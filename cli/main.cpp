#include "base/version.h"
#include "cli/commands.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace topple {
namespace {

ExitStatus dispatch(int argc, char** argv) {
    CLI::App app("Tests, checks, plays, imports and exports Topple projects with no display.", "topple-cli");
    app.footer("Exit status: 0 fine, 1 a test or check failed, 2 unusable arguments or input.");
    app.require_subcommand(0, 1);
    const auto addCommand = [&](const char* name, const char* description) {
        CLI::App* command = app.add_subcommand(name, description);
        command->set_version_flag("--version", std::string("topple-cli ") + programVersion());
        return command;
    };
    app.set_version_flag("--version", std::string("topple-cli ") + programVersion());

    std::vector<std::string> testPaths;
    RunRequest request;
    CLI::App* test = addCommand("test", "Run game tests");
    CLI::App* check = addCommand("check", "List a project's errors and warnings");
    CLI::App* run = addCommand("run", "Play a project as fast as possible");
    CLI::App* format = addCommand("format", "Load a project and save it as the editor would");
    test->add_option("PATH", testPaths, "A .test.json file, or a folder to search at any depth")->required();
    for (CLI::App* command : {check, run, format})
        command->add_option("PROJECT", request.project, "A project's folder or file")->required();
    run->add_option("--frames", request.frames, "How many frames to play")
        ->type_name("N")
        ->check(CLI::Range(0, 1'000'000'000).description(""));
    run->add_option("--layout", request.layout, "The layout to start in")->type_name("NAME");
    run->add_option("--seed", request.seed, "The seed for random numbers (default 0)")
        ->type_name("N")
        ->check(CLI::Range(0.0, 0x1p53).description(""));
    run->add_option("--replay", request.replay, "Take the input from a replay or a game test")->type_name("FILE");
    run->add_option("--screenshot", request.screenshot, "Save a picture of the last frame")->type_name("FILE.png");
    run->add_option("--storage", request.storage, "Keep the stored values and saved games in this file")
        ->type_name("FILE");
    run->add_flag("--json", request.printsJson, "Print the game's final state as JSON");
    std::string folder;
    CLI::App* importing = addCommand("import", "Make a project of a Construct 2 or Construct 3 one");
    importing->add_option("SOURCE", request.project, "A .capx, .c3p, .caproj or .c3proj file, or a folder with one")
        ->required();
    importing->add_option("FOLDER", folder, "A new or empty folder for the project")->required();
    importing->add_flag("--json", request.printsJson, "Print the report as JSON");
    std::string target;
    CLI::App* exporting = addCommand("export", "Make a game to give away");
    exporting->add_option("PROJECT", request.project, "A project's folder or file")->required();
    exporting->add_option("FOLDER", folder, "A new or empty folder, or an earlier export. An archive goes beside it")
        ->required();
    exporting->add_option("--target", target, "Where it will be played")
        ->required()
        ->check(CLI::IsMember({"linux", "web"}));

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::Fine : ExitStatus::Unusable;
    }
    if (*test)
        return testCommand(testPaths);
    if (*check)
        return checkCommand(request.project);
    if (*run)
        return runCommand(request);
    if (*format)
        return formatCommand(request.project);
    if (*importing)
        return importCommand(request.project, folder, request.printsJson);
    if (*exporting)
        return exportCommand(request.project, folder, target == "web" ? ExportTarget::Web : ExportTarget::Linux);
    std::cerr << app.help();
    return ExitStatus::Unusable;
}

} // namespace
} // namespace topple

int main(int argc, char** argv) {
    try {
        return static_cast<int>(topple::dispatch(argc, argv));
    } catch (const std::exception& error) {
        std::cerr << "topple-cli: " << error.what() << '\n';
        return static_cast<int>(topple::ExitStatus::Unusable);
    }
}
