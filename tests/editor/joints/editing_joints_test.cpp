#include "editor/joints/joint_handles.h"
#include "tests/editor/joints/joints_fixture.h"

#include <QComboBox>

namespace topple {
namespace {

using testing::ElementsAre;

// A beam hinged to a post at (100, 200), and a bob that hangs from the world.
class EditingJoints : public JointsFixture {
protected:
    void openWith(const std::string& joints) {
        openJoined(
            R"({"object": "Post", "x": 100, "y": 220, "id": "post"}, {"object": "Beam", "x": 200, "y": 200, "id": "beam"},
                      {"object": "Bob", "x": 400, "y": 300, "id": "bob"})",
            joints);
    }
    void openUsual() {
        openWith(R"({"kind": "revolute", "body": "beam", "other": "post", "anchor": [-100, 0], "limited": true},
                    {"kind": "rope", "body": "bob", "anchor": [0, -20], "otherAnchor": [400, 100]})");
    }

    Vec2 handleFor(std::string_view property, size_t index = 0) const {
        for (const JointHandle& handle : handlesOf(figuresOf(canvas->scene()).at(index), 1))
            if (handle.property == property)
                return handle.point;
        throw std::runtime_error("There is no such handle");
    }
};

TEST_F(EditingJoints, ClicksGoThroughAJointToTheInstanceAndDeleteRemovesOnlyTheJoint) {
    openUsual();
    click({103, 200});
    EXPECT_EQ(selectedJoint(), joint().id);
    click({103, 200});
    EXPECT_THAT(selection(), ElementsAre(1));
    click({402, 180});
    EXPECT_EQ(selectedJoint(), joint(1).id);
    key(Qt::Key_Delete);
    EXPECT_EQ(layout().joints.size(), 1U);
    EXPECT_EQ(placed().size(), 3U);
    EXPECT_EQ(workspace.selection().subject().kind, Subject::Kind::Layout);
}

TEST_F(EditingJoints, ADragThatStartsOnAnUnselectedJointMovesTheBodyAndItsPivot) {
    openUsual();
    drag({400, 283}, {430, 293}, Qt::AltModifier);
    EXPECT_EQ(placed()[2].position, (Vec2{430, 310}));
    EXPECT_EQ(value("otherAnchor", 1).pair(), (Vec2{430, 110}));
    key(Qt::Key_Left);
    key(Qt::Key_Left);
    enterInField("instance.position.y", "400");
    EXPECT_EQ(value("otherAnchor", 1).pair(), (Vec2{428, 200}));
}

TEST_F(EditingJoints, HiddenJointsAreNeitherDrawnNorHit) {
    openUsual();
    const QColor background = colorAt({420, 100});
    EXPECT_NE(colorAt({400, 100}), background);
    trigger("layout.show-joints");
    EXPECT_EQ(colorAt({400, 100}), background);
    click({400, 100});
    EXPECT_FALSE(selectedJoint());
}

TEST_F(EditingJoints, HandlesMoveAnchorsAndTurnLimitsAndEscapeCancels) {
    openUsual();
    click({100, 200});
    drag(handleFor("upper"), {101, 300});
    EXPECT_EQ(value("upper"), Data(90));
    drag(handleFor("lower"), {50, 250});
    EXPECT_LE(value("lower").number(), 90);
    drag({100, 200}, {196, 203});
    EXPECT_EQ(value("anchor").pair(), Vec2());
    EXPECT_EQ(undoSteps(), 3);
    press({200, 200});
    moveTo({250, 260});
    EXPECT_EQ(value("anchor").pair(), (Vec2{50, 60}));
    key(Qt::Key_Escape);
    release();
    EXPECT_EQ(value("anchor").pair(), Vec2());
    EXPECT_EQ(undoSteps(), 3);
}

TEST_F(EditingJoints, HandlesTurnAnAxisAndMoveSlideLimitsAndPulleys) {
    openWith(R"({"kind": "prismatic", "body": "beam", "limited": true},
                {"kind": "pulley", "body": "bob", "other": "post", "pulley": [380, 80], "otherPulley": [100, 80]})");
    click({200, 200});
    drag(handleFor("axis"), {201, 300});
    EXPECT_EQ(value("axis"), Data(90));
    drag(handleFor("upper"), {170, 320});
    EXPECT_EQ(value("upper"), Data(120));
    drag(handleFor("lower"), {200, 400});
    EXPECT_EQ(value("lower"), Data(120));
    click({380, 80});
    drag({380, 80}, {404, 60});
    EXPECT_EQ(value("pulley", 1).pair(), (Vec2{400, 60}));
}

TEST_F(EditingJoints, PropertiesShowsOnlyWhatMattersAndEditsIt) {
    openUsual();
    click({100, 200});
    EXPECT_EQ(shownField("subject-subtitle")->property("text"), "Beam to Post");
    EXPECT_EQ(shownField("joint.motorSpeed"), nullptr);
    clickButton(*panel, "joint.motor");
    enterInField("joint.motorSpeed", "-90");
    EXPECT_EQ(value("motorSpeed"), Data(-90));
    EXPECT_NE(shownField("joint.lower"), nullptr);
    clickButton(*panel, "joint.limited");
    EXPECT_EQ(shownField("joint.lower"), nullptr);
    clickButton(*panel, "joint-pair.swap");
    EXPECT_EQ(endsOf(), std::pair(0, 1));
    EXPECT_EQ(value("anchor").pair(), (Vec2{0, -20}));
    QTest::keyClick(shownField("joint.other"), Qt::Key_Home);
    EXPECT_EQ(endsOf(), std::pair(0, -1));
    clickButton(*panel, "joint-ends.delete");
    EXPECT_EQ(joint().kind, "rope");
}

TEST_F(EditingJoints, AJointThatCannotBeDrawnCanStillBeRevealedMendedAndDeleted) {
    openWith(
        R"({"kind": "rope", "body": "gone", "otherAnchor": [1e9, -1e9], "length": 1e9}, {"kind": "magnet", "body": "bob"})");
    page->reveal({.layout = layout().id, .joint = joint().id});
    QTest::keyClick(shownField("joint.body"), Qt::Key_End);
    EXPECT_EQ(endsOf(), std::pair(2, -1));
    EXPECT_FALSE(canvas->grab().isNull());
    page->reveal({.layout = layout().id, .joint = joint(1).id});
    key(Qt::Key_Delete);
    EXPECT_EQ(layout().joints.size(), 1U);
}

TEST_F(EditingJoints, ResizingScalesAnchorsWithoutDriftAndSoDoesProperties) {
    openUsual();
    click({390, 310});
    press({420, 320});
    for (const Vec2 point : {Vec2{381, 281}, Vec2{387, 283}, Vec2{460, 360}})
        moveTo(point);
    release();
    EXPECT_EQ(value("anchor", 1).pair(), (Vec2{0, -40}));
    EXPECT_EQ(value("otherAnchor", 1).pair(), (Vec2{400, 100}));
    enterInField("instance.size.y", "-20");
    EXPECT_EQ(value("anchor", 1).pair(), (Vec2{0, 10}));
}

TEST_F(EditingJoints, DeletingAnInstanceTakesItsJointsButChangingItsLayerDoesNot) {
    openUsual();
    canvas->scene().edit("Move",
                         [&](Layout& edited) { moveInstancesToLayer(edited, {placed()[2].id}, edited.layers[0]->id); });
    click({100, 250});
    key(Qt::Key_Delete);
    ASSERT_EQ(layout().joints.size(), 1U);
    EXPECT_EQ(joint().kind, "rope");
    workspace.document().undo();
    EXPECT_EQ(endsOf(), std::pair(1, 0));
}

TEST_F(EditingJoints, CutAndPasteCarryJointsAndTheirPivots) {
    openUsual();
    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_X, Qt::ControlModifier);
    EXPECT_TRUE(layout().joints.empty());
    for (const Vec2 point : {Vec2{250, 200}, Vec2{300, 300}}) {
        moveTo(point);
        key(Qt::Key_V, Qt::ControlModifier);
    }
    EXPECT_EQ(endsOf(0), std::pair(1, 0));
    EXPECT_EQ(endsOf(2), std::pair(4, 3));
    EXPECT_EQ(endsOf(3), std::pair(5, -1));
    EXPECT_EQ(value("otherAnchor", 3).pair(), (placed()[5].position - Vec2{0, 200}));
}

