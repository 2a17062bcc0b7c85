#include "editor/layout/object_placer.h"
#include "editor/terrain/placed_terrain.h"
#include "tests/editor/layout/canvas_fixture.h"
#include "tests/support/played_game.h"

#include <QtWidgets>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class TerrainCanvas : public CanvasFixture {
protected:
    void openWith(const std::string& instances, const std::string& joints = "") {
        openProject(projectFromJson(R"({"topple": 1, "viewport": [800, 500], "objects": [
              {"name": "Hill", "kind": "Terrain", "size": [400, 200], "smooth": false, "points": [[0, 0.5], [0.5, 0], [1, 0.5]]},
              {"name": "Ball", "size": [24, 24], "shape": "circle", "behaviors": [{"kind": "Physics", "elasticity": 0}]},
              {"name": "Sled", "size": [24, 12], "behaviors": [{"kind": "Physics", "friction": 0, "elasticity": 0}]}],
            "layouts": [{"name": "Level", "size": [800, 500], "layers": [{"name": "Main", "instances": [)" +
                                    instances + R"(]}], "joints": [)" + joints + "]}]}"));
        key(Qt::Key_0, Qt::ControlModifier);
    }
    // Its points are (200, 300), (400, 200) and (600, 300), and its bottom is at 400.
    void openHill(const std::string& more = "") { openWith(R"({"object": "Hill", "x": 400, "y": 300)" + more + "}"); }
    void placeHill() {
        ObjectPlacer(workspace, layout().id).placeObject("Hill", {400, 300});
        QApplication::processEvents();
    }

    PlacedTerrain terrain() { return terrainOf(workspace.project(), workspace.catalogue(), placed().back()).value(); }
    Polygon points() {
        Polygon inLayout;
        for (const Vec2 point : terrain().curve.points)
            inLayout.push_back(tidy(terrain().toLayout(point)));
        return inLayout;
    }
    Bounds rectangle() { return terrain().placement.bounds(); }
    bool isEditing() const { return canvas->features().isEditing(); }
    void rightClick(Vec2 point) {
        const QPoint at = canvas->view().toScreen(point).toPoint();
        QContextMenuEvent event(QContextMenuEvent::Mouse, at, canvas->mapToGlobal(at));
        QApplication::sendEvent(canvas, &event);
    }
};

TEST_F(TerrainCanvas, PlacingOneDrawsItWithClicksAndMakesItAFixedBodyInOneUndoStep) {
    openWith("");
    const Project before = workspace.project();
    placeHill();
    EXPECT_THAT(canvas->features().banner().toStdString(), HasSubstr("Click where"));
    for (const Vec2 point : Polygon{{50, 300}, {250, 150}, {333, 333}})
        click(point);
    key(Qt::Key_Backspace);
    doubleClick({700, 350});
    EXPECT_FALSE(isEditing());
    EXPECT_THAT(points(), ElementsAre(Vec2{50, 300}, Vec2{250, 150}, Vec2{700, 350}));
    EXPECT_EQ(rectangle().min, (Vec2{50, 150}));
    EXPECT_EQ(rectangle().max, (Vec2{700, 500}));
    EXPECT_EQ(colorAt({250, 300}), QColor(0x8a, 0x5f, 0x3e));
    EXPECT_EQ(workspace.project().objects[0]->behaviors.at(0).properties["type"], Data("fixed"));
    EXPECT_EQ(undoSteps(), 1);
    workspace.document().undo();
    EXPECT_EQ(workspace.project(), before);
}

TEST_F(TerrainCanvas, ClickingTheFirstPointClosesItAndPointsSnapToTheGrid) {
    openWith("");
    CanvasOptions options;
    options.grid = {.snaps = true, .size = 50};
    options.save();
    canvas->setOptions(options);
    placeHill();
    click({108, 95});
    click({290, 110});
    click({213, 277}, Qt::AltModifier);
    click({103, 102});
    EXPECT_FALSE(isEditing());
    EXPECT_TRUE(terrain().curve.isClosed);
    EXPECT_THAT(points(), ElementsAre(Vec2{100, 100}, Vec2{300, 100}, Vec2{213, 277}));
}

TEST_F(TerrainCanvas, EscapeKeepsTheCurveThatItHadAndSceneryGetsNoBody) {
    openHill(R"(, "angle": 20)");
    const Project before = workspace.project();
    click({400, 320});
    runCommand(*page, "terrain.draw-again");
    click({100, 100});
    click({300, 120});
    EXPECT_THAT(points(), ElementsAre(Vec2{100, 100}, Vec2{300, 120}));
    key(Qt::Key_Escape);
    EXPECT_FALSE(isEditing());
    EXPECT_EQ(workspace.project(), before);
    EXPECT_EQ(undoSteps(), 0);

    placeHill();
    EXPECT_TRUE(workspace.project().objects[0]->behaviors.empty());
    click({100, 100});
    workspace.document().undo();
    EXPECT_FALSE(isEditing());
}

TEST_F(TerrainCanvas, PointsAreDraggedAddedAndDeletedWithTheRectangleRefitted) {
    openHill();
    doubleClick({400, 350});
    ASSERT_TRUE(isEditing());
    drag({402, 201}, {452, 101});
    EXPECT_EQ(rectangle().min, (Vec2{200, 100}));
    drag({525, 200}, {560, 150});
    click({720, 250}, Qt::ShiftModifier);
    key(Qt::Key_Up, Qt::ShiftModifier);
    drag({400, 400}, {400, 450});
    rightClick({200, 300});
    EXPECT_THAT(points(), ElementsAre(Vec2{450, 100}, Vec2{560, 150}, Vec2{600, 300}, Vec2{720, 240}));
    EXPECT_EQ(rectangle().min, (Vec2{450, 100}));
    EXPECT_EQ(rectangle().max, (Vec2{720, 450}));
    EXPECT_EQ(undoSteps(), 6);

    const Project edited = workspace.project();
    press({580, 225});
    moveTo({700, 50});
    key(Qt::Key_Escape);
    release();
    EXPECT_EQ(workspace.project(), edited);
    key(Qt::Key_Return);
    EXPECT_FALSE(isEditing());
}

TEST_F(TerrainCanvas, DeleteNeverTakesTheLastTwoPointsOrTheInstance) {
    openHill();
    click({400, 350});
    key(Qt::Key_Return);
    click({400, 200});
    key(Qt::Key_Delete);
    key(Qt::Key_Delete);
    click({200, 300});
    key(Qt::Key_Delete);
    EXPECT_THAT(points(), ElementsAre(Vec2{200, 300}, Vec2{600, 300}));
    EXPECT_EQ(refusals.size(), 1);
}

TEST_F(TerrainCanvas, EditingATurnedAndMirroredOneLeavesItsOtherPointsAndItsJointsInPlace) {
    openWith(
        R"({"object": "Ball", "id": 1, "x": 50, "y": 50}, {"object": "Hill", "id": 2, "x": 400, "y": 250, "angle": 30, "size": [-400, -200]})",
        R"({"kind": "rope", "body": 1, "other": 2, "otherAnchor": [150, -80]})");
    const auto anchor = [&] { return terrain().toLayout(layout().joints[0].properties["otherAnchor"].pair()); };
    const Polygon before = points();
    const Vec2 anchorBefore = anchor();
    canvas->scene().select({placed().back().id});
    runCommand(*page, "terrain.edit-points");
    drag(before[1], {300, 480});
    EXPECT_THAT(points(), ElementsAre(before[0], Vec2{300, 480}, before[2]));
    EXPECT_LT(length(anchor() - anchorBefore), 0.05);
    EXPECT_LT(terrain().placement.size.x, 0);
    EXPECT_LT(terrain().placement.size.y, -200);
}

TEST_F(TerrainCanvas, AClickOnTheSkyInItsRectangleReachesWhatIsBehind) {
    openWith(R"({"object": "Ball", "x": 230, "y": 220}, {"object": "Hill", "x": 400, "y": 300})");
    click({230, 220});
    EXPECT_THAT(selection(), ElementsAre(0));
    click({230, 350});
    EXPECT_THAT(selection(), ElementsAre(1));
}

TEST_F(TerrainCanvas, ABallRollsAndASledSlidesAlongWhatWasDrawnWithoutSnagging) {
    openWith(R"({"object": "Ball", "x": 130, "y": 130}, {"object": "Sled", "x": 60, "y": 105, "angle": 20})");
    placeHill();
    canvas->scene().edit({}, [](Layout& edited) {
        edited.layers[0].edit().instances.edit(edited.layers[0]->instances.size() - 1).properties.set("smooth", true);
    });
    for (const Vec2 point : Polygon{{10, 100}, {200, 190}, {400, 300}, {560, 330}, {620, 330}, {680, 330}, {790, 330}})
        click(point);
    key(Qt::Key_Return);

    for (const std::string rider : {"Ball", "Sled"}) {
        Project project = workspace.project();
        project.layouts[0].edit().layers[0].edit().instances.eraseWhere(
            [&](const PlacedInstance& each) { return each.object != rider && each.object != "Hill"; });
        PlayedGame game(project);
        double fastest = 0;
        for (game.play(30); game.number(rider + ".X") < 760; game.play(1)) {
            const double speed =
                std::hypot(game.number(rider + ".Physics.VelocityX"), game.number(rider + ".Physics.VelocityY"));
            fastest = std::max(fastest, speed);
            ASSERT_GT(speed, 0.97 * fastest) << rider << " at " << game.number(rider + ".X");
            ASSERT_NEAR(game.number("Hill.SurfaceY(" + rider + ".X)") - game.number(rider + ".Y"),
                        rider == "Ball" ? 14 : 8, 3)
                << rider;
        }
        EXPECT_GT(fastest, 300) << rider;
        EXPECT_TRUE(game.warnings().empty());
    }
}

} // namespace
} // namespace topple
