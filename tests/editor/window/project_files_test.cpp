#include "editor/start/start_cards.h"
#include "editor/start/start_page.h"
#include "editor/window/languages.h"
#include "editor/window/project_session.h"
#include "tests/editor/window/window_fixture.h"
#include "tests/support/paths.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QTest>
#include <QTranslator>
#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::HasSubstr;
using testing::Not;
using ProjectFilesTest = WindowTest;

TEST_F(ProjectFilesTest, ANewProjectOpensWithItsLayoutAndSheet) {
    clickButton(*window, "start.new");
    EXPECT_EQ(tabTitles(), (QStringList{"Layout 1", "Event sheet 1"}));
    EXPECT_EQ(frontTab(), "Layout 1");
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(ProjectFilesTest, TheFirstSaveMakesAFolderThatOpensAgainFromTheRecentList) {
    runCommand(*window, "file.new");
    changeGravity();
    {
        const DialogAnswers answers{savingAs("Pinball", pathOf("Games"))};
        press(Qt::Key_S, Qt::ControlModifier);
    }
    EXPECT_FALSE(window->isWindowModified());
    EXPECT_TRUE(QFileInfo::exists(pathOf("Games/Pinball/layouts/Layout 1.json")));

    restart();
    clickButton(*window, "Pinball");
    EXPECT_EQ(project().name, "Pinball");
    EXPECT_EQ(project().physics.gravity.y, 600);
}

TEST_F(ProjectFilesTest, NeverSavesIntoAFolderThatHoldsSomething) {
    folder.write("Taken/.notes", "mine");
    runCommand(*window, "file.new");
    const DialogAnswers answers{[&](QWidget& dialog) {
        typeInto(childNamed<QLineEdit>(dialog, "place"), pathOf(""));
        typeInto(childNamed<QLineEdit>(dialog, "name"), "Taken");
        EXPECT_FALSE(childNamed<QDialogButtonBox>(dialog).button(QDialogButtonBox::Save)->isEnabled());
        QTest::keyClick(&dialog, Qt::Key_Return);
        clickButton(dialog, "Cancel");
    }};
    runCommand(*window, "file.save");
    EXPECT_FALSE(QFileInfo::exists(pathOf("Taken/project.json")));
}

TEST_F(ProjectFilesTest, AsksBeforeSavingOverWhatSomethingElseSaved) {
    openSample();
    folder.write("Sample/project.json", "theirs");
    changeGravity();
    const DialogAnswers answers{saying({"Something else has changed", "project.json"}, "Cancel"),
                                byClicking("Replace with mine")};
    runCommand(*window, "file.save");
    EXPECT_EQ(folder.read("Sample/project.json"), "theirs");
    EXPECT_TRUE(window->isWindowModified());
    runCommand(*window, "file.save");
    EXPECT_THAT(folder.read("Sample/project.json"), HasSubstr("600"));
}

TEST_F(ProjectFilesTest, ClosingTheWindowCountsAValueThatIsStillBeingTyped) {
    openSample();
    showAndActivate(*window);
    workspace().selection().select({.kind = Subject::Kind::Object, .object = project().objects[0]->id});
    const auto shownField = [&]() -> QWidget* {
        for (QWidget* field : window->findChildren<QWidget*>("subject.name"))
            if (field->isVisible() && field->property("text") == "Ball")
                return field;
        return nullptr;
    };
    ASSERT_TRUE(waitUntil([&] { return shownField() != nullptr; }));
    typeInto(*shownField(), "Rock");
    const DialogAnswers answers{byClicking("Save")};
    window->close();
    EXPECT_THAT(folder.read("Sample/project.json"), HasSubstr("Rock"));
}

TEST_F(ProjectFilesTest, SaveAsLeavesTheOriginalAlone) {
    openSample();
    const std::string original = folder.read("Sample/project.json");
    changeGravity();
    const DialogAnswers answers{savingAs("Second", pathOf(""))};
    runCommand(*window, "file.save-as");
    changeGravity();
    runCommand(*window, "file.save");
    EXPECT_EQ(folder.read("Sample/project.json"), original);
    EXPECT_THAT(folder.read("Second/project.json"), HasSubstr("700"));
}

TEST_F(ProjectFilesTest, TheModifiedMarkFollowsEditsUndoAndSave) {
    openSample();
    EXPECT_FALSE(window->isWindowModified());
    changeGravity();
    EXPECT_TRUE(window->isWindowModified());
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(window->isWindowModified());
    press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_TRUE(window->isWindowModified());
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(ProjectFilesTest, EveryWayOutAsksAndCancelKeepsTheWork) {
    openSample();
    changeGravity();
    const Project edited = project();
    for (const char* command : {"file.new", "file.close", "file.quit"}) {
        const DialogAnswers answers{saying({"Save the changes to “Sample”?"}, "Cancel")};
        runCommand(*window, command);
    }
    const DialogAnswers answers{byClicking("Cancel")};
    EXPECT_FALSE(window->session().open(pathOf("Sample")));
    EXPECT_EQ(project(), edited);
    EXPECT_TRUE(window->isVisible());
}

TEST_F(ProjectFilesTest, ClosingSavesOrNotAsAnswered) {
    const DialogAnswers answers{byClicking("Don't save"), byClicking("Save")};
    openSample();
    changeGravity();
    runCommand(*window, "file.close");
    EXPECT_THAT(folder.read("Sample/project.json"), Not(HasSubstr("600")));
    EXPECT_TRUE(childNamed<StartPage>(*window).isVisible());

    openSample();
    changeGravity();
    runCommand(*window, "file.close");
    EXPECT_THAT(folder.read("Sample/project.json"), HasSubstr("600"));
}

TEST_F(ProjectFilesTest, CancelingTheFirstSaveCancelsQuitting) {
    runCommand(*window, "file.new");
    changeGravity();
    const DialogAnswers answers{byClicking("Save"), byClicking("Cancel")};
    EXPECT_FALSE(window->close());
    EXPECT_TRUE(window->isWindowModified());
}

TEST_F(ProjectFilesTest, AFailedSaveSaysWhyKeepsTheWorkAndOffersAnotherPlace) {
    openSample();
    changeGravity();
    std::filesystem::remove(folder.path() / "Sample/project.json");
    folder.write("Sample/project.json/in the way", "");
    const DialogAnswers answers{byClicking("Save"), saying({"project.json", "it is a folder"}, "Cancel"),
                                byClicking("Save elsewhere…"), savingAs("Rescued", pathOf(""))};
    EXPECT_FALSE(window->close());
    EXPECT_TRUE(window->isWindowModified());

    runCommand(*window, "file.save");
    EXPECT_THAT(folder.read("Rescued/project.json"), HasSubstr("600"));
}

TEST_F(ProjectFilesTest, WhatIsStillBeingTypedIsSaved) {
    openSample();
    clickRow(tree(), "Crate");
    press(Qt::Key_F2);
    typeInto(childNamed<QLineEdit>(tree()), "Barrel");
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_THAT(folder.read("Sample/project.json"), HasSubstr("Barrel"));
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(ProjectFilesTest, ABadFileIsExplainedAndTheOpenProjectStays) {
    openSample();
    folder.write("broken.json", "{\n\"topple\": 1,\n oops\n}");
    folder.write("wrong.json", R"({"topple": 1, "viewport": "wide"})");
    folder.write("newer.json", R"({"topple": 99})");
    const DialogAnswers answers{saying({"broken.json:3"}, "OK"), saying({"wrong.json", "viewport"}, "OK"),
                                saying({"newer.json", "newer"}, "OK"), saying({"absent.json", "no such file"}, "OK")};
    for (const char* name : {"broken.json", "wrong.json", "newer.json", "absent.json"})
        EXPECT_FALSE(window->session().open(pathOf(name)));
    EXPECT_EQ(project().name, "Sample");
    EXPECT_EQ(RecentProjects::paths(), QStringList{pathOf("Sample/project.json")});
}

TEST_F(ProjectFilesTest, TheRecentListHasEachProjectOnceAndTheLatestFirst) {
    openSample();
    folder.write("other.json", R"({"topple": 1})");
    window->session().open(pathOf("other.json"));
    window->session().open(pathOf("Sample/../Sample/project.json"));
    EXPECT_EQ(RecentProjects::paths(), (QStringList{pathOf("Sample/project.json"), pathOf("other.json")}));
}

TEST_F(ProjectFilesTest, ARecentProjectThatIsGoneCanBeTakenOffTheList) {
    openSample();
    QDir(pathOf("Sample")).removeRecursively();
    restart();
    const DialogAnswers answers{saying({"“Sample” cannot be found"}, "Remove from list")};
    clickButton(*window, "Sample");
    EXPECT_EQ(RecentProjects::paths(), QStringList());
    EXPECT_TRUE(waitUntil([&] { return window->findChild<RecentCard*>() == nullptr; }));
}

TEST_F(ProjectFilesTest, AnExampleOpensAsACopy) {
    const std::string original = R"({"topple": 1, "name": "Tower", "$description": "Knock it down."})";
    folder.write("examples/tower/project.json", original);
    folder.write("examples/tower/assets/sky.svg", "<svg/>");
    folder.write("examples/not a project/readme.txt", "");
    const QList<Example> examples = findExamples(pathOf("examples"));
    ASSERT_EQ(examples.size(), 1);
    EXPECT_EQ(examples[0].description, "Knock it down.");

    window->session().openCopyOf(examples[0].folder);
    changeGravity();
    const DialogAnswers answers{savingAs("Mine", pathOf(""))};
    runCommand(*window, "file.save");
    EXPECT_EQ(folder.read("examples/tower/project.json"), original);
    EXPECT_EQ(folder.read("Mine/assets/sky.svg"), "<svg/>");
}

struct Outcome {
    int status = -1; // -1 for a crash.
    std::string output;
    std::string errors;
};

Outcome runWithoutDisplay(const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE"})
        environment.remove(name);
    QProcess editor;
    editor.setProcessEnvironment(environment);
    editor.start(toQt(programPath("topple").string()), arguments);
    const bool hasEnded = editor.waitForFinished() && editor.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? editor.exitCode() : -1, editor.readAllStandardOutput().toStdString(),
            editor.readAllStandardError().toStdString()};
}

TEST(EditorProgram, GivesHelpAndVersionWithoutADisplay) {
    const Outcome help = runWithoutDisplay({"--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.output, HasSubstr("--language"));
    EXPECT_THAT(runWithoutDisplay({"--version"}).output, testing::ContainsRegex("topple [0-9]+\\.[0-9]+"));
}

TEST(EditorProgram, ExplainsWhyItCannotStart) {
    const Outcome badOption = runWithoutDisplay({"--frobnicate"});
    EXPECT_EQ(badOption.status, 2);
    EXPECT_THAT(badOption.errors, HasSubstr("--frobnicate"));
    const Outcome noDisplay = runWithoutDisplay({});
    EXPECT_EQ(noDisplay.status, 2);
    EXPECT_THAT(noDisplay.errors, HasSubstr("needs a graphical display"));
}

TEST(EditorLanguage, TakesARegionalCodeAndReportsAnUnknownOne) {
    EXPECT_TRUE(installLanguage("es-MX"));
    EXPECT_FALSE(installLanguage("tlh"));
    qDeleteAll(qApp->findChildren<QTranslator*>());
}

} // namespace
} // namespace topple
