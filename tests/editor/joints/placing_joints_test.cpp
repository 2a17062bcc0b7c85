#include "tests/editor/joints/joints_fixture.h"
#include "tests/support/played_game.h"

namespace topple {
namespace {

class PlacingJoints : public JointsFixture {
protected:
    void SetUp() override {
        openJoined(R"({"object": "Beam", "x": 200, "y": 200}, {"object": "Bob", "x": 290, "y": 220},
                      {"object": "Post", "x": 450, "y": 200}, {"object": "Sign", "x": 100, "y": 350})");
    }

    std::string banner() const { return canvas->features().banner().toStdString(); }
};

TEST_F(PlacingJoints, TwoClicksHingeOneBodyToAnotherInOneUndoStep) {
    const Project before = workspace.project();
    chooseKind("Revolute joint");
    EXPECT_THAT(banner(), testing::HasSubstr("click the body that turns"));
    click({120, 201});
    EXPECT_THAT(banner(), testing::HasSubstr("now click the other body"));
    EXPECT_EQ(workspace.project(), before);
    click({450, 180});
    EXPECT_EQ(joint().kind, "revolute");
    EXPECT_EQ(endsOf(), std::pair(0, 2));
    EXPECT_EQ(joint().properties, (Fields{{"anchor", Vec2{-80, 1}}}));
    EXPECT_TRUE(placed()[1].savedId.isNull());
    EXPECT_EQ(selectedJoint(), joint().id);
    EXPECT_EQ(banner(), "");
    workspace.document().undo();
    EXPECT_EQ(workspace.project(), before);
    EXPECT_FALSE(selectedJoint());
}

TEST_F(PlacingJoints, APendulumPlacedByClicksSwingsAndKeepsItsLength) {
    workspace.editLayout("Clear", layout().id, [&](Layout& edited) {
        removeInstancesIf(edited, [](const PlacedInstance& instance) { return instance.object != "Bob"; });
        return Status();
    });
    chooseKind("Distance joint");
    click({293, 224});
    click({200, 100});
    ASSERT_EQ(value("anchor").pair(), Vec2()) << "It snaps to the origin";
    PlayedGame game(workspace.project());
    double leftmost = HUGE_VAL;
    for (int frame = 0; frame < 120; ++frame) {
        game.play(1);
        const Vec2 bob{game.number("Bob.X"), game.number("Bob.Y")};
        ASSERT_NEAR(length(bob - Vec2{200, 100}), 150, 1) << "Frame " << frame;
        leftmost = std::min(leftmost, bob.x);
    }
    EXPECT_LT(leftmost, 120);
}

TEST_F(PlacingJoints, EveryKindCanBePlacedAndLeavesNoProblem) {
    for (const KindDescriptor& kind : workspace.catalogue().kinds) {
        if (kind.role != KindRole::Joint)
            continue;
        chooseKind(translated(kind.name));
        click({290, 230});
        // By the time of the gear, only the bob has an axle.
        if (kind.id == "gear")
            answering([&] { click({150, 200}); }, byClicking("Add axles"));
        else
            click({150, 200});
        ASSERT_EQ(layout().joints.back().kind, kind.id);
        EXPECT_EQ(endsOf(layout().joints.size() - 1), std::pair(1, kind.id == "mouse" ? -1 : 0));
        EXPECT_FALSE(canvas->grab().isNull());
    }
    EXPECT_EQ(undoSteps(), 9);
    EXPECT_EQ(layout().joints.size(), 10U);
    EXPECT_THAT(checkProject(workspace.project(), workspace.catalogue()), testing::IsEmpty());
}

TEST_F(PlacingJoints, TwoSelectedInstancesAreJoinedAtOnceAndTheOneThatMovesIsTheBody) {
    click({150, 200});
    click({290, 230}, Qt::ControlModifier);
    chooseKind("Wheel joint");
    EXPECT_EQ(endsOf(), std::pair(1, 0));
    click({450, 200});
    click({150, 200}, Qt::ControlModifier);
    chooseKind("Revolute joint");
    EXPECT_EQ(endsOf(1), std::pair(0, 2));
    EXPECT_EQ(value("anchor", 1).pair(), (Vec2{170, 0}));
}

TEST_F(PlacingJoints, ADragDoesForBothClicksAndShiftGoesOn) {
    chooseKind("Rope joint");
    drag({290, 220}, {350, 60}, Qt::ShiftModifier);
    EXPECT_EQ(value("otherAnchor").pair(), (Vec2{350, 60}));
    click({150, 200});
    click({450, 200});
    EXPECT_EQ(endsOf(1), std::pair(0, 2));
    EXPECT_EQ(banner(), "");
}

TEST_F(PlacingJoints, EscapeLeavesNothingBehindAndADoubleClickAddsNoObject) {
    const DialogAnswers none{};
    chooseKind("Weld joint");
    doubleClick({500, 400});
    click({150, 200});
    key(Qt::Key_Escape);
    click({450, 200});
    EXPECT_EQ(undoSteps(), 0);
    EXPECT_THAT(selection(), testing::ElementsAre(2));
}

TEST_F(PlacingJoints, PhysicsIsOfferedAndAddedInTheSameUndoStep) {
    chooseKind("Rope joint");
    answering([&] { click({100, 350}); }, byClicking("Cancel"));
    EXPECT_THAT(banner(), testing::HasSubstr("click a body"));
    answering([&] { click({100, 350}); }, byClicking("Add Physics"));
    click({100, 280});
    EXPECT_EQ(workspace.project().objects[3]->behaviors.at(0).kind, "Physics");
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(PlacingJoints, SceneryCanStandForTheWorld) {
    chooseKind("Rope joint");
    click({290, 230});
    answering([&] { click({100, 350}); }, byClicking("Join to the world instead"));
    EXPECT_EQ(endsOf(), std::pair(1, -1));
    EXPECT_EQ(value("otherAnchor").pair(), (Vec2{100, 350}));
    EXPECT_TRUE(workspace.project().objects[3]->behaviors.empty());
}

TEST_F(PlacingJoints, AnUndoThatTakesTheBodyAwayStartsOver) {
    click({290, 230});
    key(Qt::Key_D, Qt::ControlModifier);
    chooseKind("Rope joint");
    click({320, 250});
    workspace.document().undo();
    EXPECT_FALSE(canvas->grab().isNull());
    click({500, 400});
    EXPECT_TRUE(layout().joints.empty());
}

} // namespace
} // namespace topple
