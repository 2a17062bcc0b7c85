#include "editor/layout/object_drag.h"
#include "editor/preview/preview_page.h"
#include "editor/tree/project_tree.h"
#include "editor/window/page_tabs.h"
#include "editor/window/preferences.h"
#include "editor/window/project_session.h"
#include "tests/editor/window/window_fixture.h"

#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTest>
#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kEventUsingBall = R"({"when": [{"is": "Ball.is-overlapping", "object": "Crate"}]})";

class WorkbenchTest : public WindowTest {
protected:
    void renameRow(const QString& name, const QString& newName) const {
        clickRow(tree(), name);
        press(Qt::Key_F2);
        typeInto(childNamed<QLineEdit>(tree()), newName);
        press(Qt::Key_Return);
        ASSERT_TRUE(waitUntil([&] { return tree().findChild<QLineEdit*>() == nullptr; }));
    }

    // Activates the first row once there is one.
    void clickFirstProblem() const {
        auto& list = childNamed<QAbstractItemView>(*window, "problems");
        ASSERT_TRUE(waitUntil([&] { return list.model()->rowCount() > 0; }));
        clickRow(list, list.model()->index(0, 0).data().toString());
    }

    QDockWidget& panel(const QString& name) const { return childNamed<QDockWidget>(*window, "panel." + name); }
    const Subject& subject() const { return workspace().selection().subject(); }
    bool frontPageHasKeyboard() const { return window->tabs().frontPage()->isAncestorOf(QApplication::focusWidget()); }
};

TEST_F(WorkbenchTest, AClickSelectsAPartAndADoubleClickOpensIt) {
    openSample();
    clickRow(tree(), "Crate");
    EXPECT_EQ(subject().object, project().objects[1]->id);
    clickRow(tree(), "Sample");
    EXPECT_EQ(subject().kind, Subject::Kind::Project);
    doubleClickRow(tree(), "Two");
    doubleClickRow(tree(), "Two");
    EXPECT_EQ(tabTitles(), (QStringList{"One", "Main", "Two"}));
    EXPECT_EQ(workspace().selection().currentLayout(), project().layouts[1]->id);
    EXPECT_TRUE(frontPageHasKeyboard());
}

TEST_F(WorkbenchTest, RenamingFollowsIntoEventsAndTabsAndUndoes) {
    openSample(kEventUsingBall);
    const Project before = project();
    renameRow("Ball", "Rock");
    renameRow("One", "Cave");
    EXPECT_EQ(project().sheets[0]->events[0]->conditions[0].object, "Rock");
    EXPECT_EQ(frontTab(), "Cave");
    EXPECT_EQ(childNamed<QAction>(*window, "edit.undo").text(), "Undo: Rename layout");

    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(project(), before);
    EXPECT_EQ(frontTab(), "One");
    press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_TRUE(rowWithText(tree(), "Rock").isValid());
}

