#include "cli/report.h"
#include "engine/catalogue.h"
#include "engine/playback/test_runner.h"

#include <iostream>

namespace topple {
namespace {

Result<std::vector<Path>> findTests(const std::vector<std::string>& paths) {
    std::vector<Path> tests;
    for (const std::string& path : paths) {
        std::error_code ignored;
        const size_t before = tests.size();
        if (!std::filesystem::is_directory(path, ignored))
            tests.emplace_back(path);
        for (const Path& file : filesUnder(path))
            if (nameKey(file.filename().string()).ends_with(kGameTestSuffix))
                tests.push_back(file);
        if (tests.size() == before)
            return fail(
                {.cause = TR("Tests", "There is no game test here. Their names end in .test.json."), .file = path});
    }
    return tests;
}

std::string onOneLine(std::string text) {
    std::replace(text.begin(), text.end(), '\n', ' ');
    return text;
}

ExitStatus runTestFile(const Path& file) {
    const Result<GameTest> test = loadGameTest(file);
    const Result<Project> project =
        test.and_then([&](const GameTest& loaded) { return projectOfTest(loaded, file, builtInCatalogue()); });
    if (!project) {
        std::cout << "FAIL " << file.string() << ": cannot be loaded\n" << std::flush;
        return refuse(project.error());
    }
    const std::vector<TestFault> faults = runGameTest(*test, *project, builtInCatalogue());
    std::string line = (faults.empty() ? "ok   " : "FAIL ") + file.string();
    if (!test->name.empty())
        line += " (" + test->name + ")";
    for (const TestFault& fault : faults)
        line += (&fault == faults.data() ? ": " : "; ") + fault.message.english();
    std::cout << onOneLine(line) << '\n' << std::flush;
    return faults.empty() ? ExitStatus::Fine : ExitStatus::Failed;
}

} // namespace

ExitStatus testCommand(const std::vector<std::string>& paths) {
    const auto tests = findTests(paths);
    if (!tests)
        return refuse(tests.error());
    ExitStatus worst = ExitStatus::Fine;
    size_t passed = 0;
    for (const Path& file : *tests) {
        const ExitStatus status = runTestFile(file);
        worst = std::max(worst, status);
        passed += status == ExitStatus::Fine ? 1 : 0;
    }
    std::cout << passed << " passed, " << tests->size() - passed << " failed\n";
    return worst;
}

} // namespace topple
