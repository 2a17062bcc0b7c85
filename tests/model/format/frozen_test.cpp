#include "base/json.h"
#include "engine/catalogue.h"
#include "engine/playback/replays.h"
#include "model/check_project.h"
#include "model/project_store.h"
#include "tests/support/paths.h"
#include "tests/support/projects.h"

#include <fstream>
#include <gmock/gmock.h>

namespace topple {
namespace {

void addChoices(std::set<std::string>& lines, const std::string& owner, const std::vector<Choice>& choices) {
    for (const Choice& choice : choices)
        lines.insert(owner + " choice " + choice.id);
}

// Every name that a project can use, and every default that it can rely on.
std::set<std::string> vocabularyOf(const Catalogue& catalogue) {
    std::set<std::string> lines;
    for (const KindDescriptor& kind : catalogue.kinds) {
        for (const PropertyDescriptor& property : kind.properties) {
            lines.insert(kind.id + " property " + property.id + " = " + jsonLine(property.fallback));
            addChoices(lines, kind.id + " property " + property.id, property.choices);
        }
        for (const InstructionDescriptor& instruction : kind.instructions) {
            const std::string name = kind.id + (instruction.isCondition() ? " is " : " do ") + instruction.id;
            lines.insert(name);
            for (const ParameterDescriptor& parameter : instruction.parameters) {
                lines.insert(name + " " + parameter.id + " = " + jsonLine(parameter.fallback));
                if (parameter.kind == ParameterKind::Choice)
                    addChoices(lines, name + " " + parameter.id, parameter.choices);
            }
        }
        for (const ExpressionDescriptor& expression : kind.expressions)
            lines.insert(kind.id + " get " + expression.name + " of " + std::to_string(expression.parameters.size()));
    }
    return lines;
}

TEST(FrozenFormat, ProjectsOpenWithNothingUnknownOrMissing) {
    size_t count = 0;
    for (const Path& file : filesUnder(sourceFolder() / "tests/frozen")) {
        if (file.filename() != kProjectFileName)
            continue;
        const Project project = valueOf(ProjectStore(file, builtInCatalogue()).load());
        for (const Problem& problem : checkProject(project, builtInCatalogue()))
            ADD_FAILURE() << file << ": " << problem.where.english() << ": " << problem.cause.english();
        ++count;
    }
    EXPECT_GE(count, 4U);
}

// A ball goes straight up from y = 332 for 27 frames. Gravity is switched on for the last 15, and the stars are
// destroyed.
TEST(FrozenFormat, AReplayPlaysWithItsLiveEdits) {
    const Path folder = sourceFolder() / "tests/frozen/format-1/physics";
    const Project project = valueOf(ProjectStore(folder, builtInCatalogue()).load());
    const GameTest replay = valueOf(readGameTest(valueOf(parseJson(valueOf(readFile(folder / "shot.replay.json"))))));
    Playthrough play = valueOf(Playthrough::open(valueOf(recordingOf(replay, project)), builtInCatalogue()));
    for (play.begin(); play.isInPast() && play.game().halt() == nullptr;)
        play.step();
    EXPECT_NEAR(valueOf(play.game().evaluate("Ball.Y")).number(), 332 - 700 * 27 / 60.0 + 500 * 120 / 3600.0, 0.01);
    EXPECT_EQ(valueOf(play.game().evaluate("Star.Count")).number(), 0);
}

TEST(FrozenFormat, EveryNameAndDefaultStillHolds) {
    const std::set<std::string> now = vocabularyOf(builtInCatalogue());
    std::ifstream frozen(sourceFolder() / "tests/frozen/format-1/vocabulary.txt");
    size_t count = 0;
    for (std::string line; std::getline(frozen, line); ++count)
        EXPECT_TRUE(now.contains(line)) << "Users' projects rely on this, so changing it needs a migration: " << line;
    EXPECT_GT(count, 1000U);
}

// For tests/frozen/README.md.
TEST(FrozenFormat, DISABLED_WriteVocabulary) {
    std::ofstream file("vocabulary.txt");
    for (const std::string& line : vocabularyOf(builtInCatalogue()))
        file << line << '\n';
    EXPECT_TRUE(file.flush());
}

} // namespace
} // namespace topple
