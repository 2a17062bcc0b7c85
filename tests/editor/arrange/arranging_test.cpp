#include "editor/arrange/partners.h"
#include "editor/layout/layer_list.h"
#include "editor/layout/layout_marks.h"
#include "tests/editor/layout/canvas_fixture.h"

#include <QSignalSpy>
#include <QTest>
#include <QtWidgets>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Arranging : public CanvasFixture {
protected:
    void openThree() {
        open(R"({"object": "Box", "x": 100, "y": 100}, {"object": "Plank", "x": 150, "y": 150},
                {"object": "Box", "x": 500, "y": 300})");
    }
    void openCoins(const std::string& instances) {
        openProject(projectFrom({.objects = R"({"name": "Coin"}, {"name": "Glow"})",
                                 .instances = instances,
                                 .settings = R"("containers": [["Coin", "Glow"]])"}));
    }
    std::vector<double> allX() const {
        std::vector<double> numbers;
        for (const PlacedInstance& instance : placed())
            numbers.push_back(instance.position.x);
        return numbers;
    }
    // From each coin to its partner.
    std::vector<double> partnerOffsets() const {
        std::vector<double> offsets;
        for (const InstanceIds& pair : partnerGroups(workspace.project(), layout()))
            offsets.push_back(findInstance(layout(), pair[1])->position.x -
                              findInstance(layout(), pair[0])->position.x);
        return offsets;
    }
    void clickLayerCell(LayerList::Column column) {
        const auto& list = childNamed<LayerList>(*layers);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(0, column)).center());
    }
};

TEST_F(Arranging, AMovedInstanceLinesUpWithAnotherAndShowsTheLineUnlessAltIsHeld) {
    openThree();
    press({500, 300});
    moveTo({400, 103});
    EXPECT_EQ(placed()[2].position, (Vec2{400, 100}));
    EXPECT_EQ(colorAt({300, 100}), QColor(0xf0, 0x2d, 0x9b));
    moveTo({400, 103}, Qt::AltModifier);
    EXPECT_EQ(placed()[2].position, (Vec2{400, 103}));
    moveTo({429, 350});
    release();
    EXPECT_EQ(placed()[2].position.x, workspace.project().viewport.x / 2);
    EXPECT_EQ(undoSteps(), 1);
    trigger("layout.guides");
    drag({427, 350}, {400, 103});
    EXPECT_EQ(placed()[2].position, (Vec2{400, 103}));
}

TEST_F(Arranging, SeveralLineUpWithEachOtherAndOneWithTheViewport) {
    openThree();
    key(Qt::Key_A, Qt::ControlModifier);
    runCommand(*page, "layout.space-across");
    EXPECT_THAT(allX(), ElementsAre(100, 250, 500));
    runCommand(*page, "layout.align-left");
    EXPECT_THAT(allX(), ElementsAre(100, 80, 100));
    EXPECT_EQ(undoSteps(), 2);
    click({100, 300});
    runCommand(*page, "layout.align-middle");
    EXPECT_EQ(placed()[2].position.y, 240);
}

TEST_F(Arranging, TheOrderChangesOneStepAtATime) {
    openThree();
    click({100, 100});
    key(Qt::Key_Up, Qt::ControlModifier);
    EXPECT_THAT(allX(), ElementsAre(150, 100, 500));
    click({500, 300}, Qt::ControlModifier);
    key(Qt::Key_Down, Qt::ControlModifier);
    key(Qt::Key_Down, Qt::ControlModifier);
    EXPECT_THAT(allX(), ElementsAre(100, 500, 150));
    EXPECT_EQ(undoSteps(), 2);
}

TEST_F(Arranging, ALockedInstanceCannotBeMovedDeletedOrClicked) {
    openThree();
    click({100, 100});
    key(Qt::Key_L, Qt::ControlModifier);
    key(Qt::Key_Right);
    key(Qt::Key_Delete);
    drag({100, 100}, {60, 60});
    EXPECT_THAT(allX(), ElementsAre(100, 150, 500));
    key(Qt::Key_A, Qt::ControlModifier);
    EXPECT_THAT(selection(), ElementsAre(1, 2));
    key(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
    click({100, 100});
    EXPECT_THAT(selection(), ElementsAre(0));
    EXPECT_TRUE(placed()[0].properties.empty());
}

TEST_F(Arranging, ALockedLayerIsSeenButNotTouched) {
    openThree();
    clickLayerCell(LayerList::LockColumn);
    drag({20, 20}, {600, 400});
    EXPECT_THAT(selection(), IsEmpty());
    EXPECT_EQ(colorAt({100, 100}), QColor(Qt::red));
}

TEST_F(Arranging, TheEyeHidesALayerOnlyInTheEditorAndShowsOneThatTheGameHides) {
    openThree();
    clickLayerCell(LayerList::EyeColumn);
    EXPECT_TRUE(layout().layers[0]->isVisible);
    EXPECT_NE(colorAt({100, 100}), QColor(Qt::red));
    workspace.document().undo();
    canvas->scene().edit("Hide", [](Layout& edited) { edited.layers[0].edit().isVisible = false; });
    clickLayerCell(LayerList::EyeColumn);
    EXPECT_FALSE(layout().layers[0]->isVisible);
    EXPECT_EQ(colorAt({100, 100}), QColor(Qt::red));
}

TEST_F(Arranging, ABorrowedLayerIsDrawnAndCounted) {
    openProject(projectFromJson(R"({"topple": 1, "objects": [{"name": "Box", "color": "#f00"}], "layouts": [
        {"name": "Two", "layers": [{"name": "HUD"}]},
        {"name": "One", "layers": [{"name": "HUD", "global": true, "instances": [{"object": "Box", "x": 40, "y": 40}]}]}]})"));
    EXPECT_EQ(childNamed<LayerList>(*layers).topLevelItem(0)->text(LayerList::CountColumn), "1");
    EXPECT_EQ(colorAt({40, 40}), QColor(Qt::red));
}

