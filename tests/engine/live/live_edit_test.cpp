#include "engine/catalogue.h"
#include "engine/live/edit_guard.h"
#include "model/rename.h"
#include "tests/support/played_game.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::HasSubstr;

// Two balls that drift to the right and gain hp, the second with values of its own, and a pile on a floor.
Project livelyProject() {
    return projectFrom(
        {.objects = R"({"name": "Ball", "variables": {"hp": 10}, "behaviors": [{"kind": "Bullet", "speed": 60}]},
                       {"name": "Crate", "behaviors": [{"kind": "Physics"}]},
                       {"name": "Floor", "size": [900, 20], "behaviors": [{"kind": "Physics", "type": "fixed"}]})",
         .instances = R"({"object": "Ball", "x": 100, "y": 50},
                         {"object": "Ball", "x": 100, "y": 90, "variables": {"hp": 500}, "behaviors": {"Bullet": {"speed": 120}}},
                         {"object": "Floor", "x": 400, "y": 400}, {"object": "Crate", "x": 400, "y": 370, "id": 1},
                         {"object": "Crate", "x": 412, "y": 330, "angle": 10}, {"object": "Crate", "x": 395, "y": 280, "angle": 30})",
         .events = commaSeparated({when({}, {"Ball.add variable=hp value=1", "System.add variable=Score value=Step"}),
                                   when({"Ball.on-created"}, {"System.add variable=Born value=1"}),
                                   when({"Ball.on-destroyed"}, {"System.add variable=Born value=-100"})}),
         .variables = R"("Score": 0, "Step": 1, "Born": 0)"});
}

class LiveEdit : public testing::Test {
protected:
    LiveEdit() { game.play(30); }

    void apply() { valueOf(game.edit(project)); }
    InstanceList& placed() { return project.layouts[0].edit().layers[0].edit().instances; }
    ObjectType& object(size_t index) { return project.objects[index].edit(); }
    void renameTo(const Referent& referent, const char* name) {
        valueOf(rename(project, builtInCatalogue(), referent, name));
        apply();
    }

    Project project = livelyProject();
    PlayedGame game{project};
};

TEST_F(LiveEdit, AChangedValueReachesTheInstancesThatHaveNoneOfTheirOwn) {
    object(0).behaviors[0].properties.set("speed", 600);
    object(0).size = {64, 32};
    apply();
    game.play(1);
    EXPECT_NEAR(game.number("Ball(0).X"), 140, 1e-9);
    EXPECT_NEAR(game.number("Ball(1).X"), 162, 1e-9);
    EXPECT_EQ(game.text(R"(Ball(0).hp & " " & Ball(1).hp & " " & Ball(1).Width & " " & Score)"), "41 531 64 31");
}

TEST_F(LiveEdit, ANewInitialValueReplacesTheRunningOne) {
    object(0).variables[0].value = 7;
    project.variables[1].value = 100;
    apply();
    EXPECT_EQ(game.play(1).text(R"(Ball(0).hp & " " & Ball(1).hp & " " & Score)"), "8 531 130");
}

TEST_F(LiveEdit, AnInstanceIsMovedByAsMuchAsItWasInTheLayout) {
    placed().edit(0).position = {110, 70};
    apply();
    EXPECT_NEAR(game.number("Ball(0).X"), 140, 1e-9);
    EXPECT_EQ(game.number("Ball(0).Y"), 70);
}

TEST_F(LiveEdit, PlacedInstancesComeAndGoAndComeBack) {
    const Project before = project;
    placed().eraseWhere([](const PlacedInstance& each) { return each.position.y == 90; });
    placed().append({.id = InstanceId::random(), .object = "Ball", .position = {5, 6}});
    apply();
    EXPECT_EQ(game.text(R"(Ball.Count & " " & Ball(1).Y & " " & Born)"), "2 6 3");
    project = before;
    apply();
    EXPECT_EQ(game.text(R"(Ball.Count & " " & Ball(1).hp & " " & Ball(0).hp)"), "2 500 40");
}

TEST_F(LiveEdit, WhatTheGameHasDestroyedStaysSo) {
    valueOf(game.tweak({{.object = "Ball", .name = "destroy"}, 0}));
    placed().edit(0).position.x = 0;
    apply();
    EXPECT_EQ(game.number("Ball.Count"), 1);
}

TEST_F(LiveEdit, ThePileFallsJustAsItWouldHaveWhenNothingAboutItChanges) {
    PlayedGame untouched(project);
    object(1).properties.set("color", "#ff0000");
    project.sheets[0].edit().events[0].edit().actions[0].arguments.set("value", "2");
    placed().edit(0).angle = 45;
    apply();
    for (const char* reading : {"Crate(1).X", "Crate(2).X", "Crate(2).Angle"})
        EXPECT_EQ(game.play(40).number(reading), untouched.play(untouched.frameCount() == 0 ? 70 : 40).number(reading));
}

