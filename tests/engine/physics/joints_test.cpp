#include "base/portable_math.h"
#include "tests/engine/physics/scenes.h"

#include <gmock/gmock.h>

// Each joint against what mechanics says.
namespace topple {
namespace {

constexpr double kGravity = 500;
constexpr const char* kNoGravity = R"("physics": {"gravity": [0, 0]})";

// A and B are boxes of Mass 10, at (500, 500) and (700, 500).
PlayedGame twoBoxes(const std::vector<std::string>& events, const std::string& settings = "") {
    const std::string physics = R"("mass": 10, "angularDamping": 0, "canSleep": false)";
    return PlayedGame({commaSeparated({bodyObject("A", physics), bodyObject("B", physics)}),
                       commaSeparated({placedAt("A", 500, 500), placedAt("B", 700, 500)}), commaSeparated(events),
                       R"("Broken": 0, "Tag": "")", settings});
}

// From the times at which the expression passes 0 upward.
double periodOf(PlayedGame& game, const std::string& expression) {
    std::vector<double> times;
    double before = game.number(expression);
    for (int frame = 1; frame < 2000 && times.size() < 3; ++frame) {
        const double now = game.play(1).number(expression);
        if (before < 0 && now >= 0)
            times.push_back((frame - now / (now - before)) / 60);
        before = now;
    }
    return (times.at(2) - times.at(0)) / 2;
}

TEST(Joints, ARodSwingsWithAPendulumsPeriod) {
    PlayedGame game = twoBoxes({atStart(
        {"A.Physics.create-distance-joint otheranchorx=500 otheranchory=300", "A.Physics.set-velocity x=20"})});
    EXPECT_NEAR(periodOf(game, "A.X - 500"), 2 * portable::kPi * std::sqrt(200 / kGravity), 0.01);
    EXPECT_NEAR(game.number(R"(A.Physics.JointPosition(""))"), 200, 0.01);
    EXPECT_NEAR(game.number(R"(A.Physics.JointForce(""))"), 10 * kGravity / 2500, 0.02);
}

TEST(Joints, ASpringBouncesAtItsFrequency) {
    PlayedGame game = twoBoxes({atStart({"A.Physics.create-distance-joint object=B frequency=0.5 dampingratio=0",
                                         "A.Physics.set-velocity x=50"})},
                               kNoGravity);
    EXPECT_NEAR(periodOf(game, "B.X - A.X - 200"), 2, 0.01);
    EXPECT_NEAR(game.number("A.Physics.VelocityX + B.Physics.VelocityX"), 50, 0.01);
}

TEST(Joints, ARopeIsSlackUntilItsLengthAndCanBeWoundIn) {
    PlayedGame game = twoBoxes({atStart({"A.Physics.create-rope-joint otheranchorx=500 otheranchory=490 length=200"}),
                                onSpace({"A.Physics.set-joint-length length=150"})});
    EXPECT_NEAR(game.play(30).number("A.Physics.VelocityY"), kGravity / 2, 0.01);
    EXPECT_NEAR(game.play(90).number("A.Y"), 690, 0.3);
    EXPECT_NEAR(game.tap("Space").play(120).number("A.Y"), 640, 0.3);
}

TEST(Joints, AHingeSwingsWithACompoundPendulumsPeriod) {
    PlayedGame game =
        twoBoxes({atStart({"A.Physics.create-revolute-joint anchory=-30", "A.Physics.apply-impulse x=0.02"})});
    const double gyrationSquared = 2 * 32 * 32 / 12.0;
    EXPECT_NEAR(periodOf(game, "A.X - 500"), 2 * portable::kPi * std::sqrt((gyrationSquared + 900) / (kGravity * 30)),
                0.005);
}

TEST(Joints, AMotorKeepsItsSpeedAndCountsWholeTurnsForAsLongAsItRuns) {
    PlayedGame game = twoBoxes({atStart({R"(A.Physics.create-revolute-joint tag="axle" motor=1 motorspeed=1800)"}),
                                onSpace({R"(A.Physics.set-joint-limits tag="axle" lower=0 upper=36090)"})});
    EXPECT_NEAR(game.play(1200).number(R"(A.Physics.JointSpeed("axle"))"), 1800, 0.01);
    EXPECT_NEAR(game.number(R"(A.Physics.JointAngle("AXLE"))"), 36000, 0.5);
    EXPECT_NEAR(game.tap("Space").play(60).number("A.Angle"), 90, 2.1);
}

TEST(Joints, AMotorOfNoGivenStrengthSuitsAnyMass) {
    for (const std::string mass : {"0.1", "1000000"}) {
        PlayedGame game = twoBoxes({atStart({"A.Physics.set-mass value=" + mass, "B.Physics.set-mass value=" + mass,
                                             "A.Physics.create-revolute-joint anchorx=-30 motor=1 motorspeed=-45",
                                             "B.Physics.create-prismatic-joint axis=-90 motor=1"})});
        EXPECT_NEAR(game.play(60).number("A.Physics.AngularVelocity"), -45, 0.1) << mass;
        EXPECT_NEAR(game.number("B.Physics.VelocityY"), -100, 0.1) << mass;
    }
}

TEST(Joints, AWeakMotorGivesJustItsTorque) {
    PlayedGame game = twoBoxes({atStart({"A.Physics.create-revolute-joint motor=1 motorspeed=1000 strength=2"})});
    EXPECT_NEAR(game.play(60).number("A.Physics.AngularVelocity"), 125000 * 2 / (10 * 2 * 32 * 32 / 12.0), 0.01);
    EXPECT_NEAR(game.number(R"(A.Physics.JointTorque(""))"), 2, 1e-4);
}

TEST(Joints, ASliderRunsDownItsSlopeToItsLimitAndItsMotorBringsItBack) {
    PlayedGame game = twoBoxes({atStart({"A.Physics.create-prismatic-joint axis=30 limited=1 lower=-20 upper=200"}),
                                onSpace({"A.Physics.set-joint-motor speed=-100"})});
    EXPECT_NEAR(game.play(60).number(R"(A.Physics.JointSpeed(""))"), kGravity / 2, 0.1);
    EXPECT_NEAR(game.play(60).number("A.Y"), 600, 0.3);
    EXPECT_NEAR(game.number("anglediff(A.Angle, 0)"), 0, 0.01);
    EXPECT_NEAR(game.tap("Space").play(60).number(R"(A.Physics.JointPosition(""))"), 100, 0.5);
}

TEST(Joints, AWheelSagsOnItsSpringAndItsMotorTurnsIt) {
    PlayedGame game = twoBoxes({atStart({"A.Physics.create-wheel-joint frequency=1 motor=1 motorspeed=-90",
                                         "B.Physics.create-wheel-joint frequency=0"})});
    EXPECT_NEAR(game.play(300).number("A.Y - 500"), kGravity / (4 * portable::kPi * portable::kPi), 0.05);
    EXPECT_NEAR(game.number("A.X"), 500, 0.01);
    EXPECT_NEAR(game.number("A.Physics.AngularVelocity"), -90, 0.01);
    EXPECT_NEAR(game.number("B.Y"), 500, 0.3) << "with no spring it is rigid";
}

TEST(Joints, WeldedBodiesMoveAsOne) {
    PlayedGame game = twoBoxes({atStart({"B.set-x x=540", "A.Physics.create-weld-joint object=B anchorx=20",
                                         "A.Physics.apply-impulse y=0.04"})},
                               kNoGravity);
    EXPECT_NEAR(game.play(30).number("A.Physics.VelocityY + B.Physics.VelocityY"), 10, 0.01);
    const double radiansPerSecond = -2500 * 0.04 * 20 / (20 * (2 * 32 * 32 / 12.0 + 400));
    EXPECT_NEAR(game.number("B.Physics.AngularVelocity"), radiansPerSecond / portable::kRadiansPerDegree, 0.02);
    EXPECT_NEAR(game.number("distance(A.X, A.Y, B.X, B.Y)"), 40, 0.01);
}

TEST(Joints, APulleyIsAnAtwoodMachine) {
    for (const double ratio : {1.0, 2.0}) {
        PlayedGame game = twoBoxes({atStart(
            {"B.Physics.set-mass value=30",
             "A.Physics.create-pulley-joint object=B pulleyx=500 pulleyy=0 otherpulleyx=700 otherpulleyy=0 ratio=" +
                 std::to_string(ratio)})});
        const double sinking = kGravity * (30 - 10 * ratio) / (30 + 10 * ratio * ratio);
        EXPECT_NEAR(game.play(60).number("B.Physics.VelocityY"), sinking, 0.1);
        EXPECT_NEAR(game.number("A.Physics.VelocityY"), -ratio * sinking, 0.1);
    }
}

TEST(Joints, AGearTurnsAWheelOrSlidesARackByItsRatio) {
    for (const auto& [kind, speed] : {std::pair{"revolute", "AngularVelocity"}, std::pair{"prismatic", "VelocityX"}}) {
        PlayedGame game = twoBoxes({atStart({R"(A.Physics.create-gear-joint object=B ratio=2 tag="teeth")",
                                             std::string("A.Physics.create-") + kind + "-joint",
                                             R"(B.Physics.create-revolute-joint motor=1 motorspeed=45 tag="axle")"}),
                                    onSpace({R"(B.Physics.remove-joint tag="axle")"})});
        EXPECT_NEAR(game.play(240).number(std::string("A.Physics.") + speed), -90, 0.5) << kind;
        EXPECT_THAT(game.warnings(), testing::IsEmpty());
        EXPECT_GT(game.tap("Space").play(30).number("B.Y"), 550);
        EXPECT_THAT(game.warnings(), testing::ElementsAre(testing::HasSubstr("A gear joint of A does nothing")));
    }
}

TEST(Joints, AMouseJointPullsToItsTargetWithNoMoreThanItsStrength) {
    PlayedGame game =
        twoBoxes({atStart({"A.Physics.create-mouse-joint otheranchorx=5000 otheranchory=500 strength=1"}),
                  onSpace({"A.Physics.set-joint-strength strength=200", "A.Physics.set-joint-target x=100 y=200"})},
                 kNoGravity);
    EXPECT_NEAR(game.play(60).number("A.Physics.VelocityX"), 2500 / 10.0, 0.01);
    EXPECT_NEAR(game.tap("Space").play(120).number("distance(A.X, A.Y, 100, 200)"), 0, 0.01);
}

TEST(Joints, OneBreaksAboveItsLimitAndTellsBothEnds) {
    // B weighs 2.
    for (const auto& [limit, breaks] : {std::pair{"2.1", 0}, std::pair{"1.9", 2}}) {
        PlayedGame game = twoBoxes(
            {atStart({"B.set-position x=500 y=600", R"(A.Physics.create-weld-joint tag="top")",
                      std::string(R"(B.Physics.create-distance-joint object=A tag="link" breakforce=)") + limit}),
             counting(R"(A.Physics.on-joint-broken tag="link")", "Broken"),
             counting(R"(A.Physics.on-joint-broken tag="top")", "Broken"),
             when({"B.Physics.on-joint-broken"},
                  {"System.add variable=Broken", "System.set variable=Tag value=B.Physics.BrokenJoint"})});
        EXPECT_EQ(game.play(60).number("Broken"), breaks);
        EXPECT_EQ(game.number("B.Y > 700"), breaks > 0);
        EXPECT_EQ(game.text("Tag"), breaks > 0 ? "link" : "");
    }
}

TEST(Joints, OneThatFlingsABodyOutOfAllBoundsBreaksWithAWarning) {
    PlayedGame game = twoBoxes({atStart({"A.Physics.create-revolute-joint"}), onSpace({"A.set-x x=5000000"}),
                                counting("A.Physics.on-joint-broken", "Broken")});
    EXPECT_EQ(game.play(2).tap("Space").play(5).number("Broken"), 1);
    EXPECT_NEAR(game.number("A.X"), 5'000'000, 1);
    EXPECT_THAT(game.warnings(), testing::ElementsAre(testing::HasSubstr("The joints of A went out of control")));
}

TEST(Joints, TheForceOfABlowIsTheSameWithSubSteps) {
    for (const std::string subSteps : {"1", "4"}) {
        PlayedGame game =
            twoBoxes({atStart({"A.Physics.create-distance-joint otheranchorx=500", "A.Physics.apply-impulse y=2"})},
                     R"("physics": {"gravity": [0, 0], "subSteps": )" + subSteps + "}");
        EXPECT_NEAR(game.play(1).number(R"(A.Physics.JointForce(""))"), 120, 0.01) << subSteps;
    }
}

TEST(Joints, AMotorWhoseStrengthIsSetToNothingDoesNothing) {
    PlayedGame game =
        twoBoxes({atStart({"A.Physics.create-revolute-joint motor=1", "A.Physics.set-joint-strength strength=0"})});
    EXPECT_NEAR(game.play(60).number("A.Physics.AngularVelocity"), 0, 1e-6);
}

TEST(Joints, AMouseJointFollowsTheInstanceThatItPullsToward) {
    PlayedGame game = twoBoxes(
        {atStart({"B.Physics.set-sensor", "A.Physics.create-mouse-joint object=B"}), onSpace({"B.set-y y=100"})},
        kNoGravity);
    EXPECT_NEAR(game.play(10).tap("Space").play(120).number("distance(A.X, A.Y, 700, 100)"), 0, 0.01);
}

TEST(Joints, ThePointersGripIsNoJointToEvents) {
    PlayedGame game = twoBoxes({atStart({"A.Physics.set-draggable", "A.Physics.create-weld-joint"}),
                                when({"A.Physics.is-dragged"}, {"A.Physics.remove-joint"})});
    game.input(PointerMove{{500, 500}});
    game.input(ButtonChange{MouseButton::Left, true});
    EXPECT_NEAR(game.play(60).number("A.Y"), 500, 2);
    EXPECT_EQ(game.number(R"(A.Physics.JointCount(""))"), 0);
}

TEST(Joints, AChainKeepsItsLengthWhileItsDensityChangesOnEveryFrame) {
    PlayedGame game = twoBoxes(
        {atStart({"A.Physics.create-revolute-joint", "B.destroy"}),
         when({"System.on-start-of-layout", "System.repeat count=12"},
              {"System.create object=A x=500 y=540 + 40 * loopindex",
               "A.Physics.create-revolute-joint uid=Broken anchory=-20", "System.set variable=Broken value=A.UID"}),
         when({}, {"A.Physics.set-density value=1 + tickcount % 2 / 1000"})});
    EXPECT_NEAR(game.play(240).number("A(12).Y"), 980, 1);
}

TEST(Joints, OneIsRemovedByItsTagAndTheOthersStay) {
    PlayedGame game = twoBoxes({atStart({R"(A.Physics.create-weld-joint tag="top")",
                                         R"(A.Physics.create-distance-joint object=B tag="link")"}),
                                onSpace({R"(B.Physics.remove-joint tag="link")"})});
    EXPECT_EQ(game.number(R"(A.Physics.JointCount(""))"), 2);
    EXPECT_EQ(game.tap("Space").play(120).number(R"(A.Physics.JointCount("") = 1 & abs(A.Y - 500) < 0.1 & B.Y > 1000)"),
              1);
}

TEST(Joints, JoinedBodiesCollideOnlyIfAskedOrOnceTheyAreParted) {
    const auto distanceWith = [](const std::string& collide, bool isRemoved) {
        PlayedGame game =
            twoBoxes({atStart({"B.set-x x=510", "A.Physics.create-rope-joint object=B length=100 collide=" + collide}),
                      onSpace({"A.Physics.remove-joint"})},
                     kNoGravity);
        return (isRemoved ? game.play(5).tap("Space") : game).play(60).number("B.X - A.X");
    };
    EXPECT_EQ(distanceWith("0", false), 10);
    EXPECT_GT(distanceWith("1", false), 31);
    EXPECT_GT(distanceWith("0", true), 31);
}

TEST(Joints, AChainOfOneObjectIsJoinedByUid) {
    PlayedGame game = twoBoxes(
        {atStart({"A.Physics.create-revolute-joint", "B.destroy"}),
         when({"System.on-start-of-layout", "System.repeat count=5"},
              {"System.create object=A x=500 y=540 + 40 * loopindex",
               "A.Physics.create-revolute-joint uid=Broken anchory=-20", "System.set variable=Broken value=A.UID"})});
    EXPECT_NEAR(game.play(120).number("A(5).Y"), 700, 1);
    EXPECT_THAT(game.warnings(), testing::IsEmpty());
}

} // namespace
} // namespace topple
