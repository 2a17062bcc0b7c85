#include "tests/editor/body/picture_fixture.h"

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using ImagePointsEditor = PictureFixture;
using PolygonEditor = PictureFixture;

TEST_F(ImagePointsEditor, PointsAreClickedDraggedNamedAndDeleted) {
    inEditor("object.imagePoints", [&] {
        click({100, 0});
        enter("item.name", "muzzle");
        click({0, -20});
        drag({-80, 0}, {-50, 20});
        enter("item.name", "Muzzle");
        enter("item.at.y", "25");
        click({0, -20}, Qt::RightButton);
        click({100, 0});
        press(Qt::Key_Left, Qt::ShiftModifier);
    });
    EXPECT_THAT(imagePointsOf(object(0).properties["imagePoints"]),
                ElementsAre(ImagePoint{"muzzle", {0.95, 0.5}}, ImagePoint{"", {0.25, 0.75}}));
    EXPECT_THAT(refusals, HasSubstr("already called"));
    EXPECT_EQ(textOf("object.imagePoints"), "2 points");

    workspace.document().undo();
    workspace.document().undo();
    EXPECT_EQ(textOf("object.imagePoints"), "3 points");
}

TEST_F(PolygonEditor, APolygonIsDrawnButNeverOneThatCrossesItself) {
    inEditor("object.collisionPolygon", [&] {
        drag({-100, -50}, {0, -50});
        drag({0, 50}, {-80, -40});
        EXPECT_EQ(object(0).properties["collisionPolygon"].list().size(), 5U);
        EXPECT_ANY_THROW(clickButton(*dialog, "Done"));
        press(Qt::Key_Delete);
        for (const Vec2 corner : {Vec2{100, -50}, Vec2{100, 50}})
            click(corner, Qt::RightButton);
    });
    EXPECT_THAT(object(0).properties["collisionPolygon"].points(), ElementsAre(Vec2{0.5, 0}, Vec2{1, 1}, Vec2{0, 1}));
    clickButton(panel, "object.collisionPolygon.clear");
    EXPECT_TRUE(object(0).properties.empty());
}

TEST_F(PolygonEditor, ClosingOnACrossedOutlineKeepsTheLastSoundOne) {
    inEditor("object.collisionPolygon", [&] {
        drag({-100, -50}, {0, -50});
        drag({0, 50}, {-80, -40});
        dialog->close();
    });
    EXPECT_THAT(object(0).properties["collisionPolygon"].points(),
                ElementsAre(Vec2{0.5, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}));
}

TEST_F(PolygonEditor, TracesTheLargestBlob) {
    giveImage(R"(<rect width="20" height="20"/><rect x="100" y="50" width="50" height="50"/>)");
    inEditor("object.collisionPolygon", [&] { clickButton(*dialog, "Trace image"); });
    EXPECT_THAT(object(0).properties["collisionPolygon"].points(),
                testing::UnorderedElementsAre(Vec2{0.5, 0.5}, Vec2{0.75, 0.5}, Vec2{0.75, 1}, Vec2{0.5, 1}));
}

} // namespace
} // namespace topple
