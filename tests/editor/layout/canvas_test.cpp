#include "editor/layout/handles.h"
#include "tests/editor/layout/canvas_fixture.h"

#include <QTest>
#include <QtWidgets>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr const char* kOneBox = R"({"object": "Box", "x": 200, "y": 100, "id": "first"})";
constexpr const char* kThreeBoxes = R"({"object": "Box", "x": 200, "y": 100}, {"object": "Box", "x": 300, "y": 100},
                                       {"object": "Box", "x": 300, "y": 200})";

class Canvas : public CanvasFixture {
protected:
    Vec2 handlePoint(Handle::Kind kind, std::optional<Vec2> fraction = {}) {
        for (const Handle& handle : handlesOf(frameOf(canvas->scene().selected()), canvas->view().zoom()))
            if (handle.kind == kind && handle.fraction == fraction.value_or(handle.fraction))
                return handle.point;
        throw std::runtime_error("There is no such handle");
    }
    void pullHandle(Vec2 fraction, Vec2 distance, Qt::KeyboardModifiers keys = {}) {
        const Vec2 from = handlePoint(Handle::Kind::Resize, fraction);
        drag(from, from + distance, keys);
    }
    void turn(Degrees angle, Qt::KeyboardModifiers keys = {}) {
        const Vec2 pivot = frameOf(canvas->scene().selected()).position;
        const Vec2 from = handlePoint(Handle::Kind::Rotate);
        drag(from, pivot + rotated(from - pivot, angle), keys);
    }
    bool isInSight(Vec2 point) { return canvas->view().visible().touches({point, point}); }
};

TEST_F(Canvas, OpensWithTheWholeViewportInSightAndFillingIt) {
    openProject(projectFrom({.settings = R"("viewport": [1920, 1080])"}));
    EXPECT_TRUE(isInSight({0, 0}));
    EXPECT_TRUE(isInSight({1920, 1080}));
    EXPECT_GT(canvas->view().zoom() * 1920, canvas->width() * 0.8);
}

TEST_F(Canvas, ShowsInstancesWhereTheyStandAndFollowsUndo) {
    open(kOneBox);
    EXPECT_EQ(colorAt({210, 104}), QColor(Qt::red));
    drag({200, 100}, {400, 300});
    EXPECT_EQ(colorAt({210, 104}), toQt(layout().background));
    workspace.document().undo();
    EXPECT_EQ(colorAt({210, 104}), QColor(Qt::red));
}

TEST_F(Canvas, ShowsPhysicsOutlinesUntilTheyAreTurnedOff) {
    openProject(projectFrom({.objects = R"({"name": "Ball", "color": "#ff0000", "size": [100, 100],
                                            "collisionPolygon": [[0, 0], [1, 0], [1, 1], [0, 1]],
                                            "behaviors": [{"kind": "Physics", "shape": "circle"}]})",
                             .instances = R"({"object": "Ball", "x": 200, "y": 200})"}));
    const Vec2 onOutline = Vec2{200, 200} + unitVector(135) * 50;
    EXPECT_NE(colorAt(onOutline), QColor(Qt::red));
    trigger("layout.show-bodies");
    EXPECT_EQ(colorAt(onOutline), QColor(Qt::red));
    EXPECT_FALSE(CanvasOptions::load().showsBodies);
}

