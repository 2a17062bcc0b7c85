#include "engine/catalogue.h"
#include "eventsheets/check_instruction.h"
#include "model/check_project.h"
#include "model/document.h"
#include "model/part_edits.h"
#include "model/rename.h"
#include "tests/support/projects.h"
#include "tests/support/sheet_text.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using Kind = Referent::Kind;

Document::Edit setName(const std::string& name) {
    return [name](Project& draft) {
        draft.name = name;
        return Status();
    };
}

Project projectToRename() {
    Project project = projectFrom(
        {.objects =
             R"({"name": "Ball", "variables": {"hp": 1}, "behaviors": [{"kind": "Physics"}]}, {"name": "Wall", "variables": {"hp": 1}})",
         .instances = R"({"object": "ball", "variables": {"hp": 3}, "behaviors": {"Physics": {"mass": 2}}})",
         .events = commaSeparated(
             {when(
                  {"Wall.on-collision object=Ball"},
                  {R"(Ball.set variable=hp value=len("Ball.hp") + ball(Ball.hp).hp + Wall.hp + Self.hp + Ball.Physics.Mass + Score)",
                   "Ball.Physics.set-velocity x=1", "System.go-to-layout layout=Level",
                   "Ball.move-to-layer layer=Main"}),
              when({}, {},
                   {R"({"variable": "Score", "value": 0})", when({}, {"System.add variable=Score value=Score"})})}),
         .variables = R"("Score": 0)"});
    project.files.edit()["tests/a.test.json"] =
        std::string(R"({"layout": "Level", "steps": [{"expect": "Ball.X > Score"}]})");
    return project;
}

std::string longExpression(const Project& project) {
    return project.sheets[0]->events[0]->actions[0].arguments["value"].text();
}

TEST(Document, UndoesRedoesAndKnowsWhenItIsBackAtTheSavedState) {
    Document document;
    valueOf(document.apply("First", setName("a")));
    document.markSaved();
    valueOf(document.apply("Second", setName("b")));
    EXPECT_TRUE(document.isModified());
    EXPECT_EQ(document.undoLabel(), "Second");
    document.undo();
    EXPECT_FALSE(document.isModified());
    document.redo();
    EXPECT_EQ(document.project().name, "b");
    document.undo();
    valueOf(document.apply("Third", setName("c")));
    EXPECT_FALSE(document.canRedo());
}

TEST(Document, AFailedOrEmptyEditLeavesNoTrace) {
    Document document;
    int changes = 0;
    document.setListener([&] { ++changes; });
    EXPECT_FALSE(document.apply("Bad", [](Project& draft) -> Status {
        draft.name = "half done";
        return fail(Error{});
    }));
    valueOf(document.apply("Nothing", setName("")));
    EXPECT_EQ(document.project(), Project());
    EXPECT_FALSE(document.canUndo());
    EXPECT_EQ(changes, 0);
}

TEST(Document, AGestureIsOneStepThatCanBeCancelledOrComeToNothing) {
    Document document;
    const GestureId drag = GestureId::random();
    for (const char* name : {"a", "b", "c"})
        valueOf(document.apply("Drag", setName(name), drag));
    document.cancel(drag);
    EXPECT_EQ(document.project().name, "");
    EXPECT_FALSE(document.canUndo() || document.canRedo());
    for (const char* name : {"a", ""})
        valueOf(document.apply("Drag", setName(name), drag));
    EXPECT_FALSE(document.canUndo());
}

TEST(Document, AnEditSharesEverythingThatItDidNotTouch) {
    const Project before = projectToRename();
    Project after = before;
    editEvent(after.sheets[0].edit(), before.sheets[0]->events[1]->children[1]->id)->isDisabled = true;
    EXPECT_FALSE(before.sheets[0]->events[1]->children[1]->isDisabled);
    EXPECT_TRUE(after.sheets[0]->events[0].sharesWith(before.sheets[0]->events[0]));
    EXPECT_TRUE(after.layouts[0].sharesWith(before.layouts[0]));
}

