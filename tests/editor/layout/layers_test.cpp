#include "editor/layout/layer_list.h"
#include "editor/layout/layout_marks.h"
#include "editor/layout/object_drag.h"
#include "tests/editor/layout/canvas_fixture.h"

#include <QTest>
#include <QtWidgets>

namespace topple {
namespace {

class Layers : public CanvasFixture {
protected:
    void SetUp() override {
        openProject(
            projectFromJson(R"({"topple": 1, "objects": [{"name": "Box"}], "layouts": [{"name": "Level", "layers": [
            {"name": "Sky"}, {"name": "Main", "instances": [{"object": "Box", "x": 100, "y": 100}]}]}]})"));
        list = layers->findChild<LayerList*>();
    }

    std::vector<std::string> rowNames() const {
        std::vector<std::string> names(static_cast<size_t>(list->topLevelItemCount()));
        for (size_t row = 0; row < names.size(); ++row)
            names[row] = list->topLevelItem(static_cast<int>(row))->text(LayerList::NameColumn).toStdString();
        return names;
    }
    void clickCell(int row, LayerList::Column column) {
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(row, column)).center());
    }
    void typeName(const char* name) {
        const QPointer<QLineEdit> field = list->findChild<QLineEdit*>();
        ASSERT_TRUE(field);
        QTest::keyClicks(field, name);
        QTest::keyClick(field, Qt::Key_Return);
        ASSERT_TRUE(waitUntil([&] { return field.isNull(); }));
    }
    void dropBox() {
        QMimeData data;
        data.setData(kObjectMimeType, "Box");
        drop(data, {300, 200});
    }

    LayerList* list = nullptr;
};

class Scenery : public CanvasFixture {
protected:
    void SetUp() override {
        openProject(
            projectFromJson(R"({"topple": 1, "objects": [{"name": "Box"}], "layouts": [{"name": "Level", "layers": [
            {"name": "Sky", "instances": [{"object": "Box", "x": 427, "y": 240, "size": [854, 480]},
                                          {"object": "Box", "x": 800, "y": 380, "size": [1600, 150]}]},
            {"name": "Main", "instances": [{"object": "Box", "x": 300, "y": 300}]},
            {"name": "HUD", "parallax": [0, 0], "instances": [{"object": "Box", "x": 100, "y": 100}]}]}]})"));
    }

    QLabel& badge() const { return childNamed<QLabel>(*canvas, "layout.active-layer"); }
    std::string badgeText() const { return badge().text().toStdString(); }
};

TEST_F(Scenery, SelectingOnOneLayerMakesItActiveAndTheCanvasSaysSo) {
    click({100, 100});
    EXPECT_TRUE(badge().isVisible());
    EXPECT_THAT(badgeText(), testing::EndsWith("HUD"));
    drag({250, 250}, {350, 350});
    EXPECT_THAT(badgeText(), testing::EndsWith("Main"));
    drag({50, 50}, {350, 350});
    EXPECT_EQ(canvas->scene().selectedIds().size(), 2U);
    EXPECT_EQ(workspace.selection().activeLayer(layout()), layout().layers[1]->id);
}

TEST_F(Scenery, ADragOnABackdropSelectsWhatIsInFrontOfIt) {
    drag({250, 200}, {400, 400});
    EXPECT_THAT(canvas->scene().selectedIds(), testing::ElementsAre(placed(1)[0].id));
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(Scenery, AClickedBackdropCanBeDraggedAndDoesNotTakeNewObjects) {
    click({600, 150});
    EXPECT_THAT(badgeText(), testing::EndsWith("Main"));
    drag({600, 150}, {620, 150});
    EXPECT_EQ(placed(0)[0].position, (Vec2{447, 240}));
}

TEST_F(Layers, TheFrontOneIsOnTopAndAClickedOneTakesNewInstances) {
    EXPECT_THAT(rowNames(), testing::ElementsAre("Main", "Sky"));
    clickCell(1, LayerList::NameColumn);
    EXPECT_EQ(workspace.selection().subject().layer, layout().layers[0]->id);
    dropBox();
    EXPECT_EQ(placed(0).size(), 1U);
}

TEST_F(Layers, WhatIsOnAHiddenLayerCannotBeSelected) {
    click({100, 100});
    clickCell(0, LayerList::EyeColumn);
    EXPECT_TRUE(isHiddenInEditor(*layout().layers[1]));
    EXPECT_TRUE(workspace.selection().subject().instances.empty());
    click({100, 100});
    EXPECT_TRUE(workspace.selection().subject().instances.empty());
}

TEST_F(Layers, PlacingOnAHiddenLayerShowsIt) {
    clickCell(1, LayerList::NameColumn);
    clickCell(1, LayerList::EyeColumn);
    dropBox();
    EXPECT_EQ(placed(0).size(), 1U);
    EXPECT_FALSE(isHiddenInEditor(*layout().layers[0]));
}

TEST_F(Layers, ANewOneGoesInFrontAndAsksForItsName) {
    trigger("layers.add");
    typeName("Score");
    EXPECT_THAT(namesOf(layout().layers), testing::ElementsAre("Sky", "Main", "Score"));
    EXPECT_EQ(workspace.selection().activeLayer(layout()), layout().layers[2]->id);
}

TEST_F(Layers, ANameInUseIsRefusedAndTheOldOneComesBack) {
    clickCell(1, LayerList::NameColumn);
    QTest::keyClick(list, Qt::Key_F2);
    typeName("main");
    EXPECT_EQ(refusals.size(), 1);
    EXPECT_THAT(rowNames(), testing::ElementsAre("Main", "Sky"));
}

TEST_F(Layers, ReorderingKeepsTheActiveLayerAndCanBeUndone) {
    trigger("layers.lower");
    EXPECT_THAT(namesOf(layout().layers), testing::ElementsAre("Main", "Sky"));
    EXPECT_EQ(list->currentIndex().row(), 1);
    workspace.document().undo();
    EXPECT_THAT(rowNames(), testing::ElementsAre("Main", "Sky"));
}

TEST_F(Layers, DeletingAsksOnlyWhenInstancesWouldBeLostAndSparesTheLastLayer) {
    answering([&] { trigger("layers.delete"); }, [](QWidget& question) { QTest::keyClick(&question, Qt::Key_Escape); });
    EXPECT_EQ(undoSteps(), 0);
    answering([&] { trigger("layers.delete"); }, byClicking("Delete"));
    EXPECT_THAT(rowNames(), testing::ElementsAre("Sky"));
    workspace.document().undo();
    clickCell(1, LayerList::NameColumn);
    trigger("layers.delete");
    trigger("layers.delete");
    EXPECT_THAT(rowNames(), testing::ElementsAre("Main"));
}

TEST_F(Layers, TheContextMenuMovesInstancesToAnotherLayer) {
    click({100, 100});
    useContextMenu(std::nullopt, [](QMenu& menu) {
        childNamed<QMenu>(menu).actions().back()->trigger();
        menu.close();
    });
    EXPECT_EQ(placed(0).size(), 1U);
    EXPECT_TRUE(placed(1).empty());
}

} // namespace
} // namespace topple
