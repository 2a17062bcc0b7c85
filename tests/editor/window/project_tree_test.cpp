#include "editor/tree/lazy_icon_row.h"
#include "model/folders.h"
#include "tests/editor/project/project_fixture.h"

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class ProjectTreeTest : public ProjectWindow {
protected:
    void openZoo() {
        open(R"("objects": [{"name": "Hero"}, {"name": "Bat", "$folder": "Enemies/Flying"},
                            {"name": "Rat", "$folder": " Enemies//"}, {"name": "Coin"}],
                "families": [{"name": "Foes", "members": ["Bat", "Rat"], "variables": {"hp": 1}}],
                "layouts": [{"name": "One", "eventSheet": "Main"}],
                "eventSheets": [{"name": "Main", "events": [
                  {"variable": "Score", "value": 0},
                  {"group": "Rules", "events": [
                    {"function": "Win", "then": [{"do": "System.add", "variable": "Score", "value": "Score + 1"}]}]},
                  {"when": [{"is": "System.is-group-active", "group": "Rules"}], "then": [{"call": "Win"}]}]}])");
    }

    QTreeWidget& rows() const { return dynamic_cast<QTreeWidget&>(tree()); }

    // "Objects/Enemies" for a row in that folder.
    std::string placeOf(const QString& name) const {
        QStringList path;
        for (QModelIndex row = rowWithText(tree(), name).parent(); row.isValid(); row = row.parent())
            path.prepend(row.data().toString());
        return path.join(u'/').toStdString();
    }

    bool isInSight(const QString& name) const { return !tree().visualRect(rowWithText(tree(), name)).isEmpty(); }

    void typeName(const QString& name) const {
        typeInto(childNamed<QLineEdit>(tree()), name);
        press(Qt::Key_Return);
        ASSERT_TRUE(waitUntil([&] { return tree().findChild<QLineEdit*>() == nullptr; }));
        QApplication::processEvents();
    }

    void dragOnto(const QString& name, const QString& target) const {
        clickRow(tree(), name);
        const std::unique_ptr<QMimeData> carried(tree().model()->mimeData({rowWithText(tree(), name)}));
        const QPoint point = tree().visualRect(rowWithText(tree(), target)).center();
        QDragEnterEvent enter(point, Qt::CopyAction, carried.get(), Qt::LeftButton, {});
        QApplication::sendEvent(tree().viewport(), &enter);
        QDropEvent drop(point, Qt::CopyAction, carried.get(), Qt::LeftButton, {});
        QApplication::sendEvent(tree().viewport(), &drop);
    }
};

TEST_F(ProjectTreeTest, AFolderIsMadeNamedFilledFromTheKeyboardAndSaved) {
    openZoo();
    clickRow(tree(), "Coin");
    press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
    typeName("Bonus");
    EXPECT_EQ(tree().currentIndex().data(), "Bonus");
    EXPECT_TRUE(tree().hasFocus());

    clickRow(tree(), "Coin");
    press(Qt::Key_M, Qt::ControlModifier);
    QTest::keyClick(&childNamed<QMenu>(tree(), "tree.folders"), Qt::Key_Return);
    EXPECT_EQ(placeOf("Coin"), "Objects/Bonus");
    EXPECT_EQ(tree().currentIndex().data(), "Coin");

    clickRow(tree(), "One");
    runCommand(tree(), "tree.add-folder");
    typeName("Levels");
    press(Qt::Key_S, Qt::ControlModifier);
    restart();
    ASSERT_TRUE(window->session().open(pathOf("game.json")));
    EXPECT_EQ(placeOf("Coin"), "Objects/Bonus");
    EXPECT_EQ(placeOf("Levels"), "Layouts") << "an empty folder stays";
}

TEST_F(ProjectTreeTest, PartsAndFoldersAreDraggedIntoFoldersOfTheirOwnList) {
    openZoo();
    const Project before = project();
    dragOnto("Enemies", "Flying");
    dragOnto("One", "Enemies");
    dragOnto("Rat", "Enemies");
    EXPECT_EQ(project(), before);

    dragOnto("Hero", "Bat");
    EXPECT_EQ(placeOf("Hero"), "Objects/Enemies/Flying");
    dragOnto("Flying", "Objects");
    EXPECT_EQ(placeOf("Hero"), "Objects/Flying");
    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(project(), before);
    EXPECT_EQ(placeOf("Hero"), "Objects");
    EXPECT_EQ(placeOf("Bat"), "Objects/Enemies/Flying");
}

TEST_F(ProjectTreeTest, RenamingOrDeletingAFolderKeepsWhatIsInIt) {
    openZoo();
    clickRow(tree(), "Enemies");
    press(Qt::Key_F2);
    typeName("a/b");
    EXPECT_THAT(notice().toStdString(), HasSubstr("slash"));
    press(Qt::Key_F2);
    typeName("Pests");
    EXPECT_EQ(placeOf("Bat"), "Objects/Pests/Flying");
    press(Qt::Key_Delete);
    EXPECT_EQ(placeOf("Bat"), "Objects/Flying");
    EXPECT_EQ(placeOf("Rat"), "Objects");
    EXPECT_THAT(foldersOf(project(), PartList::Objects), ElementsAre("Flying"));
}

