#include "tests/editor/body/picture_fixture.h"
#include "tests/support/played_game.h"

#include <QListWidget>
#include <QSlider>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using BodyEditor = PictureFixture;

constexpr const char* kTwoBlobs = R"(<circle cx="50" cy="50" r="45"/><rect x="140" y="20" width="40" height="60"/>)";

TEST_F(BodyEditor, ABodyDrawnWithClicksPlaysAsItsTwoElements) {
    inBodyEditor([&] {
        EXPECT_THAT(textOf("body-mass"), HasSubstr("Mass 400,"));
        clickButton(*dialog, "Box");
        drag({-100, -10}, {-60, 30});
        clickButton(*dialog, "Circle");
        drag({80, 10}, {100, 10});
        EXPECT_THAT(textOf("body-mass"), HasSubstr("Mass 57.13, centered at X -9.6, Y 10"));
    });
    EXPECT_THAT(elements(),
                ElementsAre(BodyElement{.at = {-80, 10}, .size = {40, 40}},
                            BodyElement{.shape = BodyElement::Shape::Circle, .at = {80, 10}, .radius = 20}));

    PlayedGame game(project());
    game.play(240);
    EXPECT_NEAR(game.number("Table.Physics.Mass"), 57.13, 0.01);
    // It stands on its elements, which end 30 px below its origin, and the pea falls through the gap between them.
    EXPECT_NEAR(game.number("Table.Y"), 370, 1.5);
    EXPECT_NEAR(game.number("Pea.Y"), 395, 1.5);
    EXPECT_THAT(game.warnings(), IsEmpty());
}

TEST_F(BodyEditor, EachDragIsOneStepAndUndoStopsAtTheDialogsOpening) {
    enter("object.opacity", "50");
    inBodyEditor([&] {
        press(Qt::Key_B);
        drag({0, 0}, {40, 20});
        drag({10, 10}, {30, 15});
        EXPECT_EQ(elements().at(0).at, (Vec2{40, 15}));
        press(Qt::Key_Delete);
        EXPECT_THAT(elements(), IsEmpty());

        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Z, Qt::ControlModifier);
        EXPECT_EQ(elements().at(0).at, (Vec2{20, 10}));
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Z, Qt::ControlModifier);
        EXPECT_THAT(elements(), IsEmpty());
        EXPECT_EQ(object(0).properties["opacity"].number(), 50);
        press(Qt::Key_Y, Qt::ControlModifier);
    });
    EXPECT_EQ(elements().size(), 1U);
    workspace.document().undo();
    EXPECT_THAT(elements(), IsEmpty());
}

TEST_F(BodyEditor, EscapeTakesBackADragAndArrowsNudge) {
    openTable(R"({"size": [40, 40], "glow": 3})");
    inBodyEditor([&] {
        startDrag({5, 5}, {60, 30});
        EXPECT_EQ(elements().at(0).at, (Vec2{55, 25}));
        press(Qt::Key_Escape);
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, onCanvas({60, 30}));
        EXPECT_FALSE(workspace.document().canUndo());
        EXPECT_TRUE(dialog->isVisible());

        click({5, 5});
        press(Qt::Key_Right);
        press(Qt::Key_Up, Qt::ShiftModifier);
    });
    EXPECT_EQ(elements().at(0).at, (Vec2{1, -10}));
    EXPECT_EQ(elements().at(0).unknown["glow"].number(), 3);
}

TEST_F(BodyEditor, HandlesResizeAndTurn) {
    openTable(R"({"size": [40, 40]}, {"shape": "circle", "at": [-70, 0], "radius": 10})");
    inBodyEditor([&] {
        click({5, 5});
        drag({20, 0}, {40, 3});
        const double stalk = 20 + 24 / canvas->view().zoom();
        drag({10, -stalk}, {60, 0});
        click({-70, 0});
        drag({-60, 0}, {-55, 0});
    });
    EXPECT_EQ(elements().at(0).size, (Vec2{60, 40}));
    EXPECT_NEAR(elements().at(0).angle, 90, 1);
    EXPECT_EQ(elements().at(1).radius, 15);
}

