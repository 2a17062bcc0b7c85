#include "base/portable_math.h"
#include "engine/catalogue.h"
#include "engine/layout_picture.h"
#include "engine/problems.h"
#include "tests/engine/physics/scenes.h"

#include <dlfcn.h>
#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// The floor's top is at Y 500, and the box starts just above it.
ProjectSketch boxOnFloor(const std::vector<std::string>& events,
                         const std::string& boxKeys = R"("behaviors": [{"kind": "Physics"}])") {
    return {
        .objects =
            R"({"name": "Floor", "size": [2000, 32], "behaviors": [{"kind": "Physics", "type": "fixed"}]}, {"name": "Box", )" +
            boxKeys + "}",
        .instances = R"({"object": "Floor", "x": 500, "y": 516}, {"object": "Box", "x": 500, "y": 480})",
        .events = commaSeparated(events),
        .variables = R"("Hits": 0)"};
}

TEST(Physics, ASleepingBodyFallsWhenItsFloorIsDestroyedMovedOrShrunk) {
    for (const char* action :
         {"Floor.destroy", "Floor.set-x x=9000", "Floor.set-height height=2", "Floor.Physics.set-type type=dynamic"}) {
        PlayedGame game(
            boxOnFloor({onSpace({action}), when({"Box.Physics.is-sleeping"}, {"System.set variable=Hits value=1"})}));
        ASSERT_EQ(game.play(120).number("Hits"), 1);
        EXPECT_GT(game.tap("Space").play(30).number("Box.Y"), 495) << action;
    }
}

TEST(Physics, AFixedBodyMovedIntoASleepingOnePushesItOut) {
    PlayedGame game(boxOnFloor({onSpace({"Floor.set-y y=506"})}));
    EXPECT_NEAR(game.play(120).tap("Space").play(60).number("Box.Y"), 474, 1.5);
}

TEST(Physics, ABodyResizedOnEveryFrameStillFalls) {
    PlayedGame game(boxOnFloor({when({}, {"Floor.destroy", "Box.set-width width=32 + tickcount"}),
                                when({"System.on-start-of-layout"}, {"Floor.destroy"})}));
    EXPECT_NEAR(game.play(60).number("Box.Physics.VelocityY"), 500, 0.01);
    EXPECT_NEAR(game.number("Box.Physics.Mass"), 91 * 32 / 50.0, 1e-9);
}

TEST(Physics, AStackStandsWhileItsMaterialOrSizeChangesOnEveryFrame) {
    for (const std::string action : {"Physics.set-friction value=0.5", "Physics.set-elasticity value=0.2",
                                     "Physics.set-density value=1", "set-width width=32"}) {
        PlayedGame game(boxOnFloor({when({"System.on-start-of-layout", "System.repeat count=7"},
                                         {"System.create object=Box x=500 y=447 - 33 * loopindex"}),
                                    when({}, {"Box." + action + " + tickcount % 2 / 1000"})}));
        EXPECT_NEAR(game.play(400).number("Box(7).Y"), 254, 3) << action;
    }
}

TEST(Physics, NewFrictionReachesBodiesThatAlreadyTouch) {
    PlayedGame game(boxOnFloor({onSpace({"Box.Physics.set-friction value=0", "Box.Physics.set-velocity x=100 y=0"})}));
    EXPECT_NEAR(game.play(100).tap("Space").play(60).number("Box.Physics.VelocityX"), 100, 0.1);
}

TEST(Physics, WhatAnUpdateLeavesAloneStaysExact) {
    PlayedGame game(
        boxOnFloor({when({"System.on-start-of-layout"}, {"Box.set-position x=100.1 y=0", "Box.set-angle angle=90"})},
                   R"("behaviors": [{"kind": "Physics", "preventRotation": true}])"));
    EXPECT_EQ(game.play(10).number("Box.X = 100.1 & Box.Angle = 90 & Box.Y > 0"), 1);
}

TEST(Physics, AnInstancesOwnDensityWinsOverItsObjectsMass) {
    PlayedGame game({.objects = R"({"name": "Box", "behaviors": [{"kind": "Physics", "mass": 3}]})",
                     .instances = R"({"object": "Box"}, {"object": "Box", "behaviors": {"Physics": {"density": 1}}})"});
    EXPECT_EQ(game.text("Box(0).Physics.Mass & \" \" & Box(1).Physics.Mass"), "3 20.48");
}