TEST_F(WorkbenchTest, ANameInUseIsRefusedWithTheReason) {
    openSample();
    renameRow("Ball", "crate");
    EXPECT_THAT(notice().toStdString(), HasSubstr("already in use"));
    EXPECT_TRUE(rowWithText(tree(), "Ball").isValid());
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(WorkbenchTest, DeletingAnObjectFirstSaysWhatDependsOnIt) {
    openSample(kEventUsingBall);
    const Project before = project();
    const DialogAnswers answers{saying({"3 placed instances", "Main, event 1"}, "Cancel"), byClicking("Delete")};
    clickRow(tree(), "Ball");
    press(Qt::Key_Delete);
    EXPECT_EQ(project(), before);
    press(Qt::Key_Delete);
    EXPECT_THAT(namesOf(project().objects), ElementsAre("Crate"));
    EXPECT_FALSE(rowWithText(tree(), "Ball").isValid());
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(project(), before);
}

TEST_F(WorkbenchTest, ANewLayoutSharesTheSheetAndItsTabGoesWithUndo) {
    openSample();
    clickButton(tree(), "tree.add-layout");
    EXPECT_EQ(frontTab(), "Layout 3");
    EXPECT_EQ(project().layouts.back()->eventSheet, "Main");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(tabTitles(), (QStringList{"One", "Main"}));
    EXPECT_EQ(frontTab(), "One");
}

TEST_F(WorkbenchTest, TheLastLayoutCannotBeDeleted) {
    runCommand(*window, "file.new");
    clickRow(tree(), "Layout 1");
    press(Qt::Key_Delete);
    EXPECT_THAT(notice().toStdString(), HasSubstr("at least one layout"));
    EXPECT_EQ(project().layouts.size(), 1U);
}

TEST_F(WorkbenchTest, LayoutsCanBeDuplicatedReorderedAndMadeFirst) {
    openSample();
    clickRow(tree(), "Two");
    runCommand(tree(), "tree.set-first");
    press(Qt::Key_D, Qt::ControlModifier);
    clickRow(tree(), "Two 2");
    press(Qt::Key_Up, Qt::AltModifier);
    EXPECT_THAT(namesOf(project().layouts), ElementsAre("One", "Two 2", "Two"));
    EXPECT_EQ(startingLayout(project())->name, "Two");
    EXPECT_NE(project().layouts[1]->layers[0]->instances.at(0).id, project().layouts[2]->layers[0]->instances[0].id);
    EXPECT_EQ(tree().currentIndex().data(), "Two 2");
}

TEST_F(WorkbenchTest, ADraggedObjectCarriesItsName) {
    openSample();
    const std::unique_ptr<QMimeData> carried(tree().model()->mimeData({rowWithText(tree(), "Crate")}));
    ASSERT_NE(carried, nullptr);
    EXPECT_EQ(carried->data(kObjectMimeType), "Crate");
}

TEST_F(WorkbenchTest, AProblemLeadsToItsEventAndGoesOnceMended) {
    openSample(R"({"when": [{"is": "Ghost.is-overlapping", "object": "Crate"}]})");
    clickFirstProblem();
    EXPECT_EQ(panel("problems").windowTitle(), "Problems (1)");
    EXPECT_EQ(frontTab(), "Main");
    // What Delete removes shows what the click selected.
    press(Qt::Key_Delete);
    EXPECT_TRUE(waitUntil([&] { return workspace().problems().empty(); }));
    EXPECT_EQ(panel("problems").windowTitle(), "Problems");
}

TEST_F(WorkbenchTest, AProblemWithAnObjectShowsItsProperties) {
    folder.write("game.json", R"({"topple": 1, "objects": [{"name": "Ball", "image": "assets/gone.png"}],
                                  "layouts": [{"name": "One"}]})");
    window->session().open(pathOf("game.json"));
    panel("properties").close();
    clickFirstProblem();
    EXPECT_EQ(subject().object, project().objects[0]->id);
    EXPECT_TRUE(panel("properties").isVisible());
}

TEST_F(WorkbenchTest, PlayTakesTheKeyboardAndStopReturnsToTheEarlierTab) {
    openSample();
    doubleClickRow(tree(), "Two");
    press(Qt::Key_Tab, Qt::ControlModifier);
    press(Qt::Key_F5);
    const PreviewPage& preview = window->tabs().preview();
    EXPECT_EQ(frontTab(), "Preview");
    EXPECT_TRUE(frontPageHasKeyboard());
    press(Qt::Key_F6);
    EXPECT_EQ(preview.state(), PreviewPage::State::Paused);
    press(Qt::Key_F5, Qt::ShiftModifier);
    EXPECT_EQ(preview.state(), PreviewPage::State::Stopped);
    EXPECT_EQ(tabTitles(), (QStringList{"One", "Main", "Two"}));
    EXPECT_EQ(frontTab(), "One");
}

