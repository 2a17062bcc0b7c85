#include "editor/layout/object_placer.h"
#include "editor/tilemap/placed_tilemap.h"
#include "editor/tilemap/tile_palette.h"
#include "tests/editor/layout/canvas_fixture.h"

#include "editor/body/picture_canvas.h"
#include <QTest>
#include <QtWidgets>

namespace topple {
namespace {

class TilemapCanvas : public CanvasFixture {
protected:
    void openWith(const std::string& instances) {
        openProject(projectFrom({.objects = R"({"name": "Map", "kind": "Tilemap", "size": [128, 96]}, {"name": "Box"})",
                                 .instances = instances}));
        key(Qt::Key_0, Qt::ControlModifier);
    }
    // Of 4 by 3 tiles, at (320, 160).
    void startPainting(const std::string& more = "") {
        openWith(R"({"object": "Map", "x": 320, "y": 160)" + more + "}");
        canvas->scene().select({placed().front().id});
        clickButton(window, "tilemap.invitation");
        QApplication::processEvents();
    }

    static Vec2 cell(int column, int row) { return {336.0 + 32 * column, 176.0 + 32 * row}; }
    PlacedTilemap map() { return tilemapOf(workspace, placed().front()).value(); }
    std::string tiles() { return map().grid.text(); }
    bool isPainting() {
        return canvas->features().isEditing() && childNamed<QWidget>(window, "tilemap.panel").isVisible();
    }
    void choose(int first, int last) {
        auto& palette = static_cast<TilePalette&>(childNamed<QWidget>(window, "tilemap.palette"));
        QTest::mousePress(&palette, Qt::LeftButton, {}, palette.rectOf(first).center());
        const QPointF end = palette.rectOf(last).center();
        QMouseEvent move(QEvent::MouseMove, end, palette.mapToGlobal(end), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(&palette, &move);
        QTest::mouseRelease(&palette, Qt::LeftButton, {}, end.toPoint());
    }
};

TEST_F(TilemapCanvas, PlacingOneLinesItUpAndStartsPaintingInOneUndoStep) {
    openWith("");
    ObjectPlacer(workspace, layout().id).placeObject("Map", {405, 215});
    QApplication::processEvents();
    EXPECT_TRUE(isPainting());
    EXPECT_EQ(placed().front().position, (Vec2{352, 160}));
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(TilemapCanvas, ASelectedMapOffersPaintingAndClicksPassThroughItsGaps) {
    openWith(R"({"object": "Box", "x": 400, "y": 208}, {"object": "Map", "x": 320, "y": 160, "tiles": ["0"]})");
    const auto& invitation = childNamed<QPushButton>(window, "tilemap.invitation");
    click(cell(2, 1));
    EXPECT_THAT(selection(), testing::ElementsAre(0));
    EXPECT_FALSE(invitation.isVisible());
    click(cell(0, 0));
    EXPECT_TRUE(invitation.isVisible());
    doubleClick(cell(0, 0));
    EXPECT_TRUE(isPainting());
    key(Qt::Key_Escape);
    EXPECT_FALSE(isPainting());
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(TilemapCanvas, ATileGetsAShapeOfItsOwnWithNoMorePointsThanTheFileTakes) {
    startPainting();
    choose(2, 2);
    const DialogAnswers answers{[&](QWidget& dialog) {
        auto& picture = childNamed<PictureCanvas>(dialog);
        const auto at = [&](Vec2 point) { return picture.view().toScreen(point).toPoint(); };
        QTest::mouseClick(&picture, Qt::LeftButton, {}, at({0, -8}));
        EXPECT_EQ(map().tileset.solidOf({2}).outline.size(), 5U);
        for (int step = -15; step <= 15; ++step)
            QTest::mouseClick(&picture, Qt::LeftButton, {},
                              at({static_cast<double>(step), step % 2 == 0 ? 15.0 : 14.0}));
        dialog.close();
    }};
    runCommand(window, "tilemap.draw-shape");
    const TileShapes shapes = tileShapesOf(workspace.project().objects[0]->properties["tileShapes"]);
    ASSERT_EQ(shapes.size(), 1U);
    EXPECT_THAT(shapes.at(2).points, testing::Contains(Vec2{0.5, 0.25}));
}

TEST_F(TilemapCanvas, AStrokeLeavesNoGapsShowsAtOnceAndIsOneUndoStep) {
    startPainting();
    const Project before = workspace.project();
    choose(1, 1);
    drag(cell(0, 1), cell(3, 1));
    EXPECT_EQ(tiles(), "\n4x1");
    EXPECT_EQ(colorAt(cell(1, 1)), toQt(blockColorOf(1)));
    EXPECT_EQ(undoSteps(), 1);
    workspace.document().undo();
    EXPECT_EQ(workspace.project(), before);
    EXPECT_TRUE(isPainting());
}

TEST_F(TilemapCanvas, EscapeTakesAStrokeBack) {
    startPainting();
    press(cell(0, 0));
    moveTo(cell(-2, 0));
    EXPECT_EQ(tiles(), "3x0");
    key(Qt::Key_Escape);
    release();
    EXPECT_EQ(tiles(), "");
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(TilemapCanvas, ItGrowsInEveryDirectionAndItsTilesStayWhereTheyAre) {
    startPainting(R"(, "tiles": ["5"])");
    click(cell(-2, -1));
    click(cell(5, 3));
    EXPECT_EQ(tiles(), "0\n2x. 5\n\n\n7x. 0");
    EXPECT_EQ(placed().front().position, (Vec2{256, 128}));
    EXPECT_EQ(placed().front().size, (Vec2{256, 160}));
    click(cell(-4, 0), Qt::ShiftModifier);
    EXPECT_EQ(undoSteps(), 2) << "Erasing outside it changes nothing.";
}

TEST_F(TilemapCanvas, ATurnedMapGrowsAlongItsOwnRows) {
    startPainting(R"(, "angle": 90, "tiles": ["5"])");
    click({304, 144});
    EXPECT_EQ(tiles(), "0 5");
    EXPECT_EQ(placed().front().position, (Vec2{320, 128}));
}

TEST_F(TilemapCanvas, RectangleFillAndEraser) {
    startPainting();
    key(Qt::Key_R);
    press(cell(1, 0));
    moveTo(cell(6, 5));
    moveTo(cell(1, 2));
    release();
    EXPECT_EQ(tiles(), ". 0\n. 0\n. 0");
    EXPECT_FALSE(placed().front().size);
    trigger("tilemap.fill");
    choose(3, 3);
    click(cell(3, 1));
    key(Qt::Key_E);
    drag(cell(1, 1), cell(2, 1));
    EXPECT_EQ(tiles(), ". 0 2x3\n3x. 3\n. 0 2x3");
    EXPECT_EQ(undoSteps(), 3);
}

TEST_F(TilemapCanvas, ABlockOfTilesIsChosenTurnedAndPickedAsAWhole) {
    startPainting();
    choose(1, 2);
    click(cell(0, 0));
    key(Qt::Key_Z);
    click(cell(3, 0));
    EXPECT_EQ(tiles(), "1 2 . 1r\n3x. 2r");
    drag(cell(0, 0), cell(1, 0), Qt::ControlModifier);
    key(Qt::Key_X);
    click(cell(0, 2));
    EXPECT_EQ(tiles(), "1 2 . 1r\n3x. 2r\n2h 1h");
}

TEST_F(TilemapCanvas, AHugeMapChangesWhenTheButtonComesUp) {
    startPainting(R"(, "size": [32000, 32000])");
    press(cell(0, 0));
    moveTo(cell(2, 0));
    EXPECT_EQ(tiles(), "");
    release();
    EXPECT_EQ(tiles(), "3x0");
}

TEST_F(TilemapCanvas, TheChosenTilesAreGivenACollisionAndTheMapIsMadeSolid) {
    startPainting();
    choose(2, 3);
    clickButton(window, "tilemap.shape.up");
    EXPECT_EQ(signedArea(map().tileset.solidOf({3}).outline), 0.5);
    EXPECT_TRUE(map().tileset.solidOf({1}).isFull());
    EXPECT_TRUE(childNamed<QToolButton>(window, "tilemap.shape.up").isChecked());
    EXPECT_FALSE(childNamed<QToolButton>(window, "tilemap.shape.box").isChecked());
    clickButton(window, "tilemap.shape.none");
    EXPECT_TRUE(map().tileset.solidOf({2}).outline.empty());
    clickButton(window, "tilemap.shape.box");
    EXPECT_TRUE(workspace.project().objects.front()->properties.empty());
    clickButton(window, "tilemap.make-solid");
    EXPECT_EQ(workspace.project().objects.front()->behaviors.at(0).kind, "Solid");
    EXPECT_FALSE(childNamed<QPushButton>(window, "tilemap.make-solid").isVisible());
    EXPECT_EQ(undoSteps(), 4);
}

TEST_F(TilemapCanvas, PaintingEndsWhenTheMapIsGone) {
    startPainting();
    key(Qt::Key_Delete);
    EXPECT_TRUE(placed().empty());
    EXPECT_FALSE(childNamed<QWidget>(window, "tilemap.panel").isVisible());
}

} // namespace
} // namespace topple