TEST_F(LiveEdit, MassGravityAndLayersChange) {
    object(1).behaviors[0].properties.set("mass", 77);
    project.physics.gravity = {0, -500};
    project.layouts[0].edit().layers[0].edit().opacity = 50;
    apply();
    EXPECT_NEAR(game.number("Crate(2).Physics.Mass"), 77, 1e-9);
    EXPECT_LT(game.play(90).number("Crate(2).Y"), 100);
    EXPECT_EQ(game.draw().layers[0].opacity, 0.5);
}

TEST_F(LiveEdit, NewObjectsBehaviorsAndVariablesJoinTheRunningState) {
    project.objects.insert(project.objects.begin(), ObjectType{.id = ObjectId::random(), .name = "Star"});
    placed().append({.id = InstanceId::random(), .object = "Star", .position = {1, 2}});
    object(1).variables.push_back({"armor", 3});
    object(1).behaviors.push_back({"Rotate", "Rotate"});
    object(1).behaviors[0].properties.set("speed", 0);
    game.input(ButtonChange{*keyNamed("A")});
    game.play(1);
    apply();
    EXPECT_EQ(game.play(1).text(
                  R"(Star.Count & " " & Ball(1).hp & " " & Ball(1).armor & " " & Score & " " & Keyboard.LastKey)"),
              "1 532 3 32 A");
    EXPECT_NEAR(game.number("Ball(0).X"), 131, 1e-9);
    EXPECT_GT(game.number("Ball(0).Angle"), 0);
}

TEST_F(LiveEdit, RenamesLoseNothing) {
    renameTo({Referent::Kind::Variable, "Score"}, "Points");
    renameTo({Referent::Kind::InstanceVariable, "hp", "Ball"}, "life");
    renameTo({Referent::Kind::Behavior, "Bullet", "Ball"}, "Drift");
    renameTo({Referent::Kind::Object, "Ball"}, "Orb");
    renameTo({Referent::Kind::Layout, "Level"}, "Stage");
    EXPECT_EQ(game.play(1).text(R"(Points & " " & Orb(1).life & " " & Orb(1).Drift.Speed & " " & Born & LayoutName)"),
              "31 531 120 2Stage");
    placed().edit(1).position.y = 200;
    apply();
    EXPECT_EQ(game.number("Orb(1).Y"), 200);
}

TEST_F(LiveEdit, SeveralRenamesAtOnceAreToldFromADeletionAndAnAddition) {
    valueOf(rename(project, builtInCatalogue(), {Referent::Kind::Variable, "Score"}, "Points"));
    renameTo({Referent::Kind::Variable, "Born"}, "Made");
    EXPECT_EQ(game.text(R"(Points & " " & Made)"), "30 2");
    project.sheets[0].edit().events.clear();
    project.variables = {{"Step", 1}, {"Made"}, {"Fresh"}};
    apply();
    project.variables.push_back({"Points", 100});
    apply();
    EXPECT_EQ(game.text(R"(Fresh & " " & Points & " " & Made)"), "0 100 2");
}

TEST_F(LiveEdit, JointsAreAddedTunedAndRemoved) {
    std::vector<PlacedJoint>& joints = project.layouts[0].edit().joints;
    joints.push_back({.id = JointId::random(), .kind = "revolute", .body = 1, .properties = {{"tag", "a"}}});
    apply();
    EXPECT_EQ(game.play(1).number(R"(Crate.Physics.JointCount("a"))"), 1);
    placed().eraseWhere([](const PlacedInstance& each) { return each.object != "Ball" && each.savedId.isNull(); });
    project.layouts[0].edit().joints[0].properties.appendAll({{"motor", true}, {"motorSpeed", 90}});
    apply();
    EXPECT_NEAR(game.play(30).number("Crate.Physics.AngularVelocity"), 90, 1);
    project.layouts[0].edit().joints.clear();
    apply();
    EXPECT_EQ(game.play(1).number(R"(Crate.Physics.JointCount(""))"), 0);
}

TEST_F(LiveEdit, ANewOrderInTheLayerIsDrawn) {
    std::vector<PlacedInstance> instances = placed().toVector();
    std::swap(instances[0], instances[1]);
    placed() = InstanceList(instances);
    apply();
    EXPECT_EQ(game.draw().layers[0].items[0].uid, 1U);
}

TEST_F(LiveEdit, WithoutItsLayoutTheGameGoesOnAsItWas) {
    project.layouts[0].edit().id = LayoutId::random();
    EXPECT_THAT(errorOf(game.edit(project)), HasSubstr("“Level” is being played"));
    EXPECT_EQ(game.play(1).number("Score"), 31);
}

TEST_F(LiveEdit, OnlyAnErrorThatIsNewKeepsAnEditAway) {
    EditGuard guard(builtInCatalogue());
    Project faulty = project;
    faulty.sheets[0].edit().events[1].edit().actions[0].arguments.set("value", "Nope");
    EXPECT_THAT(guard.newErrorIn(faulty, project).value().message.english(), HasSubstr("Nope"));
    Project later = faulty;
    later.variables[0].value = 5;
    EXPECT_FALSE(guard.newErrorIn(later, faulty));
    EXPECT_FALSE(guard.newErrorIn(project, faulty));
}

} // namespace
} // namespace topple
