#include "editor/filters/filter_matrix.h"
#include "editor/filters/group_table.h"
#include "editor/properties/behavior_dialog.h"
#include "tests/editor/window/window_fixture.h"
#include "tests/support/played_game.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>
#include <QTest>
#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

enum class Tick { Group = 1, Collide, Notify };

class FilterEditing : public WindowTest {
protected:
    // A ghost and a crate above a floor.
    void openRoom(const std::string& settings = "", const std::string& ghostFilter = "") {
        openSample();
        workspace().replaceProject(projectFrom(
            {.objects = R"({"name": "Ghost", "behaviors": [{"kind": "Physics", "filter": ")" + ghostFilter + R"("}]},
                           {"name": "Crate", "behaviors": [{"kind": "Physics"}]}, {"name": "Cloud"},
                           {"name": "Floor", "size": [600, 20], "behaviors": [{"kind": "Physics", "type": "fixed"}]})",
             .instances = R"({"object": "Ghost", "x": 100, "y": 100}, {"object": "Crate", "x": 200, "y": 100},
                             {"object": "Floor", "x": 300, "y": 200})",
             .settings = settings}));
    }

    void openHauntedRoom() {
        openRoom(R"("collisionGroups": ["Ghosts", "Walls"], "collisionFilters": [
                      {"name": "Spirit", "groups": ["Ghosts"], "collide": ["Ghosts"], "notify": ["Walls"]},
                      {"name": "Wall", "groups": ["Walls"]}])",
                 "Spirit");
    }

    // Runs the steps in the editor, opened from the menu, and closes it. `more` answer the questions that it asks.
    template <class... Answers>
    void inEditor(const std::function<void()>& steps, const Answers&... more) {
        const DialogAnswers answers{[&](QWidget& opened) {
                                        dialog = &opened;
                                        steps();
                                        clickButton(opened, "Close");
                                    },
                                    more...};
        runCommand(*window, "project.filters");
    }

    static void key(Qt::Key which, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), which, modifiers);
        QApplication::processEvents();
    }
    static void typeName(const QString& name) {
        QTest::keyClicks(QApplication::focusWidget(), name);
        key(Qt::Key_Return);
    }
    void addNamed(const QString& button, const QString& name) const {
        clickButton(*dialog, button);
        typeName(name);
    }
    void tick(const QString& group, Tick column) const {
        const QModelIndex cell = rowWithText(table(), group).siblingAtColumn(static_cast<int>(column));
        table().scrollTo(cell);
        QTest::mouseClick(table().viewport(), Qt::LeftButton, {}, table().visualRect(cell).center());
    }
    void clickPair(int row, int column) const {
        const QModelIndex cell = matrix().model()->index(row, column);
        matrix().scrollTo(cell);
        QTest::mouseClick(matrix().viewport(), Qt::LeftButton, {}, matrix().visualRect(cell).center());
    }

    GroupTable& table() const { return childNamed<GroupTable>(*dialog); }
    FilterMatrix& matrix() const { return childNamed<FilterMatrix>(*dialog); }
    QListWidget& list() const { return childNamed<QListWidget>(*dialog, "filters.list"); }
    std::string label(const char* name) const { return childNamed<QLabel>(*dialog, name).text().toStdString(); }
    const CollisionFilter& filter(size_t index) const { return project().collisionFilters.at(index); }

    void giveFilter(const char* object, const QString& name) const {
        workspace().selection().select(
            {.kind = Subject::Kind::Object, .object = findNamed(project().objects, object)->id});
        auto& box = childNamed<QComboBox>(*window, "behavior.Physics.filter");
        box.showPopup();
        box.view()->setCurrentIndex(rowWithText(*box.view(), name));
        QTest::keyClick(box.view(), Qt::Key_Return);
    }

    QWidget* dialog = nullptr;
};

TEST_F(FilterEditing, AFilterIsBuiltByClickingAndPlaysAsTheMatrixSays) {
    openRoom();
    inEditor([&] {
        addNamed("Add group", "Ghosts");
        addNamed("Add group", "Walls");
        addNamed("Add filter", "Wall");
        tick("Ghosts", Tick::Group);
        addNamed("Add filter", "Spirit");
        tick("All groups", Tick::Group);
        tick("Ghosts", Tick::Group);
        tick("Walls", Tick::Collide);
        clickPair(1, 0);
        EXPECT_EQ(label("filters.headline"), "“Spirit” and “Wall” pass through each other, and both are notified.");
        clickPair(2, 0);
        EXPECT_EQ(label("filters.headline"), "“No filter” and “Wall” collide.");
    });
    EXPECT_EQ(filter(1), (CollisionFilter{"Spirit", {false, {"Ghosts"}}, {false, {"Ghosts"}}, {true}}));
    giveFilter("Ghost", "Spirit");
    giveFilter("Floor", "Wall");

    PlayedGame game(project());
    game.play(120);
    EXPECT_GT(game.number("Ghost.Y"), 400);
    EXPECT_NEAR(game.number("Crate.Y"), 174, 2);
}

