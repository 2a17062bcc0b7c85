#include "engine/catalogue.h"
#include "engine/problems.h"
#include "model/document.h"
#include "model/project_json.h"
#include "model/project_store.h"
#include "tests/editor/random_edits/random_editor.h"
#include "tests/support/paths.h"
#include "tests/support/projects.h"
#include "tests/support/temp_folder.h"

#include "base/hash.h"
#include <QtGlobal>
#include <gmock/gmock.h>

namespace topple {
namespace {

using BytesByPath = std::map<std::string, std::string>;

BytesByPath bytesUnder(const Path& folder) {
    BytesByPath bytes;
    for (const Path& file : filesUnder(folder))
        bytes[file.lexically_relative(folder).generic_string()] = valueOf(readFile(file));
    return bytes;
}

// All that a project holds. Ids and the paths of its parts are left out: opening a project gives it those.
std::string wholeTextOf(Project project) {
    const auto embed = [](auto& parts) {
        for (auto& part : parts)
            part.edit().file = {.isEmbedded = true};
    };
    embed(project.objects);
    embed(project.assemblies);
    embed(project.layouts);
    embed(project.sheets);
    return projectTexts(project, builtInCatalogue(), [](const std::string&) { return false; }).back().text;
}

// A rename may change what a problem says, but not its place.
using ProblemPlace = std::tuple<ObjectId, LayoutId, InstanceId, JointId, SheetId, EventId, InstructionId, Severity>;

ProblemPlace placeOfProblem(const Problem& problem) {
    const Place& at = problem.place;
    return {at.object, at.layout, at.instance, at.joint, at.sheet, at.event, at.instruction, problem.severity};
}

std::string problemAdded(const Project& before, const Project& after) {
    std::multiset<ProblemPlace> known;
    for (const Problem& problem : findProblems(before, builtInCatalogue()))
        known.insert(placeOfProblem(problem));
    for (const Problem& problem : findProblems(after, builtInCatalogue()))
        if (known.extract(placeOfProblem(problem)).empty())
            return problem.where.english() + ": " + problem.cause.english();
    return {};
}

class RandomEdits : public testing::TestWithParam<const char*> {
protected:
    void editAtRandom(std::uint64_t seed) {
        const TempFolder folder;
        std::filesystem::copy(sourceFolder() / "projects" / GetParam(), folder.path(),
                              std::filesystem::copy_options::recursive);
        const BytesByPath firstBytes = bytesUnder(folder.path());
        ProjectStore store(folder.path(), builtInCatalogue());
        Document document(valueOf(store.load()));
        RandomEditor editor(seed);
        for (int step = 0; step < kSteps && !HasFailure(); ++step) {
            const RandomEditor::Edit& edit = editor.anyEdit();
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", step " << step << ", " << edit.name);
            const Project before = document.project();
            if (!document.apply(edit.name, [&](Project& draft) { return (editor.*edit.make)(draft); }) ||
                before == document.project())
                continue;
            kindsMade.insert(edit.name);
            EXPECT_EQ(edit.isRename() ? problemAdded(before, document.project()) : "", "");
            valueOf(store.save(document.project()));
            expectToReopenEqual(folder.path(), document.project());
        }
        while (document.canUndo())
            document.undo();
        valueOf(store.save(document.project()));
        EXPECT_TRUE(bytesUnder(folder.path()) == firstBytes) << "seed " << seed;
    }

    static void expectToReopenEqual(const Path& folder, const Project& project) {
        const Project reopened = valueOf(ProjectStore(folder, builtInCatalogue()).load());
        EXPECT_EQ(wholeTextOf(reopened), wholeTextOf(project));
        EXPECT_TRUE(reopened.files == project.files);
    }

    static constexpr int kSteps = 200;
    std::set<std::string> kindsMade;
};

TEST_P(RandomEdits, ReopenEqualAddNoProblemByRenamingAndUndoToTheFirstBytes) {
    const int seeds = std::max(1, qEnvironmentVariableIntValue("TOPPLE_SEEDS"));
    for (int seed = 1; seed <= seeds && !HasFailure(); ++seed)
        editAtRandom(Hasher().addText(GetParam()).value() % 1000 * 1000 + static_cast<std::uint64_t>(seed));
    // No one example has every kind of part.
    EXPECT_GE(kindsMade.size(), RandomEditor::edits().size() * 2 / 3);
}

INSTANTIATE_TEST_SUITE_P(Examples, RandomEdits, testing::Values("hopper", "outpost", "gems", "buggy"),
                         [](const auto& each) { return std::string(each.param); });

} // namespace
} // namespace topple
