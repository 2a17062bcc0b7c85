#include "editor/safekeeping/safekeeping_place.h"
#include "editor/window/project_session.h"
#include "tests/editor/window/window_fixture.h"

#include <QMenu>
#include <csignal>
#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::HasSubstr;

class Safekeeping : public WindowTest {
protected:
    static bool hasCopy() {
        const std::vector<Path> files = filesUnder(safekeepingFolder("recovery"));
        return std::any_of(files.begin(), files.end(), [](const Path& file) { return file.extension() == ".json"; });
    }

    // Runs the test again up to here in another process, which does the work, and is killed once that is copied.
    void crashAfter(const std::function<void()>& work) {
        if (!qEnvironmentVariableIsSet("TOPPLE_CRASH_PLACE"))
            qputenv("TOPPLE_CRASH_PLACE", folder.path().c_str());
        qputenv("TMPDIR", qgetenv("TOPPLE_CRASH_PLACE"));
        qputenv("XDG_DATA_HOME", qgetenv("TOPPLE_CRASH_PLACE"));
        restart();
        const auto crash = [&] {
            work();
            std::raise(waitUntil(hasCopy) ? SIGKILL : SIGABRT);
        };
        GTEST_FLAG_SET(death_test_style, "threadsafe");
        EXPECT_EXIT(crash(), testing::KilledBySignal(SIGKILL), "");
        qunsetenv("TOPPLE_CRASH_PLACE");
        qunsetenv("TMPDIR");
    }

    void crashAfterEditingSample() {
        crashAfter([&] {
            openSample();
            changeGravity();
        });
    }

    void changeBallOutside(int width) const {
        ProjectStore theirs(folder.path() / "Sample", workspace().catalogue());
        Project edited = theirs.load().value();
        edited.objects[0].edit().size.x = width;
        ASSERT_TRUE(theirs.save(edited));
    }
};

TEST_F(Safekeeping, AnEditOutlivesAKillAndIsOfferedUntilItIsTaken) {
    crashAfterEditingSample();
    const DialogAnswers answers{saying({"Recover your unsaved work"}, "Cancel"), byClicking("Recover")};
    EXPECT_FALSE(window->offerRecovery());
    ASSERT_TRUE(window->offerRecovery());
    EXPECT_EQ(project().physics.gravity.y, 600);
    EXPECT_TRUE(window->isWindowModified());
    ASSERT_TRUE(window->session().isOnDisk());
    EXPECT_FALSE(window->offerRecovery()) << "its own copy is not for it";
    EXPECT_TRUE(hasCopy());
    runCommand(*window, "file.save");
    EXPECT_THAT(readFile(window->session().store()->projectFile()).value(), HasSubstr("600"));
    EXPECT_TRUE(waitUntil([] { return !hasCopy(); }));
}

TEST_F(Safekeeping, WorkOnAProjectThatWasNeverSavedOutlivesAKill) {
    crashAfter([&] {
        runCommand(*window, "file.new");
        changeGravity();
    });
    const DialogAnswers answers{byClicking("Recover"), saying({"Save the changes"}, "Don't save")};
    ASSERT_TRUE(window->offerRecovery());
    EXPECT_EQ(project().physics.gravity.y, 600);
    runCommand(*window, "file.close");
    EXPECT_TRUE(waitUntil([] { return !hasCopy(); }));
}

TEST_F(Safekeeping, RecoveredWorkIsNotLaidOverAProjectThatHasChangedSince) {
    crashAfterEditingSample();
    for (const Path& file : filesUnder(folder.path()))
        if (file.filename() == kProjectFileName)
            folder.write(file, readFile(file).value() + "\n");
    const DialogAnswers answers{byClicking("Recover"), saying({"open as a new project"}, "OK")};
    ASSERT_TRUE(window->offerRecovery());
    EXPECT_EQ(project().physics.gravity.y, 600);
    EXPECT_FALSE(window->session().isOnDisk());
}