TEST_F(Canvas, ClickSelectsTheFrontInstanceAndModifiersToggle) {
    open(std::string(kThreeBoxes) + R"(, {"object": "Box", "x": 205, "y": 100})");
    click({200, 100});
    EXPECT_THAT(selection(), ElementsAre(3));
    click({300, 100}, Qt::ControlModifier);
    click({300, 200}, Qt::ShiftModifier);
    EXPECT_THAT(selection(), ElementsAre(1, 2, 3));
    click({300, 100}, Qt::ControlModifier);
    EXPECT_THAT(selection(), ElementsAre(2, 3));
    click({600, 400});
    EXPECT_EQ(workspace.selection().subject().kind, Subject::Kind::Layout);
    key(Qt::Key_A, Qt::ControlModifier);
    EXPECT_THAT(selection(), ElementsAre(0, 1, 2, 3));
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(Canvas, AShakyClickMovesNothing) {
    open(kOneBox);
    drag({200, 100}, {202, 101});
    EXPECT_THAT(selection(), ElementsAre(0));
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(Canvas, RubberBandSelectsWhatItTouchesAndNotTheEmptyCornerOfASlantedInstance) {
    open(std::string(kThreeBoxes) + R"(, {"object": "Box", "x": 500, "y": 300, "size": [200, 10], "angle": 45})");
    drag({290, 130}, {150, 50});
    EXPECT_THAT(selection(), ElementsAre(0, 1));
    drag({250, 180}, {350, 250}, Qt::ShiftModifier);
    EXPECT_THAT(selection(), ElementsAre(0, 1, 2));
    drag({590, 220}, {540, 260});
    EXPECT_THAT(selection(), IsEmpty());
}

TEST_F(Canvas, DragMovesTheSelectionByWholePixelsInOneUndoStep) {
    open(kThreeBoxes);
    key(Qt::Key_A, Qt::ControlModifier);
    drag({200, 100}, {230.37, 149.81});
    EXPECT_EQ(placed()[0].position, (Vec2{230, 150}));
    EXPECT_EQ(placed()[2].position, (Vec2{330, 250}));
    EXPECT_EQ(undoSteps(), 1);
    drag({230, 150}, {300, 170}, Qt::ShiftModifier);
    EXPECT_EQ(placed()[0].position, (Vec2{300, 150}));
}

TEST_F(Canvas, EscapeTakesBackEveryKindOfDrag) {
    open(kOneBox);
    click({200, 100});
    const Project before = workspace.project();
    const std::pair<Vec2, Qt::KeyboardModifiers> starts[] = {{{200, 100}, {}},
                                                             {{200, 100}, Qt::ControlModifier},
                                                             {handlePoint(Handle::Kind::Resize), {}},
                                                             {handlePoint(Handle::Kind::Rotate), {}}};
    for (const auto& [start, keys] : starts) {
        press(start, keys);
        moveTo(start + Vec2{-60, -30}, keys);
        EXPECT_TRUE(workspace.project() != before);
        key(Qt::Key_Escape);
        moveTo({400, 400});
        release();
        EXPECT_TRUE(workspace.project() == before);
        EXPECT_THAT(selection(), ElementsAre(0));
    }
    EXPECT_FALSE(workspace.document().canUndo() || workspace.document().canRedo());
}

TEST_F(Canvas, ShortcutsWaitUntilADragIsOver) {
    open(kOneBox);
    press({200, 100});
    moveTo({250, 100});
    key(Qt::Key_Delete);
    release();
    EXPECT_EQ(placed().size(), 1U);
}

TEST_F(Canvas, SnappingPutsTheCornerOnTheGridUnlessAltIsHeld) {
    open(kOneBox);
    trigger("layout.snap");
    drag({200, 100}, {281, 143});
    EXPECT_EQ(placementOf(0).pointAt({0, 0}), (Vec2{256, 128}));
    pullHandle({1, 1}, {50, 50});
    EXPECT_EQ(placed()[0].size, (Vec2{96, 64}));
    drag({300, 160}, {311, 167}, Qt::AltModifier);
    EXPECT_EQ(placementOf(0).pointAt({0, 0}), (Vec2{267, 135}));
}

TEST_F(Canvas, DuplicatesHaveIdsOfTheirOwn) {
    open(kOneBox);
    drag({200, 100}, {300, 100}, Qt::ControlModifier);
    EXPECT_EQ(undoSteps(), 1);
    key(Qt::Key_D, Qt::ControlModifier);
    ASSERT_EQ(placed().size(), 3U);
    EXPECT_EQ(placed()[0].position, (Vec2{200, 100}));
    EXPECT_EQ(placed()[1].position, (Vec2{300, 100}));
    EXPECT_EQ(placed()[2].position, (Vec2{320, 120}));
    EXPECT_THAT(selection(), ElementsAre(2));
    EXPECT_EQ((std::set{placed()[0].id, placed()[1].id, placed()[2].id}).size(), 3U);
    EXPECT_EQ(placed()[0].savedId.text(), "first");
    EXPECT_TRUE(placed()[1].savedId.isNull() && placed()[2].savedId.isNull());
}

TEST_F(Canvas, EachHandleLeavesTheOppositeOneInPlaceHoweverTheInstanceStands) {
    open(R"({"object": "Box", "x": 300, "y": 200, "size": [80, 60]},
            {"object": "Plank", "x": 300, "y": 200, "size": [80, 60], "angle": 30},
            {"object": "Plank", "x": 300, "y": 200, "size": [-80, 60], "angle": 200},
            {"object": "Box", "x": 300, "y": 200, "size": [80, -60], "angle": 90})");
    for (size_t index = 0; index < placed().size(); ++index) {
        canvas->scene().select({placed()[index].id});
        const Placement before = placementOf(index);
        for (const Vec2 held : {Vec2{0, 0}, {0.5, 0}, {1, 0}, {1, 0.5}, {1, 1}, {0.5, 1}, {0, 1}, {0, 0.5}}) {
            const Vec2 opposite = Vec2{1, 1} - held;
            const Vec2 pull = (before.pointAt(held) - before.pointAt(opposite)) / 2;
            pullHandle(held, pull);
            EXPECT_LT(length(placementOf(index).pointAt(opposite) - before.pointAt(opposite)), 0.01) << index;
            EXPECT_LT(length(placementOf(index).pointAt(held) - (before.pointAt(held) + pull)), 0.01) << index;
            EXPECT_EQ(placed()[index].position, tidy(placed()[index].position));
            ASSERT_EQ(undoSteps(), 1);
            workspace.document().undo();
        }
    }
}

TEST_F(Canvas, ResizingKeepsTheRatioWithShiftAndStopsAtOnePixel) {
    open(kOneBox);
    click({200, 100});
    pullHandle({1, 1}, {40, 3}, Qt::ShiftModifier);
    EXPECT_EQ(placed()[0].size, (Vec2{80, 40}));
    pullHandle({1, 1}, {-40, -20});
    EXPECT_FALSE(placed()[0].size) << "At its object's size it follows the object again";
    pullHandle({1, 0.5}, {-150, 0});
    EXPECT_EQ(placed()[0].size, (Vec2{1, 20}));
}

TEST_F(Canvas, AnInstanceOfNoSizeCanBeMovedAndResized) {
    open(R"({"object": "Box", "x": 200, "y": 100, "size": [0, 0]})");
    click({202, 102});
    drag({200, 100}, {250, 100});
    EXPECT_EQ(placed()[0].position, (Vec2{250, 100}));
    pullHandle({1, 1}, {30, 10}, Qt::ShiftModifier);
    EXPECT_EQ(placed()[0].size, (Vec2{30, 10}));
}

TEST_F(Canvas, RotatesInWholeDegreesOrWithShiftInFives) {
    open(kOneBox);
    click({200, 100});
    turn(-32.3);
    EXPECT_EQ(placed()[0].angle, 328);
    turn(44, Qt::ShiftModifier);
    EXPECT_EQ(placed()[0].angle, 10);
    EXPECT_EQ(placed()[0].position, (Vec2{200, 100}));
    EXPECT_EQ(undoSteps(), 2);
}

TEST_F(Canvas, SeveralInstancesResizeAndRotateAsOne) {
    open(R"({"object": "Box", "x": 200, "y": 200}, {"object": "Box", "x": 300, "y": 200, "angle": 90})");
    key(Qt::Key_A, Qt::ControlModifier);
    pullHandle({1, 0.5}, {130, 0});
    EXPECT_EQ(placed()[0].size, (Vec2{80, 20}));
    EXPECT_EQ(placed()[1].size, (Vec2{40, 40}));
    EXPECT_EQ(placed()[1].position, (Vec2{420, 200}));
    turn(90);
    EXPECT_EQ(placed()[0].position, (Vec2{310, 110}));
    EXPECT_EQ(placed()[1].angle, 180);
}

TEST_F(Canvas, ArrowsNudgeAndAHeldKeyIsOneUndoStep) {
    open(kOneBox);
    click({200, 100});
    key(Qt::Key_Up, Qt::ShiftModifier);
    QTest::keyPress(canvas, Qt::Key_Right);
    QKeyEvent repeat(QEvent::KeyPress, Qt::Key_Right, {}, {}, true);
    QApplication::sendEvent(canvas, &repeat);
    EXPECT_EQ(placed()[0].position, (Vec2{202, 90}));
    EXPECT_EQ(undoSteps(), 2);
}

TEST_F(Canvas, CutAndPasteKeepWhatAnInstanceOverridesAndLandAtTheMouse) {
    open(R"({"object": "Box", "x": 200, "y": 100, "angle": 30, "size": [64, 64], "color": "#00ff00", "id": 7})");
    PlacedInstance expected = placed()[0];
    click({200, 100});
    key(Qt::Key_X, Qt::ControlModifier);
    EXPECT_THAT(placed(), IsEmpty());
    moveTo({500, 300});
    key(Qt::Key_V, Qt::ControlModifier);
    key(Qt::Key_V, Qt::ControlModifier);
    ASSERT_EQ(placed().size(), 2U);
    expected.id = placed()[0].id;
    expected.savedId = {};
    expected.position = {500, 300};
    EXPECT_TRUE(placed()[0] == expected);
    EXPECT_NE(placed()[1].position, expected.position);
    EXPECT_THAT(selection(), ElementsAre(1));
}

TEST_F(Canvas, PastingAnythingElseChangesNothing) {
    open("");
    for (const char* text :
         {"", "hello", "[1]", R"({"instances": [{"x": 1}]})", R"({"instances": [{"object": "Cat"}]})"}) {
        QApplication::clipboard()->setText(text);
        key(Qt::Key_V, Qt::ControlModifier);
    }
    EXPECT_EQ(undoSteps(), 0);
    ASSERT_EQ(refusals.size(), 1);
    EXPECT_TRUE(refusals[0].contains("Cat"));
}

TEST_F(Canvas, TheContextMenuActsOnWhatWasClicked) {
    open(kThreeBoxes);
    const InstanceId first = placed()[0].id;
    useContextMenu(Vec2{200, 100}, [&](QMenu& menu) {
        menu.setActiveAction(page->findChild<QAction*>("layout.to-front"));
        QTest::keyClick(&menu, Qt::Key_Return);
    });
    EXPECT_EQ(placed()[2].id, first);
    key(Qt::Key_Down, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(placed()[0].id, first);
}

TEST_F(Canvas, AnInstanceOfAnUnknownObjectIsMarkedAndCanBeDeleted) {
    open(R"({"object": "Ghost", "x": 200, "y": 100})");
    EXPECT_NE(colorAt({211, 111}), toQt(layout().background));
    click({200, 100});
    key(Qt::Key_Delete);
    EXPECT_THAT(placed(), IsEmpty());
}

TEST_F(Canvas, ZoomsAtThePointerAndPansWithoutEditing) {
    open(kOneBox);
    const auto onScreen = [&] { return canvas->view().toScreen(Vec2{200, 100}); };
    const QPointF before = onScreen();
    wheel({200, 100}, 3, Qt::ControlModifier);
    EXPECT_GT(canvas->view().zoom(), 1.5);
    EXPECT_LT(QLineF(before, onScreen()).length(), 1);
    key(Qt::Key_0, Qt::ControlModifier);
    EXPECT_EQ(canvas->view().zoom(), 1);

    const QPointF start = onScreen();
    wheel({200, 100}, 1);
    press({200, 100}, {}, Qt::MiddleButton);
    moveTo({230, 100});
    release();
    QTest::keyPress(canvas, Qt::Key_Space);
    press({200, 100});
    moveTo({210, 100});
    release();
    EXPECT_EQ(onScreen() - start, QPointF(40, 60));
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(Canvas, TheWheelCannotScrollTheLayoutOutOfSight) {
    open(kOneBox);
    wheel({200, 100}, 100);
    EXPECT_NEAR(canvas->view().centre().y, 0, 1);
}

TEST_F(Canvas, DraggingPastTheEdgeScrolls) {
    open(kOneBox);
    const double edge = canvas->view().visible().max.x;
    press({200, 100});
    moveTo({edge + 40, 100});
    EXPECT_TRUE(waitUntil([&] { return placed()[0].position.x > edge + 100; }));
    release();
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(Canvas, RevealSelectsAnInstanceAndScrollsToIt) {
    open(R"({"object": "Box", "x": 3000, "y": 2000})");
    page->reveal({.layout = layout().id, .instance = placed()[0].id});
    EXPECT_THAT(selection(), ElementsAre(0));
    EXPECT_TRUE(waitUntil([&] { return isInSight({3000, 2000}); }));
}

TEST_F(Canvas, CtrlEOpensTheSheetAndMakesOneIfThereIsNone) {
    openProject(projectFromJson(R"({"topple": 1, "layouts": [{"name": "Menu"}]})"));
    std::vector<SheetId> asked;
    QObject::connect(&workspace, &Workspace::revealRequested, page,
                     [&](const Place& place) { asked.push_back(place.sheet); });
    key(Qt::Key_E, Qt::ControlModifier);
    key(Qt::Key_E, Qt::ControlModifier);
    ASSERT_EQ(workspace.project().sheets.size(), 1U);
    const Sheet& sheet = *workspace.project().sheets[0];
    EXPECT_EQ(layout().eventSheet, sheet.name);
    EXPECT_THAT(asked, ElementsAre(sheet.id, sheet.id));
}

TEST_F(Canvas, HugeNumbersStayFinite) {
    open(R"({"object": "Box", "x": 1e308, "y": -1e308, "size": [1.7e308, 1e308], "angle": 1e300},
            {"object": "Plank", "x": 0, "y": 0, "size": [1e30, 1e30]}, {"object": "Box", "x": 200, "y": 100})");
    trigger("layout.show-grid");
    key(Qt::Key_A, Qt::ControlModifier);
    canvas->repaint();
    drag({200, 100}, {300, 200});
    key(Qt::Key_C, Qt::ControlModifier);
    key(Qt::Key_V, Qt::ControlModifier);
    canvas->repaint();
    ASSERT_EQ(placed().size(), 6U);
    for (const PlacedInstance& instance : placed())
        EXPECT_TRUE(isFinite(instance.position));
}

TEST_F(Canvas, SurvivesTheLossOfItsLayoutInTheMiddleOfADrag) {
    open(kOneBox);
    press({200, 100});
    moveTo({250, 100});
    workspace.replaceProject({});
    moveTo({300, 100});
    release();
    drag({100, 100}, {300, 300});
    key(Qt::Key_E, Qt::ControlModifier);
    window.repaint();
    EXPECT_EQ(undoSteps(), 0);
}

} // namespace
} // namespace topple