TEST_F(WorkbenchTest, UndoBringsThePageThatItChangesToTheFront) {
    openSample();
    workspace().editLayout("Move", project().layouts[1]->id, [](Layout& layout) {
        layout.layers[0].edit().instances.edit(0).position.x += 1;
        return Status();
    });
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(frontTab(), "Two");
    EXPECT_EQ(childNamed<QWidget>(*window, "status.hint").property("text"), "Undone: Move");
}

TEST_F(WorkbenchTest, F5PlaysThisLayoutAndF4TheFirst) {
    openSample();
    doubleClickRow(tree(), "Two");
    const auto showsBalls = [&](size_t count) {
        const DrawList& frame = window->tabs().preview().drawList();
        return !frame.layers.empty() && frame.layers[0].items.size() == count;
    };
    press(Qt::Key_F5);
    EXPECT_TRUE(waitUntil([&] { return showsBalls(1); }));
    EXPECT_EQ(childNamed<QWidget>(*window, "preview.start-layout").property("text"), "From Two");
    press(Qt::Key_F4);
    EXPECT_TRUE(waitUntil([&] { return showsBalls(2); }));
}

TEST_F(WorkbenchTest, TheEditMenuListsAPagesCommandsButTheirKeysStayInThePage) {
    openSample();
    press(Qt::Key_Tab, Qt::ControlModifier);
    auto& menu = childNamed<QMenu>(*window, "menu.edit");
    menu.popup(window->pos());
    menu.close();
    EXPECT_TRUE(menu.actions().contains(window->tabs().frontPage()->editCommands().front()));

    const DialogAnswers none{};
    clickRow(tree(), "Crate");
    press(Qt::Key_B);
    press(Qt::Key_Q);
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(WorkbenchTest, PanelsAndThemeAreRememberedAndPanelsCanBeReset) {
    openSample();
    panel("layers").close();
    runCommand(*window, "view.theme.light");
    EXPECT_TRUE(waitUntil([&] { return window->palette().window().color().lightness() > 200; }));
    restart();
    openSample();
    EXPECT_EQ(preferredTheme(), ThemeKind::Light);
    EXPECT_FALSE(panel("layers").isVisible());
    runCommand(*window, "view.reset-panels");
    EXPECT_TRUE(panel("layers").isVisible());
    runCommand(*window, "view.theme.dark");
}

TEST_F(WorkbenchTest, ASmallWindowStaysSmallWhenAProjectOpens) {
    window->resize(1024, 600);
    openSample();
    QCoreApplication::processEvents();
    EXPECT_EQ(window->size(), QSize(1024, 600));
}

TEST_F(WorkbenchTest, PanelsGetTheirSizesBackInAWindowThatGrowsOnceItIsShown) {
    openSample();
    const QSize whole = window->size();
    const int height = panel("project").height();
    restart();
    window->setFixedSize(whole.width(), 300);
    ASSERT_TRUE(waitUntil([&] { return window->centralWidget()->height() < 300; }));
    openSample();
    ASSERT_TRUE(waitUntil([&] { return panel("project").height() < height; }));
    window->setMaximumSize(whole);
    window->resize(whole);
    EXPECT_TRUE(waitUntil([&] { return panel("project").height() == height; }));
}

TEST_F(WorkbenchTest, AProjectWithNothingInItCanBePlayedAndGivenALayout) {
    folder.write("empty.json", R"({"topple": 1})");
    ASSERT_TRUE(window->session().open(pathOf("empty.json")));
    press(Qt::Key_F5);
    press(Qt::Key_F5, Qt::ShiftModifier);
    press(Qt::Key_W, Qt::ControlModifier);
    clickButton(tree(), "tree.add-layout");
    clickButton(tree(), "tree.add-sheet");
    EXPECT_EQ(tabTitles(), (QStringList{"Layout 1", "Event sheet 1"}));
    EXPECT_EQ(project().layouts[0]->eventSheet, "Event sheet 1");
}

} // namespace
} // namespace topple