TEST_F(Safekeeping, WhatASaveReplacedCanBeRestoredFromTheFileMenu) {
    openSample();
    changeGravity();
    runCommand(*window, "file.save");
    auto& menu = childNamed<QMenu>(*window, "menu.versions");
    emit menu.aboutToShow();
    ASSERT_EQ(menu.actions().size(), 2);
    const QStringList tabs = tabTitles();
    menu.actions().back()->trigger();
    EXPECT_EQ(project().physics.gravity.y, 500);
    EXPECT_EQ(tabTitles(), tabs);
    EXPECT_THAT(folder.read("Sample/project.json"), HasSubstr("600"));
    workspace().document().undo();
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(Safekeeping, WhatAnotherToppleSavesIsReloadedOrAskedAbout) {
    openSample();
    changeBallOutside(77);
    ASSERT_TRUE(waitUntil([&] { return project().objects[0]->size.x == 77; }));
    EXPECT_FALSE(window->isWindowModified());

    workspace().editObject("", project().objects[0]->id, [](ObjectType& ball) {
        ball.size.x = 5;
        return Status();
    });
    for (const auto& [button, width] : {std::pair{"Keep mine", 5}, {"Take theirs", 1000}}) {
        const DialogAnswers answers{saying({"what you have changed too"}, button)};
        changeBallOutside(width == 5 ? 88 : width);
        ASSERT_TRUE(waitUntil([&] { return answers.areAllGiven(); }));
        EXPECT_EQ(project().objects[0]->size.x, width);
    }
}

TEST_F(Safekeeping, WhatReplacingWithMineOverwritesIsKeptAsAVersion) {
    openSample();
    const DialogAnswers answers{byClicking("Replace with mine")};
    workspace().editObject("", project().objects[0]->id, [](ObjectType& ball) {
        ball.size.x = 5;
        return Status();
    });
    changeBallOutside(77);
    runCommand(*window, "file.save");
    auto& menu = childNamed<QMenu>(*window, "menu.versions");
    emit menu.aboutToShow();
    menu.actions().back()->trigger();
    EXPECT_EQ(project().objects[0]->size.x, 77);
}

TEST_F(Safekeeping, TheirOtherChangesArriveOnceAClashIsSettled) {
    openSample();
    changeGravity();
    const DialogAnswers keeping{byClicking("Keep mine")};
    folder.write("Sample/project.json", R"({"version": "2", )" + folder.read("Sample/project.json").substr(1));
    folder.write("Sample/assets/words.txt", "new");
    ASSERT_TRUE(waitUntil([&] { return keeping.areAllGiven(); }));
    ASSERT_TRUE(window->session().store()->save(project(), ProjectStore::Rewrite::ChangedDespiteClashes));
    runCommand(*window, "file.save");
    EXPECT_TRUE(waitUntil([&] { return project().files->contains("assets/words.txt"); }));
    EXPECT_EQ(project().physics.gravity.y, 600);
}

TEST_F(Safekeeping, ANewFileInTheFolderJoinsTheProject) {
    openSample();
    folder.write("Sample/assets/data/words.txt", "new");
    EXPECT_TRUE(waitUntil([&] { return project().files->contains("assets/data/words.txt"); }));
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(Safekeeping, ADamagedSheetOpensFlaggedAndIsReloadedOnceItIsMended) {
    folder.write("project.json",
                 R"({"topple": 1, "layouts": [{"name": "L", "eventSheet": "S"}], "eventSheets": ["S.json"]})");
    folder.write("S.json", "{\n\"name\": \"S\",\n\"events\": [");
    const DialogAnswers answers{saying({"could not be read", "S.json:3"}, "OK")};
    ASSERT_TRUE(window->session().open(pathOf("project.json")));
    EXPECT_TRUE(waitUntil([&] { return !workspace().problems().empty(); }));
    folder.write("S.json", R"({"name": "S", "events": [{"comment": "Mended"}]})");
    EXPECT_TRUE(waitUntil([&] { return project().sheets[0]->events.size() == 1 && workspace().problems().empty(); }));
}

TEST_F(Safekeeping, SavingAsksBeforeItDropsComments) {
    const std::string typed = "// Mine\n{\"topple\": 1, \"layouts\": [{\"name\": \"L\"}]}";
    folder.write("project.json", typed);
    ASSERT_TRUE(window->session().open(pathOf("project.json")));
    changeGravity();
    const DialogAnswers answers{saying({"drop the comments", "project.json"}, "Cancel"), byClicking("Save")};
    runCommand(*window, "file.save");
    EXPECT_EQ(folder.read("project.json"), typed);
    runCommand(*window, "file.save");
    EXPECT_THAT(folder.read("project.json"), HasSubstr("600"));
}

} // namespace
} // namespace topple