TEST_F(FilterEditing, UndoTakesBackEachStepButNoneFromBefore) {
    openHauntedRoom();
    changeGravity();
    const Project before = project();
    inEditor([&] {
        tick("Walls", Tick::Collide);
        typeInto(childNamed<QSpinBox>(*dialog), "-3");
        key(Qt::Key_Return);
        EXPECT_THAT(label("filters.reasons"), HasSubstr("group index -3"));
        addNamed("Add filter", "Third");
        for (int step = 0; step < 6; ++step)
            key(Qt::Key_Z, Qt::ControlModifier);
        EXPECT_EQ(project(), before);
        EXPECT_EQ(list().count(), 2);
        EXPECT_EQ(matrix().rowCount(), 3);
        key(Qt::Key_Y, Qt::ControlModifier);
    });
    EXPECT_THAT(filter(0).collide.names, ElementsAre("Ghosts", "Walls"));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(project(), before);
}

TEST_F(FilterEditing, DeletingWhatIsInUseListsTheUsesFirst) {
    openHauntedRoom();
    inEditor(
        [&] {
            EXPECT_TRUE(rowWithText(childNamed<QListWidget>(*dialog, "filters.users"), "Ghost").isValid());
            clickButton(*dialog, "Delete filter");
            EXPECT_EQ(list().count(), 2);
            clickButton(*dialog, "Delete filter");
            clickRow(table(), "Walls");
            clickButton(*dialog, "Delete group");
            EXPECT_EQ(table().rowCount(), 2);
        },
        saying({"Spirit", "• Ghost"}, "Cancel"), byClicking("Delete"), saying({"Walls", "• Wall"}, "Delete"));
    EXPECT_THAT(namesOf(project().collisionFilters), ElementsAre("Wall"));
    EXPECT_THAT(checkProject(project(), workspace().catalogue()), IsEmpty());
}

TEST_F(FilterEditing, ANameInUseIsRefusedAndOneBeingTypedIsKeptOnClosing) {
    openHauntedRoom();
    inEditor([&] {
        key(Qt::Key_F2);
        typeName("wall");
        EXPECT_THAT(notice().toStdString(), HasSubstr("already in use"));
        EXPECT_EQ(list().currentItem()->text(), "Spirit");
        addNamed("Duplicate filter", "Twin");
        doubleClickRow(list(), "Spirit");
        QTest::keyClicks(QApplication::focusWidget(), "Soul");
    });
    EXPECT_THAT(namesOf(project().collisionFilters), ElementsAre("Soul", "Twin", "Wall"));
    EXPECT_EQ(project().objects[0]->behaviors[0].properties["filter"].text(), "Soul");
}

TEST_F(FilterEditing, TheLastOfSixtyFourGroupsAndThirtyFiltersCanBeReached) {
    openRoom();
    Project large = project();
    for (int number = 1; number <= 64; ++number)
        large.collisionGroups.push_back("G" + std::to_string(number));
    for (size_t index = 0; index < 30; ++index)
        large.collisionFilters.push_back({"F" + std::to_string(index), {false, {"G64"}}, {}});
    workspace().replaceProject(large);
    inEditor([&] {
        clickPair(29, 29);
        EXPECT_EQ(list().currentRow(), 29);
        EXPECT_THAT(label("filters.headline"), HasSubstr("ignore each other"));
        tick("G64", Tick::Collide);
        EXPECT_EQ(label("filters.headline"), "Two bodies with “F29” collide.");
        key(Qt::Key_Right);
        key(Qt::Key_Space);
        clickButton(*dialog, "Add group");
        EXPECT_THAT(notice().toStdString(), HasSubstr("at most 64"));
    });
    EXPECT_THAT(filter(29).notify.names, ElementsAre("G64"));
}

TEST_F(FilterEditing, AnUnknownGroupLeadsFromProblemsToItsRemoval) {
    openRoom(R"("collisionFilters": [{"name": "Wall", "collide": ["Gone"]}])");
    const DialogAnswers answers{[](QWidget& editor) {
        clickButton(editor, "Remove");
        clickButton(editor, "Close");
    }};
    emit workspace().revealRequested(checkProject(project(), workspace().catalogue()).at(0).place);
    EXPECT_THAT(checkProject(project(), workspace().catalogue()), IsEmpty());
}

TEST_F(FilterEditing, TheProjectsPropertiesLeadToItAndOfferCompatibility) {
    openHauntedRoom();
    runCommand(*window, "project.properties");
    // The rows of earlier forms linger until then.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    EXPECT_EQ(childNamed<QLabel>(*window, "filter-names.label").text(), "Spirit, Wall");
    QTest::keyClick(&childNamed<QComboBox>(*window, "project.compatibility"), Qt::Key_Down);
    EXPECT_EQ(project().physics.compatibility, Compatibility::Construct);
    const DialogAnswers answers{byClicking("Close")};
    clickButton(*window, "filters.edit");
}

TEST_F(FilterEditing, ANewBodyAndItsFilterAreOneUndoStep) {
    openRoom();
    const Project before = project();
    EXPECT_EQ(addChosenBehavior(workspace(), project().objects[2]->id,
                                *workspace().catalogue().find(KindRole::Behavior, "Physics")),
              "Physics");
    EXPECT_EQ(project().objects[2]->behaviors.at(0).properties["filter"].text(), filter(0).name);
    EXPECT_TRUE(filter(0).notify.isAll);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(project(), before);
}

} // namespace
} // namespace topple
