#include "tests/editor/joints/joints_fixture.h"
#include "tests/support/played_game.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>

namespace topple {
namespace {

using testing::ElementsAre;

class AssembliesTest : public JointsFixture {
protected:
    void openAndSave(const std::string& events = {}) {
        openJoined(
            R"({"object": "Beam", "x": 200, "y": 200, "id": "beam"}, {"object": "Bob", "x": 280, "y": 230, "id": "bob"})",
            R"({"kind": "wheel", "body": "bob", "other": "beam"}, {"kind": "rope", "body": "beam", "otherAnchor": [200, 100]})",
            events);
        key(Qt::Key_A, Qt::ControlModifier);
        saveAs("Cart", "Save");
    }

    void saveAs(const QString& name, const QString& button) {
        answering([&] { runCommand(*page, "layout.save-assembly"); },
                  [&](QWidget& dialog) {
                      typeInto(childNamed<QLineEdit>(dialog, "save-assembly.name"), name);
                      clickButton(dialog, button);
                  });
    }

    const Assembly& assembly() const { return *workspace.project().assemblies.at(0); }
};

TEST_F(AssembliesTest, OneIsSavedAboutItsMiddleAndDraggedOutAsOrdinaryCopies) {
    openAndSave();
    EXPECT_EQ(assembly().instances.at(0).position, (Vec2{0, -20}));
    EXPECT_EQ(assembly().joints.at(1).properties["otherAnchor"].pair(), (Vec2{0, -120}));
    const QModelIndex row = rowWithText(*tree, "Cart");
    EXPECT_FALSE(row.data(Qt::DecorationRole).value<QIcon>().isNull());
    const std::unique_ptr<QMimeData> carried(tree->model()->mimeData({row}));
    ASSERT_TRUE(drop(*carried, {300, 400}));
    EXPECT_THAT(selection(), ElementsAre(2, 3));
    EXPECT_EQ(placed()[2].position, (Vec2{300, 380}));
    EXPECT_EQ(endsOf(2), std::pair(3, 2));
    EXPECT_EQ(value("otherAnchor", 3).pair(), (Vec2{300, 280}));
    EXPECT_EQ(undoSteps(), 2);
    workspace.document().undo();
    EXPECT_EQ(layout().joints.size(), 2U);
}

TEST_F(AssembliesTest, ACommandPlacesCopiesThatDoNotHideEachOther) {
    openAndSave();
    for (int copy = 0; copy < 2; ++copy) {
        clickRow(*tree, "Cart");
        runCommand(*tree, "tree.place");
    }
    EXPECT_THAT(selection(), ElementsAre(4, 5));
    EXPECT_NE(placed()[4].position, placed()[2].position);
    EXPECT_EQ(endsOf(4), std::pair(5, 4));
}

TEST_F(AssembliesTest, AnEventCreatesWhatWasSavedAndItsJointsHold) {
    openAndSave(R"({"when": [{"is": "System.on-start-of-layout"}],
                    "then": [{"do": "System.create-assembly", "assembly": "Cart", "x": 500, "y": 300}]})");
    key(Qt::Key_Delete);
    PlayedGame game(workspace.project());
    game.play(90);
    const Vec2 beam{game.number("Beam.X"), game.number("Beam.Y")};
    EXPECT_NEAR(length(beam - Vec2{500, 180}), 100, 2);
    EXPECT_NEAR(length(Vec2{game.number("Bob.X"), game.number("Bob.Y")} - beam), 85, 10);
}

TEST_F(AssembliesTest, SavingUnderANameInUseOffersToReplace) {
    openAndSave();
    click({150, 200});
    saveAs("cart", "Replace");
    EXPECT_EQ(workspace.project().assemblies.size(), 1U);
    EXPECT_EQ(assembly().instances.size(), 1U);
    EXPECT_EQ(assembly().joints.size(), 1U);
}

TEST_F(AssembliesTest, RenamingFollowsIntoEventsAndDeletingListsThem) {
    openAndSave(R"({"then": [{"do": "System.create-assembly", "assembly": "Cart"}]})");
    clickRow(*tree, "Cart");
    enterInField("subject.name", "Wagon");
    EXPECT_EQ(workspace.project().sheets[0]->events[0]->actions[0].arguments["assembly"], Data("Wagon"));
    answering([&] { runCommand(*tree, "tree.delete"); },
              [](QWidget& dialog) {
                  EXPECT_THAT(dynamic_cast<QMessageBox&>(dialog).text().toStdString(),
                              testing::HasSubstr("Main, event 1"));
                  clickButton(dialog, "Delete");
              });
    EXPECT_TRUE(workspace.project().assemblies.empty());
    EXPECT_EQ(workspace.selection().subject(), Subject());
    EXPECT_EQ(placed().size(), 2U);
}

TEST_F(AssembliesTest, OneThatHasLostAllItsInstancesSaysSoWhenPlaced) {
    openAndSave();
    for (const char* object : {"Beam", "Bob"}) {
        clickRow(*tree, object);
        answering([&] { runCommand(*tree, "tree.delete"); }, byClicking("Delete"));
    }
    clickRow(*tree, "Cart");
    runCommand(*tree, "tree.place");
    EXPECT_THAT(refusals.join(u' ').toStdString(), testing::HasSubstr("nothing to place"));
    answering([&] { clickButton(*tree, "tree.add-assembly"); }, byClicking("OK"));
    EXPECT_EQ(workspace.project().assemblies.size(), 1U);
}

} // namespace
} // namespace topple