TEST(Rename, FollowsIntoEveryReferenceAndSparesWhatOnlyLooksAlike) {
    Project project = projectToRename();
    const Catalogue& catalogue = builtInCatalogue();
    valueOf(rename(project, catalogue, {Kind::InstanceVariable, "hp", "Ball"}, "vida"));
    valueOf(rename(project, catalogue, {Kind::Behavior, "Physics", "Ball"}, "Body"));
    valueOf(rename(project, catalogue, {Kind::Object, "Ball"}, "Balón"));
    valueOf(rename(project, catalogue, {Kind::Variable, "Score"}, "Points"));
    valueOf(rename(project, catalogue, {Kind::Layout, "Level"}, "Stage 1"));
    valueOf(renameLayer(project, catalogue, project.layouts[0]->id, project.layouts[0]->layers[0]->id, "Front"));
    valueOf(renameSheet(project, project.sheets[0]->id, "Rules"));

    EXPECT_EQ(longExpression(project),
              R"(len("Ball.hp") + Balón(Balón.vida).vida + Wall.hp + Self.vida + Balón.Body.Mass + Points)");
    EXPECT_EQ(project.sheets[0]->events[1]->children[1]->actions[0].arguments["value"].text(), "Score");
    EXPECT_THAT(*project.files->at("tests/a.test.json"),
                testing::AllOf(testing::HasSubstr("Balón.X > Points"), testing::HasSubstr("Stage 1")));
    EXPECT_EQ(project.layouts[0]->layers[0]->instances[0].variables["vida"], Data(3));
    EXPECT_THAT(checkProject(project, catalogue), testing::IsEmpty());
}

TEST(Rename, RefusesANameThatWouldBreakOrCaptureAReference) {
    Project project = projectToRename();
    for (const char* name : {"wall", "Score", "Mouse", "two words", "1st", ""})
        EXPECT_FALSE(rename(project, builtInCatalogue(), {Kind::Object, "Ball"}, name)) << name;
    for (const char* name : {"X", "physics"})
        EXPECT_FALSE(rename(project, builtInCatalogue(), {Kind::InstanceVariable, "hp", "Ball"}, name)) << name;
    EXPECT_TRUE(rename(project, builtInCatalogue(), {Kind::Object, "Ball"}, "BALL"));
}

TEST(Rename, AVariableThatTakesABuiltInsNameDoesNotCaptureItsUses) {
    Project project = projectFrom(
        {.events = when({}, {"System.set variable=Score value=time + Score"}), .variables = R"("Score": 0)"});
    valueOf(rename(project, builtInCatalogue(), {Kind::Variable, "Score"}, "Time"));
    EXPECT_EQ(longExpression(project), "System.time + Time");
}

TEST(PartEdits, RemovingAnObjectTakesItsInstancesAndLeavesItsEventsMarked) {
    Project project = projectToRename();
    removeObject(project, project.objects[0]->id);
    EXPECT_THAT(project.layouts[0]->layers[0]->instances, testing::IsEmpty());
    EXPECT_EQ(project.sheets[0]->events[0]->actions.size(), 4);
    EXPECT_THAT(checkProject(project, builtInCatalogue()).at(0).cause.english(),
                testing::StartsWith("There is no object “Ball”."));
}

TEST(PartEdits, NewThingsGetNamesThatAreValidAndFree) {
    Project project = newProject("Game", "Level 1", "Main", "Main");
    const KindDescriptor& sprite = *builtInCatalogue().find(KindRole::Object, "Sprite");
    for (const char* wish : {"red ball", "red-ball", "3", "mouse"})
        addObject(project, sprite, wish);
    addLayout(project, "Level 1", "Main", "Main");
    EXPECT_THAT(namesOf(project.objects), testing::ElementsAre("RedBall", "RedBall2", "Sprite3", "SpriteMouse"));
    EXPECT_EQ(project.layouts[1]->name, "Level 2");
    EXPECT_EQ(addAsset(project, "x/Ball.PNG", "one"), "assets/Ball.png");
    EXPECT_EQ(addAsset(project, "ball.png", "two"), "assets/ball-2.png");
    EXPECT_EQ(addAsset(project, "copy.png", "one"), "assets/Ball.png");
}

} // namespace
} // namespace topple
