#include "engine/catalogue.h"
#include "eventsheets/check_instruction.h"
#include "model/asset_edits.h"
#include "model/check_project.h"
#include "model/project_symbols.h"
#include "model/rename.h"
#include "model/replace_object.h"
#include "tests/support/projects.h"
#include "tests/support/sheet_text.h"

#include "model/part_edits.h"
#include "model/project_store.h"
#include "tests/support/temp_folder.h"
#include <gmock/gmock.h>

namespace topple {
namespace {

constexpr const char* kHeroes =
    R"({"name": "Hero", "variables": {"hp": 1}, "imagePoints": [{"name": "Hand", "at": [0, 0]}],
        "animations": [{"name": "Run", "frames": [{}]}], "behaviors": [{"kind": "Pin"}]},
    {"name": "Twin", "variables": {"hp": 1}, "animations": [{"name": "Run", "frames": [{}]}]}, {"name": "Rock"})";

std::string afterRenaming(const Referent& referent, const std::string& expression) {
    Project project = projectFrom({.objects = kHeroes,
                                   .events = when({}, {"System.set variable=T value=" + expression}),
                                   .variables = R"("T": "")"});
    rewriteUses(project, builtInCatalogue(), referent, "New");
    return project.sheets[0]->events[0]->actions[0].arguments["value"].text();
}

TEST(QuotedNames, FollowWhereTheyCanBeNothingElse) {
    using enum Referent::Kind;
    EXPECT_EQ(
        afterRenaming({Layer, "Main"}, R"(LayerOpacity("main") & Mouse.X(1 ? "Main" : "") & "Main" & len("Main"))"),
        R"(LayerOpacity("New") & Mouse.X(1 ? "New" : "") & "Main" & len("Main"))");
    EXPECT_EQ(
        afterRenaming({Layout, "Level"}, R"(("Level" <> LayoutName) & (T = "Level") & (Hero.LayerName = "Level"))"),
        R"(("New" <> LayoutName) & (T = "Level") & (Hero.LayerName = "Level"))");
    EXPECT_EQ(afterRenaming({Animation, "Run", "Hero"},
                            R"((Hero.AnimationName = choose("Run", "Runs")) & (Twin.AnimationName = "Run"))"),
              R"((Hero.AnimationName = choose("New", "Runs")) & (Twin.AnimationName = "Run"))");
    EXPECT_EQ(afterRenaming({ImagePoint, "Hand", "Hero"}, R"(Hero.ImagePointX("Hand") & Twin.ImagePointX("Hand"))"),
              R"(Hero.ImagePointX("New") & Twin.ImagePointX("Hand"))");
    EXPECT_EQ(afterRenaming({Sound, "jump"}, R"(Audio.Length("jump") & Audio.Duration("jump"))"),
              R"(Audio.Length("New") & Audio.Duration("jump"))");
    EXPECT_EQ(afterRenaming({Object, "Hero"}, R"((Rock.ObjectName = "Hero") & "Hero.X")"),
              R"((Rock.ObjectName = "New") & "Hero.X")");
}

TEST(QuotedNames, FollowIntoComparisonsLoopHeadersAndGameTests) {
    Project project = projectFrom({.objects = kHeroes,
                                   .events = when({R"(System.compare a=Hero.AnimationName op== b="Run")",
                                                   "System.repeat count=Hero.hp", "System.for-each object=Hero"},
                                                  {R"(System.create-by-name name="Hero" layer=Main)"})});
    project.files.edit()["tests/a.test.json"] = std::string(
        R"({"steps": [{"expect": "Hero.AnimationName", "equals": "Run"}, {"expect": "Twin.AnimationName", "equals": "Run"}]})");
    EXPECT_THAT(testsUsing(project, builtInCatalogue(), {Referent::Kind::Object, "Hero"}),
                testing::ElementsAre("tests/a.test.json"));
    EXPECT_THAT(testsUsing(project, builtInCatalogue(), {Referent::Kind::Object, "Rock"}), testing::IsEmpty());
    rewriteUses(project, builtInCatalogue(), {Referent::Kind::Animation, "Run", "Hero"}, "Dash");
    valueOf(rename(project, builtInCatalogue(), {Referent::Kind::Object, "Hero"}, "Ada"));
    const Event& event = *project.sheets[0]->events[0];
    EXPECT_EQ(event.conditions[0].arguments["b"].text(), R"("Dash")");
    EXPECT_EQ(event.conditions[1].arguments["count"].text(), "Ada.hp");
    EXPECT_EQ(event.conditions[2].arguments["object"].text(), "Ada");
    EXPECT_EQ(event.actions[0].arguments["name"].text(), R"("Ada")");
    EXPECT_THAT(*project.files->at("tests/a.test.json"),
                testing::AllOf(testing::HasSubstr(R"("Ada.AnimationName", "equals": "Dash")"),
                               testing::HasSubstr(R"("Twin.AnimationName", "equals": "Run")")));
}

