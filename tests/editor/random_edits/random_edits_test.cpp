#include "engine/catalogue.h"
#include "engine/problems.h"
#include "model/document.h"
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

// What opening a project settles anew is blanked: ids, paths, and the order of keys.
Fields inOneOrder(const Fields& fields) {
    std::map<std::string, Data> sorted;
    for (const Field& field : fields)
        sorted[field.name] = field.value.isFields() ? Data(inOneOrder(field.value.fields())) : field.value;
    Fields ordered;
    for (auto& [name, value] : sorted)
        ordered.append(name, std::move(value));
    return ordered;
}

void blankEvents(EventList& events) {
    for (Shared<Event>& shared : events) {
        Event& event = shared.edit();
        event.id = {};
        for (auto* list : {&event.conditions, &event.actions}) {
            for (Instruction& instruction : *list) {
                instruction.id = {};
                instruction.arguments = inOneOrder(instruction.arguments);
            }
        }
        blankEvents(event.children);
    }
}

void blankInstance(PlacedInstance& instance) {
    instance.id = {};
    for (Fields* fields : {&instance.properties, &instance.variables, &instance.behaviors})
        *fields = inOneOrder(*fields);
}

void blankLayout(Layout& layout) {
    for (PlacedJoint& joint : layout.joints)
        joint.id = {};
    for (Shared<Layer>& layer : layout.layers) {
        layer.edit().id = {};
        for (PlacedInstance* instance : layer.edit().instances.editWhere([](const PlacedInstance&) { return true; }))
            blankInstance(*instance);
    }
}

Project blanked(Project project) {
    const auto blankEach = [](auto& parts, const auto& blankWithin) {
        for (auto& part : parts) {
            part.edit().id = {};
            part.edit().file = {};
            blankWithin(part.edit());
        }
    };
    blankEach(project.objects, [](ObjectType& object) {
        object.properties = inOneOrder(object.properties);
        for (Behavior& behavior : object.behaviors)
            behavior.properties = inOneOrder(behavior.properties);
    });
    blankEach(project.layouts, blankLayout);
    blankEach(project.sheets, [](Sheet& sheet) { blankEvents(sheet.events); });
    blankEach(project.assemblies, [](Assembly& assembly) {
        std::ranges::for_each(assembly.instances, blankInstance);
        for (PlacedJoint& joint : assembly.joints)
            joint.id = {};
    });
    for (Shared<Family>& family : project.families)
        family.edit().id = {};
    return project;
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
        const Project reopened = blanked(valueOf(ProjectStore(folder, builtInCatalogue()).load()));
        const Project edited = blanked(project);
        EXPECT_TRUE(reopened.objects == edited.objects);
        EXPECT_TRUE(reopened.layouts == edited.layouts);
        EXPECT_TRUE(reopened.sheets == edited.sheets);
        EXPECT_TRUE(reopened == edited);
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
