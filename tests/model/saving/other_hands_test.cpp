#include "model/check_project.h"
#include "model/damaged_parts.h"
#include "model/document.h"
#include "model/outside_changes.h"
#include "model/part_edits.h"
#include "model/project_archive.h"
#include "tests/model/saving/sample_folder.h"

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class OtherHands : public testing::Test, public SampleFolder {
protected:
    Result<OutsideMerge> mergeWith(const Project& ours) const {
        return mergeOutsideChanges(ours, store, builtInCatalogue());
    }
};

TEST_F(OtherHands, ADamagedPartCostsOnlyItselfAndItsFileStaysAsItIs) {
    const std::string conflict = "{\n  \"name\": \"Main\",\n<<<<<<< HEAD\n";
    folder.write("eventsheets/Main.json", conflict);
    std::filesystem::remove(folder.path() / "objects/Wall.json");
    Project project = valueOf(store.load(OnDamage::StandIn));
    EXPECT_THAT(namesOf(project.objects), ElementsAre("Ball", "Wall"));
    const std::vector<Problem> problems = checkProject(project, builtInCatalogue());
    ASSERT_EQ(problems.size(), 2U);
    EXPECT_THAT(problems[0].cause.english(), HasSubstr("objects/Wall.json: Cannot be read: there is no such file."));
    EXPECT_THAT(problems[1].cause.english(),
                HasSubstr("eventsheets/Main.json:3: The file holds an unresolved merge conflict."));

    project.name = "Edited";
    valueOf(store.save(project, ProjectStore::Rewrite::All));
    EXPECT_EQ(folder.read("eventsheets/Main.json"), conflict);
    EXPECT_FALSE(contents().contains("objects/Wall.json"));
    EXPECT_THAT(folder.read("project.json"), HasSubstr("objects/Wall.json"));
    const TempFolder elsewhere;
    valueOf(ProjectStore(elsewhere.path(), builtInCatalogue()).save(project));
    EXPECT_EQ(elsewhere.read("eventsheets/Main.json"), conflict);
}

TEST_F(OtherHands, ADamagedPartWithinTheProjectFileSurvivesASave) {
    folder.write(
        "project.json",
        R"({"topple": 1, "objects": ["../far.json"], "layouts": [{"name": "Bad", "size": "wide"}, {"name": "Good"}]})");
    Project project = valueOf(store.load(OnDamage::StandIn));
    EXPECT_THAT(namesOf(project.layouts), ElementsAre("Bad", "Good"));
    project.layouts[1].edit().size.x = 77;
    valueOf(store.save(project));
    EXPECT_THAT(folder.read("project.json"),
                testing::AllOf(HasSubstr(R"("size": "wide")"), HasSubstr("../far.json"), HasSubstr("77")));
}

TEST_F(OtherHands, AStandInCanBeDeletedButNotEdited) {
    folder.write("layouts/One.json", "");
    Document document(valueOf(store.load(OnDamage::StandIn)));
    const auto apply = [&](void (*edit)(Project&)) {
        return errorOf(document.apply("", [&](Project& draft) {
            edit(draft);
            return Status();
        }));
    };
    EXPECT_THAT(apply([](Project& draft) { draft.layouts[0].edit().layers[0].edit().instances.append({}); }),
                HasSubstr("“One” is damaged"));
    EXPECT_EQ(apply([](Project& draft) { draft.name = "Other"; }), "");
    EXPECT_EQ(apply([](Project& draft) { draft.layouts.clear(); }), "");
}

TEST_F(OtherHands, TypedFilesGiveTheSameProjectAndTheirCommentsAreMissedBeforeTheyGo) {
    const Project clean = valueOf(store.load());
    folder.write("objects/Wall.json", "\xEF\xBB\xBF// A \"wall\".\r\n{\"NAME\": /* here */ \"Wall\",}\r\n");
    folder.write("project.json", R"({"topple": "1", "objects": ["Objects\\ball.JSON", "objects/Wall.json",],
                                     "layouts": ["./layouts/One.json"], "eventSheets": ["eventsheets/Main.json"]})");
    Project typed = valueOf(store.load());
    EXPECT_EQ(typed, clean);
    EXPECT_NE(findFile(*typed.files, "Assets\\WORDS.txt"), nullptr);
    typed.objects[0].edit().size.x = 5;
    EXPECT_THAT(store.commentsAtRisk(typed), testing::IsEmpty());
    typed.objects[1].edit().size.x = 5;
    EXPECT_THAT(store.commentsAtRisk(typed), ElementsAre("objects/Wall.json"));
}