TEST(QuotedNames, AFunctionsParameterIsNoLayerWhateverItIsCalled) {
    Project project =
        projectFrom({.events = commaSeparated(
                         {R"({"function": "F", "parameters": [{"name": "layer", "value": ""}], "returns": "number"})",
                          when({}, {R"(System.set variable=N value=Functions.F("Main"))"})}),
                     .variables = R"("N": 0)"});
    ASSERT_THAT(checkProject(project, builtInCatalogue()), testing::IsEmpty());
    EXPECT_THAT(findUses(project, builtInCatalogue(), {Referent::Kind::Layer, "Main"}), testing::IsEmpty());
}

TEST(RenamingALayer, FollowsIntoTheSheetsThatNoOtherLayoutWithThatLayerRuns) {
    const std::string events = R"("events": [)" + when({}, {"Rock.move-to-layer layer=Main"});
    Project project = projectFromJson(R"({"topple": 1, "objects": [{"name": "Rock"}],
        "layouts": [{"name": "One", "eventSheet": "A", "layers": [{"name": "Main"}]}, {"name": "Two", "eventSheet": "B", "layers": [{"name": "Main"}]}],
        "eventSheets": [{"name": "A", )" +
                                      events + R"(, {"include": "Own"}, {"include": "Both"}]}, {"name": "B", )" +
                                      events + R"(, {"include": "Both"}]}, {"name": "Own", )" + events +
                                      R"(]}, {"name": "Both", )" + events + "]}]}");
    valueOf(
        renameLayer(project, builtInCatalogue(), project.layouts[0]->id, project.layouts[0]->layers[0]->id, "Land"));
    std::string named;
    for (const Shared<Sheet>& sheet : project.sheets)
        named.append(sheet->events[0]->actions[0].arguments["layer"].text()).append(" ");
    EXPECT_EQ(named, "Land Main Land Main ");
}

TEST(DeletingWhatEventsUse, LeavesAProjectThatOpensWithThoseEventsMarked) {
    Project project = projectFrom({.objects = kHeroes,
                                   .instances = R"({"object": "Rock"})",
                                   .events = when({}, {"Rock.destroy", "Audio.play sound=jump"})});
    const std::string sound = importAsset(project, "jump.wav", "RIFF");
    ASSERT_THAT(checkProject(project, builtInCatalogue()), testing::IsEmpty());
    removeObject(project, project.objects[2]->id);
    removeAsset(project, builtInCatalogue(), sound);
    const TempFolder folder;
    valueOf(ProjectStore(folder.path(), builtInCatalogue()).save(project));
    const std::vector<Problem> problems =
        checkProject(valueOf(ProjectStore(folder.path(), builtInCatalogue()).load()), builtInCatalogue());
    ASSERT_EQ(problems.size(), 2U);
    EXPECT_THAT(problems[0].cause.english(), testing::StartsWith("There is no object “Rock”."));
    EXPECT_THAT(problems[1].cause.english(), testing::StartsWith("There is no sound “jump”."));
}

class ReplacingAnObject : public testing::Test {
protected:
    Result<size_t> replace(const EventRange& range, const std::string& from, const std::string& to) {
        return replaceObject(project, symbolsOf(project, builtInCatalogue()), range, from, to);
    }
    const Event& event(size_t index) const { return *project.sheets[0]->events[index]; }

    Project project = projectFrom(
        {.objects = kHeroes,
         .events = commaSeparated({when({"Rock.is-overlapping object=Hero"}, {}, {when({}, {"Hero.set-x x=Hero.hp"})}),
                                   when({}, {"Hero.destroy", "Gone.set-x x=Gone.Y"})})});
};

TEST_F(ReplacingAnObject, ChangesTheSelectedEventsWithTheirSubEventsAndNoOthers) {
    EXPECT_EQ(valueOf(replace({project.sheets[0]->id, {.events = {event(0).id}}}, "Hero", "Twin")), 2U);
    EXPECT_EQ(event(0).conditions[0].arguments["object"].text(), "Twin");
    EXPECT_EQ(event(0).children[0]->actions[0].arguments["x"].text(), "Twin.hp");
    EXPECT_EQ(event(1).actions[0].object, "Hero");
}

TEST_F(ReplacingAnObject, IsRefusedWhenTheOtherLacksSomething) {
    EXPECT_THAT(errorOf(replace({}, "Hero", "Rock")),
                testing::StartsWith("Rock cannot take the place of Hero here. Rock has no “hp”."));
}

TEST_F(ReplacingAnObject, MendsTheEventsOfAnObjectThatIsGone) {
    EXPECT_THAT(objectsUsedIn(project, symbolsOf(project, builtInCatalogue()), {}),
                testing::ElementsAre("Hero", "Gone", "Rock"));
    valueOf(replace({}, "Gone", "Rock"));
    EXPECT_EQ(event(1).actions[1].arguments["x"].text(), "Rock.Y");
    EXPECT_THAT(checkProject(project, builtInCatalogue()), testing::IsEmpty());
}

} // namespace
} // namespace topple
