#include "editor/layout/layout_canvas.h"
#include "editor/palette/fuzzy_match.h"
#include "editor/preview/preview_page.h"
#include "editor/start/examples.h"
#include "editor/window/page_tabs.h"
#include "editor/window/preferences.h"
#include "engine/problems.h"
#include "tests/editor/project/project_fixture.h"

namespace topple {
namespace {

using testing::HasSubstr;

class ShellTest : public ProjectWindow {
protected:
    QTabBar& rightBar() const { return childNamed<QTabBar>(*window, "tabs.right"); }
    QDockWidget& dock(const QString& name) const { return childNamed<QDockWidget>(*window, "panel." + name); }

    QWidget& searchPalette(const QString& text) const {
        press(Qt::Key_P, Qt::ControlModifier);
        QTest::keyClicks(&field("palette.search"), text);
        return field("palette.search");
    }

    void runFromPalette(const QString& text) const {
        QTest::keyClick(&searchPalette(text), Qt::Key_Return);
        ASSERT_TRUE(waitUntil([&] { return window->findChild<QWidget*>("palette") == nullptr; }));
    }

    void clickTab(int index) const {
        auto& bar = childNamed<QTabBar>(*window, "tabs");
        QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.tabRect(index).center());
    }
};

TEST_F(ShellTest, PropertiesAndTheTreeFollowTheFrontTabAndALayoutKeepsItsSelection) {
    openSample();
    const LayoutId one = project().layouts[0]->id;
    const InstanceId ball = project().layouts[0]->layers[0]->instances[0].id;
    workspace().selection().selectInstances(one, {ball});
    clickTab(1);
    EXPECT_EQ(subject().sheet, project().sheets[0]->id);
    EXPECT_EQ(tree().currentIndex().data(), "Main");
    clickTab(0);
    EXPECT_EQ(subject().instances, std::vector{ball});

    clickRow(tree(), "Crate");
    clickTab(1);
    EXPECT_EQ(subject().object, object("Crate").id) << "an object belongs to no tab";
}

TEST_F(ShellTest, ALayoutGoesBesideItsSheetAndTheKeyboardSaysWhichIsInFront) {
    openSample();
    press(Qt::Key_T, Qt::ControlModifier);
    EXPECT_EQ(tabTitles(), QStringList{"One"});
    EXPECT_EQ(rightBar().tabText(0), "Main");
    EXPECT_TRUE(waitUntil([&] { return rightBar().height() == childNamed<QTabBar>(*window, "tabs").height(); }));
    EXPECT_EQ(window->tabs().frontPage(), &field("layout.page"));
    field("sheet.page").setFocus();
    EXPECT_EQ(window->tabs().frontPage(), &field("sheet.page"));
    press(Qt::Key_B, Qt::ShiftModifier);
    EXPECT_EQ(project().sheets[0]->events.size(), 1U);

    press(Qt::Key_T, Qt::ControlModifier);
    EXPECT_EQ(tabTitles(), (QStringList{"One", "Main"}));
    EXPECT_EQ(frontTab(), "Main");
    EXPECT_FALSE(rightBar().isVisible());
}

TEST_F(ShellTest, ThePreviewPlaysBesideASheetAndGoesBackThere) {
    openSample();
    clickTab(1);
    press(Qt::Key_F5);
    auto& bar = childNamed<QTabBar>(*window, "tabs");
    emit bar.customContextMenuRequested(bar.tabRect(2).center());
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
    const PreviewPage& preview = window->tabs().preview();
    EXPECT_EQ(rightBar().tabText(0), "Preview");
    EXPECT_NE(shown("sheet.page"), nullptr);
    const std::uint64_t frames = preview.frameCount();
    EXPECT_TRUE(waitUntil([&] { return preview.frameCount() > frames + 3; }));

    press(Qt::Key_F5, Qt::ShiftModifier);
    EXPECT_FALSE(rightBar().isVisible());
    press(Qt::Key_F5);
    EXPECT_TRUE(rightBar().isVisible());
    EXPECT_TRUE(preview.isAncestorOf(QApplication::focusWidget()));
}

TEST_F(ShellTest, ClosingTheLastTabOfASideJoinsThem) {
    openSample();
    press(Qt::Key_T, Qt::ControlModifier);
    press(Qt::Key_W, Qt::ControlModifier);
    EXPECT_EQ(tabTitles(), QStringList{"Main"});
    EXPECT_NE(shown("sheet.page"), nullptr);
    press(Qt::Key_T, Qt::ControlModifier);
    EXPECT_THAT(notice().toStdString(), HasSubstr("Open another"));
    EXPECT_FALSE(childNamed<QAction>(*window, "view.side-by-side").isChecked());
}

TEST(FuzzyMatch, PrefersWholeWordsAndForgivesMissingLettersAndAccents) {
    EXPECT_GT(fuzzyScore("add ev", "Add event"), fuzzyScore("add ev", "Add event above"));
    EXPECT_GT(fuzzyScore("play", "Play layout"), fuzzyScore("play", "Display"));
    EXPECT_TRUE(fuzzyScore("plyt", "Play layout"));
    EXPECT_TRUE(fuzzyScore("anadir", "Añadir"));
    EXPECT_FALSE(fuzzyScore("play x", "Play layout"));
}

TEST_F(ShellTest, ThePaletteRunsCommandsAndJumpsToWhatIsNamed) {
    openSample(R"({"group": "Scoring", "events": [{"function": "AddPoints"}]})");
    runFromPalette("two");
    EXPECT_EQ(frontTab(), "Two");
    runFromPalette("crate");
    EXPECT_EQ(subject().object, object("Crate").id);
    runFromPalette("adpts");
    EXPECT_EQ(frontTab(), "Main");
    runFromPalette("add blank event");
    EXPECT_EQ(project().sheets[0]->events[0]->children.size(), 2U);
}

TEST_F(ShellTest, ThePaletteShowsShortcutsAndLeavesOutWhatCannotBeDoneNow) {
    searchPalette({});
    EXPECT_FALSE(rowWithText(dynamic_cast<QTreeWidget&>(field("palette.list")), "Add layout").isValid());
    field("palette").close();
    openSample();
    QWidget& search = searchPalette({});
    const auto& list = dynamic_cast<QTreeWidget&>(field("palette.list"));
    EXPECT_EQ(rowWithText(list, "Play layout").siblingAtColumn(2).data(), "F5");
    EXPECT_TRUE(rowWithText(list, "Add layout").isValid());
    EXPECT_FALSE(rowWithText(list, "Pause").isValid());
    EXPECT_FALSE(rowWithText(list, "Add event").isValid()) << "the sheet is not in front";
    QTest::keyClick(&search, Qt::Key_Escape);
    EXPECT_EQ(shown("palette"), nullptr);
}

TEST_F(ShellTest, SettingsTakeEffectOnOkAndOutlastTheSession) {
    openSample();
    const auto changing = [&](const QString& button) {
        return [&, button](QWidget& dialog) {
            typeInto(childNamed<QSpinBox>(dialog, "settings.grid-size"), "48");
            typeInto(childNamed<QLineEdit>(dialog, "settings.folder"), pathOf("Mine"));
            QTest::keyClick(&childNamed<QComboBox>(dialog, "settings.text-size"), Qt::Key_Down);
            childNamed<QComboBox>(dialog, "settings.language").setCurrentText("Español");
            clickButton(dialog, "settings.reopens");
            clickButton(dialog, button);
        };
    };
    const DialogAnswers answers{changing("Cancel"), changing("OK")};
    press(Qt::Key_Comma, Qt::ControlModifier);
    EXPECT_FALSE(reopensLastProject());
    press(Qt::Key_Comma, Qt::ControlModifier);
    EXPECT_EQ(childNamed<LayoutCanvas>(*window).options().grid.size, 48);

    restart();
    window->session().reopenLastIfWanted();
    EXPECT_EQ(project().name, "Sample");
    EXPECT_EQ(preferredProjectsFolder(), pathOf("Mine"));
    EXPECT_EQ(preferredLanguage(), "es");
    EXPECT_GT(preferredTextSize(), 100);
}

TEST_F(ShellTest, PanelsKeepTheirPlacesWhenTheWindowIsClosedFromTheStartPage) {
    openSample();
    auto& workbench = dynamic_cast<QMainWindow&>(*dock("layers").parent());
    workbench.addDockWidget(Qt::RightDockWidgetArea, &dock("layers"));
    runCommand(*window, "file.close");
    restart();
    restart();
    openSample();
    EXPECT_TRUE(dock("project").isVisible());
    EXPECT_GT(dock("layers").x(), window->width() / 2);
}

TEST_F(ShellTest, ProblemsTakesNoRoomUntilThereAreSome) {
    openSample();
    EXPECT_FALSE(dock("problems").isVisible());
    EXPECT_GT(dock("project").height(), dock("layers").height() * 3 / 2);
    workspace().editObject("Break", object("Ball").id, [](ObjectType& ball) {
        ball.properties.set("image", "assets/gone.png");
        return Status();
    });
    EXPECT_TRUE(waitUntil([&] { return dock("problems").isVisible(); }));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(waitUntil([&] { return !dock("problems").isVisible(); }));
    clickButton(*window, "status.problems");
    EXPECT_TRUE(childNamed<QLabel>(*window, "problems.empty").isVisible());
}

TEST_F(ShellTest, EachTemplateStartsACleanUntitledGameWithStorageOfItsOwn) {
    const QList<Example> templates = findTemplates();
    ASSERT_EQ(templates.size(), 4);
    std::set<std::string> storageIds{""};
    for (const Example& each : templates) {
        clickButton(*window, each.name);
        storageIds.insert(project().storageId);
        const DialogAnswers answers{byClicking(each.name)};
        press(Qt::Key_N, Qt::ControlModifier);
        storageIds.insert(project().storageId);
        EXPECT_EQ(project().name, "Untitled");
        EXPECT_EQ(project().objects.empty(), each.folder.isEmpty());
        EXPECT_FALSE(window->session().isOnDisk());
        EXPECT_TRUE(findProblems(project(), workspace().catalogue(), [](const std::string&) { return true; }).empty());
        runCommand(*window, "file.close");
    }
    EXPECT_EQ(storageIds.size(), 9U);
}

TEST_F(ShellTest, F1ShowsTheFirstGame) {
    press(Qt::Key_F1);
    EXPECT_THAT(childNamed<QTextBrowser>(field("guide")).toPlainText().toStdString(), HasSubstr("12. Save it."));
}

} // namespace
} // namespace topple