TEST_F(OtherHands, ChangesToDifferentFilesAreBothKept) {
    Project ours = valueOf(store.load());
    ours.objects[0].edit().size.x = 5;
    addObject(ours, *builtInCatalogue().find(KindRole::Object, "Sprite"), "Fresh");
    folder.write("objects/Wall.json", R"({"name": "Wall", "size": [9, 9]})");
    folder.write("assets/more.txt", "theirs");
    std::filesystem::remove(folder.path() / "eventsheets/Main.json");
    const OutsideMerge merge = valueOf(mergeWith(ours));
    EXPECT_THAT(merge.changed, ElementsAre("assets/more.txt", "objects/Wall.json"));
    EXPECT_THAT(merge.clashes, testing::IsEmpty());
    EXPECT_EQ(merge.project.objects[1]->id, ours.objects[1]->id);
    EXPECT_TRUE(merge.project.objects[2].sharesWith(ours.objects[2]));

    store.acceptChanges(merge.fresh);
    EXPECT_THAT(store.clashes(ours), ElementsAre("assets/more.txt", "objects/Wall.json")) << "as after Undo";
    valueOf(store.save(merge.project));
    const Project saved = valueOf(store.load());
    EXPECT_EQ(saved.objects[0]->size.x + saved.objects[1]->size.x, 14);
    EXPECT_EQ(saved.objects.size(), 3U);
    EXPECT_EQ(saved.sheets[0]->events.size(), 1U);
}

TEST_F(OtherHands, AFileThatBothChangedIsAClashAndOneThatCannotBeReadIsNotTakenIn) {
    Project ours = valueOf(store.load());
    ours.objects[0].edit().size.x = 5;
    folder.write("objects/Ball.json", "{\n<<<<<<< HEAD");
    EXPECT_EQ(errorOf(mergeWith(ours)), "objects/Ball.json:2: The file holds an unresolved merge conflict.");
    folder.write("objects/Ball.json", R"({"name": "Ball", "size": [9, 9]})");
    EXPECT_THAT(valueOf(mergeWith(ours)).clashes, ElementsAre("objects/Ball.json"));
    folder.write("project.json", R"({"topple": 1, "objects": ["objects/Wall.json"]})");
    const OutsideMerge merge = valueOf(mergeWith(ours));
    EXPECT_THAT(merge.clashes, ElementsAre("objects/Ball.json"));
    EXPECT_THAT(*merge.project.files, ElementsAre(testing::Key("assets/words.txt")));
}

TEST_F(OtherHands, TakingTheirsBringsBackAPartThatWeHaveDeleted) {
    for (const char* path : {"layouts/One.json", "project.json"}) {
        Project ours = valueOf(store.load());
        ours.layouts.clear();
        folder.write(path, R"({"$by": "them", )" + folder.read(path).substr(1));
        const OutsideMerge merge = valueOf(mergeWith(ours));
        EXPECT_THAT(merge.clashes, ElementsAre(path));
        EXPECT_THAT(namesOf(merge.project.layouts), ElementsAre("One"));
    }
}

TEST_F(OtherHands, AFileIsFoundInEitherSpellingOfItsFolder) {
    folder.write("Layouts/Two.json", R"({"name": "Two"})");
    folder.write("project.json", R"({"topple": 1, "layouts": ["Layouts/one.json", "layouts/Two.json"]})");
    EXPECT_THAT(namesOf(valueOf(store.load()).layouts), ElementsAre("One", "Two"));
}

TEST_F(OtherHands, ReplacingAClashSparesTheirOtherChanges) {
    Project ours = valueOf(store.load());
    ours.objects[0].edit().size.x = 5;
    const std::string wall = R"({"name": "Wall", "size": [9, 9]})";
    folder.write("objects/Wall.json", wall);
    folder.write("objects/Ball.json", "theirs");
    valueOf(store.save(ours, ProjectStore::Rewrite::ChangedDespiteClashes));
    EXPECT_EQ(folder.read("objects/Wall.json"), wall);
    EXPECT_EQ(valueOf(store.load()).objects[0]->size.x, 5);
}

TEST_F(OtherHands, AFileThatIsTooLargeIsRefusedUnread) {
    std::filesystem::resize_file(folder.path() / "layouts/One.json", kLargestFileBytes + 1);
    EXPECT_THAT(errorOf(store.load()), HasSubstr("One.json: Cannot be read: it is larger than 512 MB."));
}

TEST(Archive, KeepsTheLatestCopiesAndWhatTheyShareOnce) {
    const TempFolder folder;
    ProjectArchive archive(folder.path());
    const auto copyOf = [](int number) {
        return ProjectArchive::Copy{
            {{"", std::to_string(number)}, {"assets/é.png", std::string("same")}, {"assets/\xFF", std::string("odd")}}};
    };
    // The clock may stand still, or be set back.
    for (const int number : {1, 2, 3, 3, 4})
        valueOf(archive.add(100 - number / 4, copyOf(number), 3));
    ASSERT_THAT(archive.moments(), ElementsAre(103, 102, 101));
    EXPECT_EQ(*valueOf(archive.read(101)).files.at(""), "2");
    EXPECT_EQ(*valueOf(archive.read(103)).files.at("assets/é.png"), "same");
    EXPECT_EQ(filesUnder(folder.path() / "contents").size(), 5U);
}

} // namespace
} // namespace topple