TEST(Physics, APropertyOutOfRangeIsKeptInRangeAndTheGamePlays) {
    PlayedGame game(boxOnFloor({}, R"("behaviors": [{"kind": "Physics", "density": -1, "friction": -3}])"));
    EXPECT_EQ(game.play(60).number("Box.Physics.Friction = 0 & Box.Physics.Mass > 0 & Box.Y < 490"), 1);
}

TEST(Physics, APlainSpriteWithARoundBodyIsDrawnRound) {
    EXPECT_EQ(PlayedGame(boxOnFloor({}, R"("behaviors": [{"kind": "Physics", "shape": "circle"}])"))
                  .draw()
                  .layers[0]
                  .items[1]
                  .figure,
              Figure::Ellipse);
}

TEST(Physics, AFastBodyIsSweptUnlessHundredsLieInsideEachOther) {
    const auto passesThrough = [](int crowd) {
        PlayedGame game(
            {.objects =
                 R"({"name": "Shot", "size": [4, 4], "behaviors": [{"kind": "Physics", "ccd": true}]}, {"name": "Plank", "size": [2, 400], "behaviors": [{"kind": "Physics"}]})",
             .instances = R"({"object": "Shot"}, {"object": "Plank", "x": 50})",
             .events =
                 commaSeparated({when({"System.on-start-of-layout"}, {"Shot.Physics.set-velocity x=5400"}),
                                 when({"System.on-start-of-layout", "System.repeat count=" + std::to_string(crowd)},
                                      {"System.create object=Shot y=3000"})})});
        return game.play(1).number("Shot.X > Plank.X") == 1;
    };
    EXPECT_FALSE(passesThrough(10));
    EXPECT_TRUE(passesThrough(200));
}

TEST(Physics, SetPositionMovesTheBodyAndKeepsItsVelocity) {
    PlayedGame game(boxOnFloor({onSpace({"Box.Physics.set-velocity x=120 y=0", "Box.set-position x=100 y=100"})}));
    EXPECT_NEAR(game.tap("Space").play(1).number("Box.X"), 102, 0.001);
}

TEST(Physics, AGentleForceKeepsABodyAwake) {
    PlayedGame game(boxOnFloor({when({}, {"Box.Physics.apply-force x=0.0001"}),
                                when({"Box.Physics.is-sleeping"}, {"System.add variable=Hits"})}));
    EXPECT_EQ(game.play(200).number("Hits"), 0);
}

TEST(Physics, ARestingBodyCollidesOnceAndTouchesForAsLongAsItRests) {
    PlayedGame game(boxOnFloor({when({"Box.on-collision object=Floor"}, {"System.add variable=Hits"}),
                                when({"Keyboard.on-key-pressed key=Space", "Box.Physics.is-touching object=Floor"},
                                     {"Box.Physics.apply-impulse-at-angle strength=2 angle=-90"})},
                               R"("behaviors": [{"kind": "Physics", "mass": 10}])"));
    EXPECT_EQ(game.play(200).number("Hits > 0 & Hits < 3"), 1);
    const double hits = game.number("Hits");
    EXPECT_EQ(game.play(200).number("Hits"), hits);
    EXPECT_NEAR(game.tap("Space").play(11).tap("Space").play(1).number("Box.Physics.VelocityY"), -500 + 13 * 500 / 60.0,
                0.01)
        << "no second jump in the air";
}

TEST(Physics, DampingOfAWholeFrameOrMoreStopsABodyDead) {
    PlayedGame game(boxOnFloor({onSpace({"Box.set-y y=0", "Box.Physics.set-velocity x=900 y=0"})},
                               R"("behaviors": [{"kind": "Physics", "linearDamping": 100}])"));
    EXPECT_NEAR(game.tap("Space").play(1).number("Box.Physics.Speed"), 0, 1e-9);
}