TEST_F(Arranging, DeletingALayerThatEventsNameListsThemFirst) {
    openProject(projectFrom({.events = R"({"then": [{"do": "System.set-layer-parallax", "layer": "Main"}]})"}));
    canvas->scene().edit("Add", [](Layout& edited) {
        edited.layers.insert(edited.layers.begin(), Layer{.id = LayerId::random(), .name = "Sky"});
    });
    answering([&] { trigger("layers.delete"); },
              [](QWidget& question) {
                  EXPECT_THAT(question.property("text").toString().toStdString(), testing::HasSubstr("Main, event 1"));
                  QTest::keyClick(&question, Qt::Key_Escape);
              });
    EXPECT_EQ(layout().layers.size(), 2U);
}

TEST_F(Arranging, PartnersAreCopiedAndDeletedTogether) {
    openCoins(R"({"object": "Coin", "x": 100, "y": 100}, {"object": "Glow", "x": 220, "y": 100})");
    drag({100, 100}, {150, 300}, Qt::ControlModifier);
    EXPECT_THAT(partnerOffsets(), ElementsAre(120, 120));
    click({100, 100});
    key(Qt::Key_Delete);
    EXPECT_THAT(allX(), ElementsAre(150, 270));
    EXPECT_EQ(undoSteps(), 2);
}

TEST_F(Arranging, ACopiedPartnerDoesNotGoToAnInstanceThatHadNonePlaced) {
    openCoins(R"({"object": "Coin", "x": 100, "y": 100}, {"object": "Glow", "x": 220, "y": 100},
                 {"object": "Coin", "x": 500, "y": 300})");
    click({100, 100});
    key(Qt::Key_D, Qt::ControlModifier);
    EXPECT_THAT(partnerOffsets(), ElementsAre(120, 0, 120));
    click({500, 400});
    click({90, 90});
    key(Qt::Key_Up, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_THAT(partnerOffsets(), ElementsAre(0, 120, 120));
}

TEST_F(Arranging, AChangeOfOrderThatMakesOtherPairsSaysSo) {
    openCoins(R"({"object": "Coin", "x": 100, "y": 100}, {"object": "Coin", "x": 300, "y": 100},
                 {"object": "Glow", "x": 100, "y": 200}, {"object": "Glow", "x": 300, "y": 200})");
    click({100, 100});
    const QSignalSpy hints(&workspace, &Workspace::hintChanged);
    runCommand(*page, "layout.forward");
    ASSERT_EQ(hints.size(), 1);
    EXPECT_TRUE(hints.front().front().toString().contains("other partners"));
}

TEST_F(Arranging, ALayoutOpensShowingInstancesThatAreFarFromTheViewport) {
    openProject(
        projectFrom({.objects = R"({"name": "Box"})", .instances = R"({"object": "Box", "x": 3500, "y": 3000})"}));
    EXPECT_TRUE(isWithin(canvas->view().visible(), canvas->scene().picture().instances.at(0).bounds));
}

TEST_F(Arranging, OnlyWhatIsNearTheViewIsDrawnAndAChangedObjectReachesEveryInstance) {
    std::string instances = R"({"object": "Box", "x": 100, "y": 100})";
    for (int index = 0; index < 300; ++index)
        instances += R"(, {"object": "Box", "x": 3900, "y": 3900})";
    open(instances);
    EXPECT_EQ(canvas->scene().drawingOf(canvas->view().visible()).layers.at(0).items.size(), 1U);
    workspace.editObject("Move origin", workspace.project().objects[0]->id, [](ObjectType& object) {
        object.properties.set("origin", Vec2{0, 1});
        return Status();
    });
    EXPECT_EQ(placementOf(300).origin, (Vec2{0, 1}));
    canvas->bringIntoView({3900, 3900});
    EXPECT_EQ(colorAt({3910, 3890}), QColor(Qt::red));
}

} // namespace
} // namespace topple
