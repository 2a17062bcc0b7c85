#include "model/part_edits.h"
#include "tests/editor/properties/panel_fixture.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>

namespace topple {
namespace {

using testing::HasSubstr;

using PropertyReach = PanelFixture;
using PropertyTyping = PanelFixture;
using PropertySettings = PanelFixture;

TEST_F(PropertyReach, SettingUpTheOnlyInstanceSetsUpTheNextOneToo) {
    open({.objects = R"({"name": "Floor"})", .instances = R"({"object": "Floor"})"});
    selectInstances({0});
    {
        const DialogAnswers answers{byClicking("Add")};
        clickButton(panel, "add-behavior");
    }
    choose("behavior.Physics.type", "Fixed");

    EXPECT_EQ(object(0).behaviors.at(0).properties["type"].text(), "fixed");
    EXPECT_TRUE(instance(0).behaviors.empty());
    EXPECT_EQ(textOf("subject-subtitle"), "Editing the object");
}

TEST_F(PropertyReach, OneOfSeveralGetsItsOwnValueWhichCanBeResetOrAppliedToTheObject) {
    selectInstances({1});
    EXPECT_EQ(shown("behavior.Physics.friction.menu"), nullptr);
    enter("behavior.Physics.friction", "0.9");
    EXPECT_EQ(instance(1).behaviors["Physics"].fields()["friction"].number(), 0.9);
    EXPECT_TRUE(object(1).behaviors[0].properties.empty());

    pickFromRowMenu("behavior.Physics.friction", "reset");
    EXPECT_TRUE(instance(1).behaviors.empty());
    EXPECT_EQ(textOf("behavior.Physics.friction"), "0.5");

    workspace.document().undo();
    pickFromRowMenu("behavior.Physics.friction", "apply-to-object");
    EXPECT_TRUE(instance(1).behaviors.empty());
    EXPECT_EQ(object(1).behaviors[0].properties["friction"].number(), 0.9);
}

TEST_F(PropertyReach, TheSwitchSendsEditsToTheObjectButPlacementStaysWithTheInstance) {
    selectInstances({1});
    clickButton(panel, "reach-object");
    enter("object.opacity", "40");
    enter("instance.size.x", "77");

    EXPECT_EQ(object(1).properties["opacity"].number(), 40);
    EXPECT_EQ(object(1).size, (Vec2{200, 20}));
    EXPECT_EQ(instance(1).size, (Vec2{77, 20}));
}

TEST_F(PropertyReach, InstancesOfDifferentObjectsShareTheirPlacementAndKeepTheOtherHalfOfAPair) {
    selectInstances({0, 2});
    EXPECT_EQ(shown("object.color"), nullptr);
    EXPECT_EQ(textOf("instance.size.x"), "");
    enter("instance.size.x", "64");

    EXPECT_EQ(instance(0).size, (Vec2{64, 32}));
    EXPECT_EQ(instance(2).size, (Vec2{64, 60}));
    EXPECT_EQ(instance(1).size, std::nullopt);
}

TEST_F(PropertyReach, AnInstanceMovesToAnotherLayerAndStaysSelected) {
    workspace.editLayout("Add layer", layout().id, [](Layout& draft) {
        addLayer(draft, "Front");
        return Status();
    });
    selectInstances({0});
    choose("instance.layer", "Front");

    ASSERT_EQ(layout().layers[1]->instances.size(), 1U);
    EXPECT_EQ(layout().layers[0]->instances.size(), 2U);
    EXPECT_EQ(textOf("subject-title"), "Ball");
}

TEST_F(PropertyTyping, PassingThroughEveryFieldChangesNothing) {
    selectInstances({0});
    field("subject.name").setFocus();
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
    EXPECT_EQ(QApplication::focusWidget(), &field("instance.position.x"));
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    for (int press = 0; press < 60; ++press)
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
    QCoreApplication::processEvents();

    EXPECT_FALSE(workspace.document().canUndo());
}

TEST_F(PropertyTyping, ACommaIsADecimalMarkAndWordsAreRefused) {
    selectInstances({0});
    enter("instance.angle", "12,5");
    enter("instance.angle", "steep");

    EXPECT_EQ(instance(0).angle, 12.5);
    EXPECT_EQ(textOf("instance.angle"), "12.5");
    EXPECT_THAT(refusals, HasSubstr("not a number"));
}

TEST_F(PropertyTyping, GoesToTheSubjectThatItWasTypedFor) {
    selectInstances({1});
    typeInto(field("instance.angle"), "45");
    selectInstances({2});

    EXPECT_TRUE(waitUntil([&] { return instance(1).angle == 45; }));
    EXPECT_EQ(instance(2).angle, 0);
    EXPECT_EQ(textOf("instance.angle"), "0");
}

TEST_F(PropertyTyping, IsDroppedByEscapeAndByOpeningAnotherProject) {
    typeInto(field("project.gravity.y"), "1");
    QTest::keyClick(&field("project.gravity.y"), Qt::Key_Escape);
    EXPECT_EQ(textOf("project.gravity.y"), "500");

    typeInto(field("project.gravity.y"), "2");
    open({});
    QTest::keyClick(&field("project.gravity.y"), Qt::Key_Return);
    QCoreApplication::processEvents();
    EXPECT_EQ(project().physics.gravity.y, 500);
}

TEST_F(PropertyTyping, ReachesTheProjectBeforeAShortcutRunsAndThenUndoIsTheProjects) {
    double saved = 0;
    new QShortcut(QKeySequence::Save, &panel, [&] { saved = project().physics.gravity.y; });
    new QShortcut(QKeySequence::Undo, &panel, [&] { workspace.document().undo(); });
    typeInto(field("project.gravity.y"), "900");
    QTest::keyClick(&field("project.gravity.y"), Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(saved, 900);

    QTest::keyClick(&field("project.gravity.y"), Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(project().physics.gravity.y, 500);
    EXPECT_EQ(textOf("project.gravity.y"), "500");
}

TEST_F(PropertyTyping, StepsAreOneUndoStepAndTheWheelLeavesAnUnfocusedFieldAlone) {
    selectInstances({0});
    QWidget& angle = field("instance.angle");
    field("subject.name").setFocus();
    QWheelEvent wheel({5, 5}, angle.mapToGlobal(QPoint(5, 5)), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&angle, &wheel);
    EXPECT_FALSE(workspace.document().canUndo());

    angle.setFocus();
    for (int press = 0; press < 3; ++press)
        QTest::keyClick(&angle, Qt::Key_Up);
    EXPECT_EQ(instance(0).angle, 3);
    workspace.document().undo();
    EXPECT_FALSE(workspace.document().canUndo());
}

TEST_F(PropertyTyping, AnEditFromElsewhereKeepsTheFocusTheTypingAndTheScrolling) {
    selectInstances({0});
    QScrollBar& bar = *field<QScrollArea>("properties-form").verticalScrollBar();
    ASSERT_TRUE(waitUntil([&] { return bar.maximum() > 100; }));
    typeInto(field("behavior.Physics.friction"), "0.7");
    bar.setValue(100);

    workspace.editLayout("Move", layout().id, [&](Layout& draft) {
        editInstance(draft, instance(0).id)->position.x = 55;
        return Status();
    });
    QCoreApplication::processEvents();

    EXPECT_EQ(textOf("instance.position.x"), "55");
    EXPECT_EQ(textOf("behavior.Physics.friction"), "0.7");
    EXPECT_TRUE(field("behavior.Physics.friction").hasFocus());
    EXPECT_EQ(bar.value(), 100);
}

TEST_F(PropertySettings, StayWithinWhatAFileMayHold) {
    enter("project.viewport.x", "1e12");
    enter("project.viewport.y", "-5");
    enter("project.velocityIterations", "2.6");
    enter("project.positionIterations", "5000");
    workspace.selection().selectInstances(layout().id, {});
    enter("layout.size.x", "0");

    EXPECT_EQ(project().viewport, (Vec2{kMaxViewportSize, 1}));
    EXPECT_EQ(project().physics.velocityIterations, 3);
    EXPECT_EQ(project().physics.positionIterations, kMaxIterations);
    EXPECT_EQ(layout().size.x, 1);
}

TEST_F(PropertySettings, ANewNameFollowsIntoEventsAndATakenOneIsRefused) {
    selectObject(0);
    enter("subject.name", " Rock ");
    enter("subject.name", "floor");

    EXPECT_EQ(project().sheets[0]->events[0]->actions[0].object, "Rock");
    EXPECT_EQ(textOf("subject.name"), "Rock");
    EXPECT_THAT(refusals, HasSubstr("already in use"));
}

TEST_F(PropertySettings, LayersSheetsAndLayoutsCanBeEdited) {
    workspace.selection().select(
        {.kind = Subject::Kind::Layer, .layout = layout().id, .layer = layout().layers[0]->id});
    clickButton(panel, "layer.visible");
    enter("layer.parallax.x", "0");
    EXPECT_FALSE(layout().layers[0]->isVisible);
    EXPECT_EQ(layout().layers[0]->parallax, (Vec2{0, 1}));

    workspace.selection().select({.kind = Subject::Kind::Sheet, .sheet = project().sheets[0]->id});
    enter("subject.name", "Rules");
    EXPECT_EQ(layout().eventSheet, "Rules");

    workspace.selection().selectInstances(layout().id, {});
    choose("layout.eventSheet", "(No event sheet)");
    EXPECT_EQ(layout().eventSheet, "");
}

TEST_F(PropertySettings, OneCheckboxKeepsALayerOnScreen) {
    workspace.selection().select(
        {.kind = Subject::Kind::Layer, .layout = layout().id, .layer = layout().layers[0]->id});
    clickButton(panel, "layer.staysOnScreen");
    EXPECT_EQ(layout().layers[0]->parallax, (Vec2{0, 0}));
    clickButton(panel, "layer.staysOnScreen");
    EXPECT_EQ(layout().layers[0]->parallax, (Vec2{1, 1}));
}

TEST_F(PropertySettings, LongNamesNeverWidenThePanel) {
    const std::string name(200, 'W');
    open({.objects = R"({"name": ")" + name + R"(", "variables": {")" + name + R"(": "text"}})",
          .instances = R"({"object": ")" + name + R"("})"});
    selectInstances({0});
    QCoreApplication::processEvents();

    auto& area = field<QScrollArea>("properties-form");
    EXPECT_EQ(panel.width(), 290);
    EXPECT_EQ(area.widget()->width(), area.viewport()->width());
}

} // namespace
} // namespace topple