TEST_F(EditingJoints, DuplicatesCarryOnlyTheJointsAmongThem) {
    openUsual();
    click({250, 200});
    key(Qt::Key_D, Qt::ControlModifier);
    EXPECT_EQ(layout().joints.size(), 2U);
    EXPECT_TRUE(placed()[3].savedId.isNull());
    drag({390, 310}, {490, 310}, Qt::ControlModifier);
    EXPECT_EQ(endsOf(2), std::pair(4, -1));
    EXPECT_EQ(value("otherAnchor", 1).pair(), (Vec2{400, 100}));
    EXPECT_EQ(value("otherAnchor", 2).pair(), (Vec2{500, 100}));
    key(Qt::Key_D, Qt::ControlModifier);
    EXPECT_EQ(value("otherAnchor", 3).pair(), (Vec2{520, 120}));
    EXPECT_EQ(undoSteps(), 3);
}

TEST_F(EditingJoints, ADuplicatedLayoutKeepsItsJoints) {
    openUsual();
    clickRow(*tree, "Level");
    runCommand(*tree, "tree.duplicate");
    const Layout& copy = *workspace.project().layouts.at(1);
    EXPECT_EQ(JoinedInstances(copy).find(copy.joints.at(0).body), &copy.layers[0]->instances[1]);
}

} // namespace
} // namespace topple