TEST(Physics, AreaAndSpinFollowTheShape) {
    const auto measure = [](const std::string& look, const std::string& body) {
        PlayedGame game(boxOnFloor(
            {when({"System.on-start-of-layout"}, {"Box.set-y y=0", "Box.Physics.apply-torque-impulse torque=1"})},
            R"("size": [60, 60], )" + look + R"("behaviors": [{"kind": "Physics", "mass": 1, "angularDamping": 0)" +
                body + "}]"));
        game.play(1);
        return std::pair{game.number("Box.Physics.Area"), 125000 / game.number("Box.Physics.AngularVelocity")};
    };
    const auto is = [](double area, double gyrationSquared) {
        return testing::Pair(testing::DoubleNear(area, 1e-6), testing::DoubleNear(gyrationSquared, 1e-3));
    };
    EXPECT_THAT(measure("", ""), is(3600, 600));
    EXPECT_THAT(measure(R"("origin": [0, 0], )", ""), is(3600, 600));
    EXPECT_THAT(measure(R"("shape": "circle", )", ""), is(900 * portable::kPi, 450));
    EXPECT_THAT(measure(R"("shape": "circle", )", R"(, "shape": "box")"), is(3600, 600));
    EXPECT_THAT(measure(R"("shape": "triangle", )", ""), is(1800, 350));
    EXPECT_THAT(measure("", R"(, "elements": [{"shape": "polygon", "points": [[0, 0], [0, 30], [40, 0]]}])"),
                is(600, 5000 / 36.0));
}

TEST(Physics, ATriangleWithAnOffCentreOriginRestsOnItsBase) {
    PlayedGame game(boxOnFloor({}, R"("shape": "triangle", "origin": [0, 1], "behaviors": [{"kind": "Physics"}])"));
    EXPECT_NEAR(game.play(200).number("Box.Y"), 499.25, 0.3);
    EXPECT_NEAR(game.number("Box.X"), 500, 0.1);
}

TEST(Physics, ABodyOfNoSizeGetsOneWarningThatNamesIt) {
    PlayedGame game(boxOnFloor({when({}, {"Box.set-size width=0 height=tickcount % 2 / 10"})}));
    EXPECT_THAT(game.play(10).warnings(), ElementsAre(HasSubstr("Box is too small")));
}

TEST(Physics, AHeapOfBodiesOnOneSpotStopsTheGameInsteadOfTheMachine) {
    PlayedGame game(
        boxOnFloor({when({"System.on-start-of-layout", "System.repeat count=900"}, {"System.create object=Box"})}));
    EXPECT_THAT(game.play(1).haltMessage(), HasSubstr("on top of each other"));
}

TEST(Physics, TheEditorSeesTheBodyAndMassThatWillBePlayed) {
    Project project = projectFrom(boxOnFloor({}));
    PlacedInstance& box = project.layouts[0].edit().layers[0].edit().instances.edit(1);
    box.size = {50, 20};
    box.behaviors.set("Physics", Fields{{"density", 3}});
    EXPECT_EQ(massOf(*project.objects[1], builtInCatalogue(), &box), 60);
    EXPECT_EQ(PlayedGame(project).number("Box.Physics.Mass"), 60);
    const LayoutPicture picture = pictureOfLayout(project, builtInCatalogue(), *project.layouts[0]);
    EXPECT_THAT(picture.drawing.layers[0].bodies.at(1).points,
                ElementsAre(Vec2{475, 470}, Vec2{525, 470}, Vec2{525, 490}, Vec2{475, 490}));
}

TEST(Physics, AFloorThatIsNoFixedBodyIsPointedOut) {
    const auto adviceWith = [](const Fields& floorPhysics, double floorY) {
        Project project = projectFrom(boxOnFloor({}));
        project.layouts[0].edit().layers[0].edit().instances.edit(0).position.y = floorY;
        std::vector<Behavior>& behaviors = project.objects[0].edit().behaviors;
        behaviors[0].properties = floorPhysics;
        behaviors.resize(floorPhysics.empty() ? 0 : 1);
        const std::vector<Problem> problems = findProblems(project, builtInCatalogue());
        return problems.empty() ? "" : problems.front().cause.english();
    };
    EXPECT_THAT(adviceWith({}, 516), HasSubstr("Box will fall through Floor."));
    EXPECT_THAT(adviceWith({{"type", "dynamic"}}, 516), HasSubstr("Floor will fall along with Box."));
    EXPECT_EQ(adviceWith({{"type", "fixed"}}, 516), "");
    EXPECT_EQ(adviceWith({}, 100), "");
}

TEST(Physics, Box2DGetsItsSinesFromThisProgramAndNotFromTheCLibrary) {
    Dl_info program{};
    ASSERT_NE(dladdr(reinterpret_cast<void*>(&portable::sin), &program), 0);
    for (const char* name : {"sinf", "cosf", "sincosf", "atan2f"}) {
        Dl_info found{};
        ASSERT_NE(dladdr(dlsym(RTLD_DEFAULT, name), &found), 0) << name;
        EXPECT_EQ(found.dli_fbase, program.dli_fbase) << name;
    }
}

} // namespace
} // namespace topple
