#include "tests/engine/physics/scenes.h"

#include <gmock/gmock.h>

// The ways in which a body and its object fall out of step in other tools.
namespace topple {
namespace {

// The box lies just above the floor, whose top is at Y 500, and is notified of everything.
PlayedGame restingBox(const std::vector<std::string>& events, const std::string& settings = "") {
    return PlayedGame(
        {commaSeparated({bodyObject("Floor", R"("type": "fixed", "elasticity": 0)", R"("size": [2000, 32])"),
                         bodyObject("Box", R"("filter": "Told", "elasticity": 0)")}),
         commaSeparated({placedAt("Floor", 500, 516), placedAt("Box", 500, 483)}), commaSeparated(events),
         R"("Started": 0, "Lost": 0)",
         settings + R"("collisionFilters": [{"name": "Told", "notify": "all"}, {"name": "Ghost", "collide": []}])"});
}

TEST(InStep, AFallingBodyResizedOnEveryFrameFallsAsAnyOther) {
    PlayedGame game =
        restingBox({atStart({"Floor.destroy"}), when({}, {"Box.set-size width=20 + tickcount height=90 - tickcount"})});
    EXPECT_NEAR(game.play(60).number("Box.Y"), 483 + 500 * 61 / 120.0, 0.01);
}

TEST(InStep, AJointSitsAtTheResizedAnchorWhetherItIsMadeBeforeOrAfter) {
    const std::string resize = "Box.set-size width=32 height=100";
    const std::string join = "Box.Physics.create-revolute-joint anchory=Box.Top - Box.Y";
    PlayedGame after = restingBox({atStart({"Floor.destroy", "Box.Physics.set-gravity-scale value=0"}),
                                   onSpace({resize, join, "Box.Physics.apply-impulse x=3"})});
    EXPECT_NEAR(after.play(5).tap("Space").play(40).number("distance(Box.X, Box.Y, 500, 433)"), 50, 0.3);
    EXPECT_GT(after.number("Box.X"), 520);
    PlayedGame before = restingBox({atStart({"Floor.destroy", join}), onSpace({resize})});
    EXPECT_NEAR(before.play(5).tap("Space").play(40).number("Box.Top"), 467, 0.3);
}

TEST(InStep, AJointOutlivesItsBodyBeingSwitchedOffOrRetypedButNotDestroyed) {
    for (const auto& [off, on] : {std::pair{"set-enabled value=0", "set-enabled value=1"},
                                  std::pair{"set-type type=fixed", "set-type type=dynamic"}}) {
        PlayedGame game = restingBox({atStart({"Floor.set-y y=300", "Box.Physics.create-distance-joint object=Floor"}),
                                      onSpace({std::string("Box.Physics.") + off}),
                                      when({"Keyboard.on-key-pressed key=A"}, {std::string("Box.Physics.") + on}),
                                      when({"Keyboard.on-key-pressed key=B"}, {"Floor.destroy"})});
        EXPECT_NEAR(game.play(5).tap("Space").play(5).tap("A").play(60).number("Box.Y"), 483, 0.3) << off;
        EXPECT_EQ(game.tap("B").number(R"(Box.Physics.JointCount(""))"), 0);
        EXPECT_GT(game.play(60).number("Box.Y"), 700) << off;
    }
}

TEST(InStep, ARestingBoxFallsAndItsContactEndsHoweverItsCollisionsAreTurnedOff) {
    for (const char* action :
         {"Box.Physics.set-filter filter=Ghost", "Floor.Physics.set-filter filter=Ghost", "Box.Physics.set-sensor",
          "Floor.Physics.set-sensor", "Floor.Physics.set-enabled value=0",
          "Box.Physics.set-element-enabled element=1 enabled=0",
          "Floor.Physics.set-element-filter element=1 filter=Ghost",
          "Floor.Physics.set-collisions object=Box enabled=0"}) {
        PlayedGame game = restingBox({counting("Box.Physics.on-contact-start object=Floor", "Started"),
                                      counting("Box.Physics.on-contact-lost object=Floor", "Lost"), onSpace({action})});
        EXPECT_EQ(game.play(120).tap("Space").play(1).text(R"(Started & " " & Lost)"), "1 1") << action;
        EXPECT_GT(game.play(40).number("Box.Y"), 560) << action;
    }
}

TEST(InStep, AContactEndsWhenItsBodyIsSwitchedOffOrIsNoLongerDynamic) {
    for (const char* action : {"set-enabled value=0", "set-type type=fixed", "set-type type=kinematic"}) {
        PlayedGame game = restingBox({counting("Box.Physics.on-contact-lost object=Floor", "Lost"),
                                      onSpace({std::string("Box.Physics.") + action}),
                                      when({"Keyboard.on-key-pressed key=A", "Box.Physics.is-touching object=Floor"},
                                           {"System.add variable=Started"})});
        EXPECT_EQ(game.play(120).tap("A").tap("Space").play(1).tap("A").text(R"(Started & " " & Lost)"), "1 1")
            << action;
    }
}

TEST(InStep, AContactGoesOnWhenAChangeLeavesTheTwoColliding) {
    for (const char* action : {"Floor.Physics.set-type type=kinematic", "Floor.Physics.set-filter filter=Told",
                               "Box.Physics.set-mass value=3"}) {
        PlayedGame game = restingBox({counting("Box.Physics.on-contact-start object=Floor", "Started"),
                                      counting("Box.Physics.on-contact-lost object=Floor", "Lost"), onSpace({action})});
        EXPECT_EQ(game.play(120).tap("Space").play(60).text(R"(Started & " " & Lost)"), "1 0") << action;
    }
}

TEST(InStep, ABodyDestroyedInACollisionEventIsGoneAndDoesNotNudgeItsReplacement) {
    for (const char* trigger : {"Box.on-collision", "Box.Physics.on-contact-start", "Box.Physics.on-pre-collision"}) {
        PlayedGame game = restingBox({when(
            {std::string(trigger) + " object=Floor", "System.compare a=Started b=0"},
            {"System.add variable=Started", "Box.destroy", "Box.destroy", "System.create object=Box x=505 y=483"})});
        EXPECT_NEAR(game.play(120).number("Box.X"), 505, 0.02) << trigger;
        EXPECT_NEAR(game.number("Box.Y"), 483.25, 0.2) << trigger;
        EXPECT_EQ(game.text(R"(Box.Count & " " & Box.UID & " " & BodyCount)"), "1 2 2") << trigger;
    }
}

TEST(InStep, AFastBallThatBouncesWithinOneUpdateStillTriggers) {
    PlayedGame game = restingBox(
        {atStart({"Box.set-y y=440", "Box.Physics.set-elasticity value=1", "Box.Physics.set-velocity y=5400"}),
         counting("Box.Physics.on-contact-start object=Floor", "Started"),
         counting("Box.on-collision object=Floor", "Started"),
         counting("Box.Physics.on-contact-lost object=Floor", "Lost")});
    EXPECT_LT(game.play(1).number("Box.Y"), 445);
    EXPECT_EQ(game.play(3).text(R"(Started & " " & Lost)"), "2 1");
}

TEST(InStep, AForceDoesTheSameInASecondAt60And144Hertz) {
    for (const int rate : {60, 144}) {
        PlayedGame game =
            restingBox({atStart({"Floor.destroy", "Box.Physics.set-mass value=25", "Box.Physics.apply-force x=1"}),
                        when({}, {"Box.Physics.apply-force x=1"})},
                       R"("stepping": "variable", )");
        for (int frame = 0; frame < rate; ++frame)
            game.step(1.0 / rate);
        EXPECT_NEAR(game.number("Box.Physics.VelocityX"), 100, 0.01) << rate;
        EXPECT_NEAR(game.number("Box.Physics.VelocityY"), 500, 0.01) << rate;
    }
}

TEST(InStep, TouchingAnythingEndsAsSoonAsThatIsDestroyed) {
    PlayedGame game =
        restingBox({when({"Keyboard.on-key-pressed key=A", "Box.Physics.is-touching side=bottom"},
                         {"System.add variable=Started", "Floor.destroy"}),
                    when({"Keyboard.on-key-pressed key=A", "Box.Physics.is-touching"}, {"System.add variable=Lost"})});
    EXPECT_EQ(game.play(60).tap("A").text(R"(Started & " " & Lost)"), "1 0");
}

TEST(InStep, SettingOneAxisBeforeACollisionLeavesTheBounceOnTheOther) {
    PlayedGame game = restingBox(
        {atStart({"Box.set-y y=400", "Box.Physics.set-elasticity value=1", "Box.Physics.set-velocity y=600"}),
         when({"Box.Physics.on-pre-collision object=Floor"}, {"Box.Physics.set-velocity-x value=7"})});
    EXPECT_LT(game.play(20).number("Box.Physics.VelocityY"), -400);
    EXPECT_NEAR(game.number("Box.Physics.VelocityX"), 7, 0.01);
}

TEST(InStep, CollisionsTurnedOffBeforeThereIsAnInstanceHoldForThoseToCome) {
    PlayedGame game =
        restingBox({atStart({"Box.destroy"}),
                    onSpace({"Box.Physics.set-collisions object=Floor", "System.create object=Box x=500 y=480"})});
    EXPECT_GT(game.tap("Space").play(60).number("Box.Y"), 600);
}

TEST(InStep, TerrainThatIsMovedUpLiftsItsLoadButNotWhatIsJoinedToIt) {
    PlayedGame game(
        {commaSeparated({bodyObject("Hill", R"("type": "fixed")",
                                    R"("kind": "Terrain", "size": [400, 200], "points": [[0, 0], [1, 0]])"),
                         bodyObject("Box"), bodyObject("Piston")}),
         commaSeparated({placedAt("Hill", 500, 600), placedAt("Box", 450, 483), placedAt("Piston", 600, 600)}),
         commaSeparated({atStart({"Piston.Physics.create-weld-joint object=Hill"}), onSpace({"Hill.set-y y=570"})})});
    EXPECT_NEAR(game.play(1).number("Piston.Y"), 600, 0.1);
    EXPECT_NEAR(game.play(60).tap("Space").play(90).number("Box.Y"), 453.25, 0.5);
}

TEST(InStep, ARayFromWithinOneElementLeavesTheWholeBodyOut) {
    PlayedGame game(
        {commaSeparated({bodyObject("Ship", R"("elements": [{"size": [10, 10]}, {"at": [20, 0], "size": [10, 10]}])"),
                         bodyObject("Wall")}),
         commaSeparated({placedAt("Ship", 0, 0), placedAt("Wall", 200, 0)}), atStart({"System.cast-ray tox=500"})});
    EXPECT_NEAR(game.number("HitDistance"), 184, 1e-9);
}

TEST(InStep, AJumpHeldDownIsTakenOnce) {
    PlayedGame game =
        restingBox({when({"Keyboard.is-key-down key=Space", "Box.Physics.is-touching object=Floor side=bottom"},
                         {"Box.Physics.apply-impulse y=-3", "System.add variable=Started"})});
    game.play(60).input(ButtonChange{buttonNamed("Space").value(), true});
    EXPECT_EQ(game.play(20).number("Started"), 1);
}

} // namespace
} // namespace topple