TEST_F(ProjectTreeTest, MovingUpPassesTheNeighborInTheSameFolder) {
    openZoo();
    clickRow(tree(), "Coin");
    press(Qt::Key_Up, Qt::AltModifier);
    EXPECT_EQ(rowWithText(tree(), "Coin").row() + 1, rowWithText(tree(), "Hero").row());
}

TEST_F(ProjectTreeTest, SearchFindsWhatIsFoldedAwayAndEscapeFoldsItAgain) {
    openZoo();
    rows().collapse(rowWithText(tree(), "Enemies"));
    press(Qt::Key_K, Qt::ControlModifier);
    QTest::keyClicks(QApplication::focusWidget(), "AT");
    EXPECT_TRUE(isInSight("Bat"));
    EXPECT_FALSE(isInSight("Hero"));
    EXPECT_FALSE(isInSight("Layouts"));
    QTest::keyClicks(QApplication::focusWidget(), "x");
    EXPECT_NE(shown("project.no-match"), nullptr);
    press(Qt::Key_Escape);
    EXPECT_TRUE(isInSight("Hero"));
    EXPECT_FALSE(isInSight("Bat"));
    EXPECT_FALSE(isInSight("Add an object…"));

    enter("project.search", "main");
    EXPECT_EQ(frontTab(), "Main");
}

TEST_F(ProjectTreeTest, ACopyOfASheetDeclaresAndUsesNamesOfItsOwn) {
    openZoo();
    const Project before = project();
    clickRow(tree(), "Main");
    press(Qt::Key_D, Qt::ControlModifier);
    ASSERT_EQ(frontTab(), "Main 2");
    const EventList& copy = project().sheets[1]->events;
    const Event& function = *copy[1]->children[0];
    EXPECT_EQ(copy[0]->variable.name, "Score2");
    EXPECT_EQ(function.actions[0].arguments["variable"].text(), "Score2");
    EXPECT_EQ(function.actions[0].arguments["value"].text(), "Score2 + 1");
    EXPECT_NE(function.name, "Win");
    EXPECT_EQ(copy[2]->actions[0].name, function.name);
    EXPECT_NE(copy[1]->name, "Rules");
    EXPECT_EQ(copy[2]->conditions[0].arguments["group"].text(), copy[1]->name);
    EXPECT_EQ(findEvent(*project().sheets[0], function.id), nullptr);
    EXPECT_EQ(project().sheets[0], before.sheets[0]);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(project(), before);
}

TEST_F(ProjectTreeTest, ACopyOfAnObjectJoinsItsFolderAndFamilies) {
    openZoo();
    clickRow(tree(), "Bat");
    press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_EQ(placeOf("Bat2"), "Objects/Enemies/Flying");
    EXPECT_EQ(subject().object, object("Bat2").id);
    EXPECT_NE(object("Bat2").id, object("Bat").id);
    EXPECT_THAT(project().families[0]->members, ElementsAre("Bat", "Rat", "Bat2"));
}

TEST_F(ProjectTreeTest, FindAllReferencesAsksForTheSelectedPart) {
    openZoo();
    ObjectId asked;
    QObject::connect(&workspace(), &Workspace::usesRequested, [&](const Place& place) { asked = place.object; });
    clickRow(tree(), "Rat");
    runCommand(tree(), "tree.find-uses");
    EXPECT_EQ(asked, object("Rat").id);
}

TEST_F(ProjectTreeTest, OnlyRowsInSightGetAnIconAndAnEditElsewhereTouchesNoRow) {
    std::string objects = R"({"name": "First"})";
    for (int index = 0; index < 500; ++index)
        objects += R"(, {"name": "Thing)" + std::to_string(index) + "\"}";
    open(R"("layouts": [{"name": "One"}], "objects": [)" + objects + "]");
    const auto hasIcon = [&](const QString& name) {
        return dynamic_cast<LazyIconRow&>(*rows().itemFromIndex(rowWithText(tree(), name))).hasIcon();
    };
    ASSERT_TRUE(waitUntil([&] { return hasIcon("First"); }));
    EXPECT_FALSE(hasIcon("Thing400"));

    int changes = 0;
    const QObject listener;
    QObject::connect(tree().model(), &QAbstractItemModel::dataChanged, &listener, [&] { ++changes; });
    QObject::connect(tree().model(), &QAbstractItemModel::rowsInserted, &listener, [&] { ++changes; });
    changeGravity();
    workspace().editLayout("Resize", project().layouts[0]->id, [](Layout& layout) {
        layout.size.x += 1;
        return Status();
    });
    EXPECT_EQ(changes, 0);
    workspace().editObject("Resize", object("First").id, [](ObjectType& edited) {
        edited.size.x += 1;
        return Status();
    });
    EXPECT_EQ(changes, 1);
}

} // namespace
} // namespace topple