TEST_F(BodyEditor, AConcavePolygonIsDrawnReshapedAndMarkedWhileItCrossesItself) {
    inBodyEditor([&] {
        clickButton(*dialog, "Polygon");
        for (const Vec2 corner : Polygon{{-50, -40}, {0, 0}, {90, 0}})
            click(corner);
        press(Qt::Key_Z, Qt::ControlModifier);
        for (const Vec2 corner : Polygon{{50, -40}, {50, 40}, {-50, 40}, {-50, -40}})
            click(corner);
        runCommand(*dialog, "body.show-pieces");
        EXPECT_THAT(textOf("body-mass"), testing::ContainsRegex("Mass 120,.*pieces: [23]"));

        drag({0, 40}, {80, 0});
        EXPECT_THAT(textOf("picture-hint"), HasSubstr("Element 1: The polygon crosses itself"));
        click({80, 0}, Qt::RightButton);
        EXPECT_THAT(textOf("picture-hint"), HasSubstr("Drag a point"));
        drag({0, 0}, {0, 10});
        enter("item.corner.x", "7.5");
    });
    EXPECT_THAT(elements().at(0).points,
                ElementsAre(Vec2{-50, -40}, Vec2{7.5, 10}, Vec2{50, -40}, Vec2{50, 40}, Vec2{-50, 40}));
}

TEST_F(BodyEditor, ClosingKeepsAPolygonAndANameThatWereNotFinished) {
    inBodyEditor([&] {
        press(Qt::Key_P);
        for (const Vec2 corner : Polygon{{0, 0}, {50, 0}, {0, 40}})
            click(corner);
        dialog->close();
    });
    showAndActivate(panel);
    inBodyEditor([&] {
        click({10, 10});
        typeInto(field("item.name"), "fin");
        dialog->close();
    });
    EXPECT_THAT(namesOf(elements()), ElementsAre("fin"));
}

TEST_F(BodyEditor, ElementsAreNamedDuplicatedAndReordered) {
    openTable(R"({"name": "hull"}, {"shape": "circle"})");
    inBodyEditor([&] {
        auto& list = childNamed<QListWidget>(*dialog);
        clickRow(list, "2  Circle");
        enter("item.name", "Hull");
        EXPECT_THAT(refusals, HasSubstr("already called"));
        typeInto(field("item.name"), "pod");
        runCommand(*dialog, "item.raise");
        runCommand(*dialog, "item.duplicate");
        EXPECT_EQ(list.currentItem()->text(), "3  pod2");
        // As a drop does it.
        list.model()->moveRow({}, 1, {}, 3);
        EXPECT_EQ(list.currentItem()->text(), "3  hull");
    });
    EXPECT_THAT(namesOf(elements()), ElementsAre("pod", "pod2", "hull"));
}

TEST_F(BodyEditor, ANewNameFollowsIntoTheActionsOfThatObjectAndNoNameBecomesTheNumber) {
    const std::string body = R"("behaviors": [{"kind": "Physics", "elements": [{"at": [50, 0]}, {"name": "pod"}]}]})";
    open({.objects = R"({"name": "Ship", )" + body + R"(, {"name": "Twin", )" + body,
          .events = R"({"then": [{"do": "Ship.Physics.set-element-enabled", "element": "\"Pod\""},
                                 {"do": "Twin.Physics.set-element-enabled", "element": "\"pod\""}]})"});
    const auto argument = [&](size_t action) {
        return project().sheets[0]->events[0]->actions.at(action).arguments["element"].text();
    };
    selectObject(0);
    inBodyEditor([&] {
        click({0, 0});
        enter("item.name", "shield");
        EXPECT_EQ(argument(0), R"("shield")");
        enter("item.name", "");
        EXPECT_EQ(argument(0), "2");
        press(Qt::Key_Z, Qt::ControlModifier);
    });
    EXPECT_EQ(argument(0), R"("shield")");
    EXPECT_EQ(argument(1), R"("pod")");
}

