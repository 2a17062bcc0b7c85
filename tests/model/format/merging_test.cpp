#include "base/json.h"
#include "model/joint_edits.h"
#include "tests/model/saving/sample_folder.h"
#include "tests/support/played_game.h"

namespace topple {
namespace {

class TwoBranches : public testing::Test, public SampleFolder {
protected:
    TwoBranches() {
        edit([](Project& project) {
            for (const double x : {100, 200, 300, 400})
                place(project, 0, x);
            for (const char* text : {"a", "b", "c"})
                addEvent(project, 0, text);
        });
        EXPECT_TRUE(git("init -b main") && git("add -A") && git("commit -m start") && git("branch other"));
    }

    bool git(const std::string& arguments) const {
        const std::string command = "GIT_CONFIG_GLOBAL=/dev/null git -C '" + folder.path().string() +
                                    "' -c user.name=Test -c user.email=test@example.invalid " + arguments +
                                    " >/dev/null 2>&1";
        return std::system(command.c_str()) == 0;
    }

    void edit(const std::function<void(Project&)>& change) {
        Project project = valueOf(store.load());
        change(project);
        valueOf(store.save(project));
    }

    // Whether git could merge them.
    bool merge(const std::function<void(Project&)>& ours, const std::function<void(Project&)>& theirs) {
        EXPECT_TRUE(git("checkout other"));
        edit(theirs);
        EXPECT_TRUE(git("commit -am theirs") && git("checkout main"));
        edit(ours);
        EXPECT_TRUE(git("commit -am ours"));
        return git("merge other");
    }

    static void place(Project& project, size_t index, double x) {
        InstanceList& list = project.layouts[0].edit().layers[0].edit().instances;
        std::vector<PlacedInstance> all = list.toVector();
        all.insert(all.begin() + static_cast<std::ptrdiff_t>(std::min(index, all.size())),
                   {.id = InstanceId::random(), .object = "Wall", .position = {x, 0}});
        list = InstanceList(all);
    }

    static void addEvent(Project& project, size_t index, const char* comment) {
        EventList& events = project.sheets[0].edit().events;
        events.emplace(
            events.begin() + static_cast<std::ptrdiff_t>(std::min(index, events.size())),
            Event{.id = EventId::random(), .actions = {{.object = "Wall", .name = "destroy"}}, .comment = comment});
    }
};

TEST_F(TwoBranches, ThatAddAtDifferentPlacesMergeIntoAProjectWithBoth) {
    const auto adding = [](size_t index, double x, const char* comment) {
        return [=](Project& project) {
            place(project, index, x);
            addEvent(project, index, comment);
        };
    };
    ASSERT_TRUE(merge(adding(1, 7, "ours"), adding(99, 8, "theirs")));
    const Project merged = valueOf(store.load());
    std::vector<double> places;
    for (const PlacedInstance& instance : merged.layouts[0]->layers[0]->instances)
        places.push_back(instance.position.x);
    EXPECT_THAT(places, testing::ElementsAre(400, 7, 300, 200, 100, 0, 8));
    std::string comments;
    for (const Shared<Event>& event : merged.sheets[0]->events)
        comments += event->comment + ";";
    EXPECT_EQ(comments, "c;ours;b;a;;theirs;");
    EXPECT_TRUE(checkProject(merged, builtInCatalogue()).empty());
}

TEST_F(TwoBranches, ThatClashAreReportedWithFileAndLine) {
    ASSERT_FALSE(merge([](Project& project) { place(project, 1, 7); }, [](Project& project) { place(project, 1, 8); }));
    const std::string text = folder.read("layouts/One.json");
    const Error error = store.load().error();
    EXPECT_THAT(error.file, testing::EndsWith("layouts/One.json"));
    EXPECT_EQ(error.line,
              1 + std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(text.find("<<<")), '\n'));
    EXPECT_THAT(error.cause.english(), testing::HasSubstr("merge conflict"));
}

TEST(RepeatedIds, CopiedInstancesGetTheirOwnAndCopiedJointsHoldTheCopies) {
    const Project project =
        projectFromJson(R"({"topple": 1, "objects": [{"name": "A"}], "layouts": [{"name": "L", "layers": [
        {"instances": [{"object": "A", "id": "post", "x": 1}, {"object": "A", "id": "cart", "x": 2}, {"object": "A", "id": 5, "x": 3}]},
        {"instances": [{"object": "A", "id": "cart", "x": 4}, {"object": "A", "id": "5", "x": 5}]}],
      "joints": [{"kind": "wheel", "body": 5, "other": "cart"}, {"kind": "wheel", "body": 5, "other": "cart", "anchor": [1, 0]},
                 {"kind": "rope", "body": "cart", "other": "post"},
                 {"kind": "wheel", "body": 5, "other": "cart"}, {"kind": "rope", "body": "cart", "other": "post"}]}]})");
    const auto linksIn = [](const Project& read) {
        const JoinedInstances joined(*read.layouts[0]);
        std::vector<double> links;
        for (const PlacedJoint& joint : read.layouts[0]->joints)
            links.push_back(10 * joined.find(joint.body)->position.x + joined.find(joint.other)->position.x);
        return links;
    };
    EXPECT_THAT(linksIn(project), testing::ElementsAre(32, 32, 21, 54, 41));
    const ProjectFiles saved = filesOfProject(project, builtInCatalogue());
    EXPECT_EQ(linksIn(valueOf(projectOfFiles(saved))), linksIn(project));
    EXPECT_EQ(filesOfProject(valueOf(projectOfFiles(saved)), builtInCatalogue()), saved);
}

TEST(RepeatedIds, ACopyThatAJointMayHaveMeantGetsAWarningUntilThatIsDismissed) {
    Project project = projectFromJson(R"({"topple": 1, "objects": [{"name": "A", "behaviors": [{"kind": "Physics"}]}],
      "layouts": [{"name": "L", "joints": [{"kind": "weld", "body": "a", "tag": "one"}, {"kind": "weld", "body": "a", "tag": "two"}],
        "layers": [{"instances": [{"object": "A", "id": "a"}, {"object": "A", "id": "a", "x": 9}, {"object": "A", "id": "b"}, {"object": "A", "id": "b"}]}]}]})");
    const std::vector<Problem> problems = checkProject(project, builtInCatalogue());
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].where.english(), "L, A at (9, 0)");
    EXPECT_THAT(problems[0].cause.english(), testing::HasSubstr("had the id “a” too"));
    valueOf(problems[0].remedy.value().edit(project));
    EXPECT_TRUE(checkProject(project, builtInCatalogue()).empty());
}

TEST(RepeatedIds, CopiedEventsGetIdsThatOutliveLaterEdits) {
    Project project = projectFrom(
        {.events = R"({"id": "k", "variable": "A", "static": true}, {"id": "k", "variable": "B", "static": true})"});
    const EventList before = project.sheets[0]->events;
    EXPECT_EQ(before[0]->savedId, Data("k"));
    EventList& events = project.sheets[0].edit().events;
    events.emplace(events.begin(), Event{.id = EventId::random()});
    const Project reopened = valueOf(projectOfFiles(filesOfProject(project, builtInCatalogue())));
    EXPECT_EQ(reopened.sheets[0]->events[1]->id, before[0]->id);
    EXPECT_EQ(reopened.sheets[0]->events[2]->id, before[1]->id);
}

} // namespace
} // namespace topple