TEST_F(BodyEditor, AnElementTakesTheBodysSettingsUntilItIsGivenItsOwn) {
    openTable(R"({"size": [50, 50], "elasticity": 1, "filter": "Gone"})");
    inBodyEditor([&] {
        click({5, 5});
        EXPECT_EQ(field<QLineEdit>("item.friction").placeholderText(), "Same as body (0.5)");
        enter("item.density", "2,5");
        enter("item.friction", "rough");
        enter("item.elasticity", "");
        choose("item.sensor", "Yes");
        choose("item.filter", "None");
        EXPECT_EQ(elements().at(0).filter, "");
        choose("item.filter", "Same as body");
        clickButton(*dialog, "item.enabled");
    });
    EXPECT_THAT(elements(),
                ElementsAre(BodyElement{.size = {50, 50}, .isEnabled = false, .isSensor = true, .density = 2.5}));
    EXPECT_THAT(refusals, HasSubstr("not a number"));
}

TEST_F(BodyEditor, ThePresentShapeBecomesTheFirstElementAroundAnyOrigin) {
    enter("object.origin.x", "0");
    inBodyEditor([&] {
        EXPECT_NEAR(canvas->view().centre().x, 100, 1);
        clickButton(*dialog, "start-from-shape");
    });
    EXPECT_THAT(elements(), ElementsAre(BodyElement{.at = {100, 0}, .size = {200, 100}}));
}

TEST_F(BodyEditor, TracingADrawingGivesAnElementForEachBlobAsOneStep) {
    openTable(R"({"name": "old"})");
    giveImage(kTwoBlobs);
    inBodyEditor([&] {
        clickButton(*dialog, "Trace image");
        ASSERT_EQ(elements().size(), 3U);
        EXPECT_EQ(elements()[2], (BodyElement{.at = {60, 0}, .size = {40, 60}}));
        const size_t usual = elements()[1].points.size();
        QTest::keyClick(&field<QSlider>("trace-detail"), Qt::Key_End);
        clickButton(*dialog, "trace-replaces");
        ASSERT_EQ(elements().size(), 2U);
        const Polygon fine = elements()[0].points;
        EXPECT_GT(fine.size(), usual);
        for (const Vec2 point : fine)
            EXPECT_NEAR(length(point - Vec2{-50, 0}), 45, 0.7);

        press(Qt::Key_Z, Qt::ControlModifier);
        EXPECT_EQ(shown("trace-detail"), nullptr);
    });
    EXPECT_THAT(namesOf(elements()), ElementsAre("old"));
}

TEST_F(BodyEditor, ThePictureStaysPutWhenADragPutsTheTracesControlsAway) {
    giveImage(kTwoBlobs);
    inBodyEditor([&] {
        clickButton(*dialog, "Trace image");
        ASSERT_TRUE(waitUntil([&] { return canvas->y() > field("trace-detail").parentWidget()->y(); }));
        const QPoint origin = canvas->mapTo(dialog, onCanvas({}));
        const int top = canvas->y();
        drag({60, 10}, {70, 10});
        ASSERT_TRUE(waitUntil([&] { return canvas->y() < top; }));
        EXPECT_EQ(canvas->mapTo(dialog, onCanvas({})), origin);
    });
}

TEST_F(BodyEditor, TracingSaysWhyWhenThereIsNothingToTrace) {
    inBodyEditor([&] { press(Qt::Key_T); });
    EXPECT_THAT(refusals, HasSubstr("no image to trace"));
    giveImage("");
    showAndActivate(panel);
    inBodyEditor([&] { clickButton(*dialog, "start-by-tracing"); });
    EXPECT_THAT(refusals, HasSubstr("completely clear"));
    EXPECT_THAT(elements(), IsEmpty());
}

TEST_F(BodyEditor, WildShapesFromAFileAreShownMarkedAndCanBeDeleted) {
    openTable(R"({"shape": "polygon", "points": []}, {"size": [0, 0]}, {"shape": "circle", "radius": 1e300},
                 {"shape": "polygon", "enabled": false, "points": [[0, 0], [1e300, 0], [0, -1e300]]})");
    inBodyEditor([&] {
        auto& list = childNamed<QListWidget>(*dialog);
        while (list.count() > 0) {
            clickRow(list, list.item(0)->text());
            canvas->repaint();
            EXPECT_THAT(textOf("picture-hint"), HasSubstr("Element 1: "));
            runCommand(*dialog, "item.delete");
        }
    });
    EXPECT_THAT(elements(), IsEmpty());
}

} // namespace
} // namespace topple
