#include "editor/assets/sound_audition.h"
#include "editor/instruction/value_picker.h"
#include "tests/editor/project/project_fixture.h"
#include "tests/support/paths.h"

namespace topple {
namespace {

using testing::HasSubstr;

std::string squareOf(Qt::GlobalColor color) {
    QImage image(8, 8, QImage::Format_ARGB32);
    image.fill(color);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

class MediaWindow : public ProjectWindow {
protected:
    void SetUp() override {
        folder.write("assets/hero.png", squareOf(Qt::red));
        folder.write("assets/sounds/tone.wav", readFile(sourceFolder() / "tests/host/sounds/tone.wav").value());
        folder.write("assets/sounds/torn.wav", "RIFF....");
        folder.write("project.json",
                     R"({"topple": 1, "name": "Game", "objects": [{"name": "Hero", "image": "assets/hero.png"}],
                                         "layouts": [{"name": "One"}]})");
        ASSERT_TRUE(window->session().open(pathOf("project.json")));
    }

    const std::string& hero() const { return *project().files->at("assets/hero.png"); }
    bool comesToShow(Qt::GlobalColor color) const {
        return waitUntil([&] { return hero() == squareOf(color); });
    }
    const std::string& playing() const { return SoundAudition::of(workspace()).playing(); }
};

TEST_F(MediaWindow, AnImageThatIsSavedByRenamingReloadsAndNeedsNoSaving) {
    for (const Qt::GlobalColor color : {Qt::blue, Qt::green}) {
        std::filesystem::rename(folder.write("new.tmp", squareOf(color)), folder.path() / "assets/hero.png");
        ASSERT_TRUE(comesToShow(color));
    }
    EXPECT_FALSE(workspace().document().isModified());
}

TEST_F(MediaWindow, AHalfWrittenImageIsWaitedForAndUnsavedWorkStays) {
    changeGravity();
    const Vec2 gravity = project().physics.gravity;
    folder.write("assets/hero.png", squareOf(Qt::blue).substr(0, 60));
    QTest::qWait(1300);
    EXPECT_EQ(hero(), squareOf(Qt::red));
    folder.write("assets/hero.png", squareOf(Qt::blue));
    ASSERT_TRUE(comesToShow(Qt::blue));
    EXPECT_EQ(project().physics.gravity, gravity);
    EXPECT_TRUE(workspace().document().isModified());
    const DialogAnswers none{};
    EXPECT_TRUE(window->session().save());
}

TEST_F(MediaWindow, UndoingAReloadDoesNotSaveOverTheOtherProgramsWorkUnasked) {
    folder.write("assets/hero.png", squareOf(Qt::blue));
    ASSERT_TRUE(comesToShow(Qt::blue));
    workspace().document().undo();
    const DialogAnswers answers{saying({"hero.png"}, "Cancel")};
    EXPECT_FALSE(window->session().save());
    EXPECT_EQ(folder.read("assets/hero.png"), squareOf(Qt::blue));
}

TEST_F(MediaWindow, AnImageThatBecomesALinkOutOfTheProjectIsNotRead) {
    const TempFolder elsewhere;
    std::filesystem::remove(folder.path() / "assets/hero.png");
    std::filesystem::create_symlink(elsewhere.write("other.png", squareOf(Qt::blue)),
                                    folder.path() / "assets/hero.png");
    QTest::qWait(1300);
    EXPECT_EQ(hero(), squareOf(Qt::red));
}

TEST_F(MediaWindow, AnImageWithUnsavedDrawingIsKept) {
    workspace().apply("Draw", [](Project& draft) {
        draft.files.edit()["assets/hero.png"] = squareOf(Qt::green);
        return Status();
    });
    folder.write("assets/hero.png", squareOf(Qt::blue));
    ASSERT_TRUE(waitUntil([&] { return notice().contains("hero.png"); }));
    EXPECT_EQ(hero(), squareOf(Qt::green));
}

TEST_F(MediaWindow, ASoundIsHeardFromTheTreeAndFromProperties) {
    doubleClickRow(tree(), "tone");
    EXPECT_EQ(playing(), "assets/sounds/tone.wav");
    EXPECT_THAT(textOf("asset.length.label"), testing::MatchesRegex("Length: [0-9.]+ s"));
    EXPECT_EQ(textOf("asset.listen"), "Stop the sound");
    clickButton(*window, "asset.listen");
    EXPECT_EQ(playing(), "");
    tree().setFocus();
    press(Qt::Key_Space);
    EXPECT_NE(playing(), "");
    EXPECT_TRUE(waitUntil([&] { return playing().empty(); }));
    doubleClickRow(tree(), "torn");
    EXPECT_THAT(notice().toStdString(), HasSubstr("damaged"));
}

TEST_F(MediaWindow, TheSoundPickerPlaysItsChoiceOrSaysThatThereIsNoDevice) {
    const std::unique_ptr<ValuePicker> picker(makeValuePicker(workspace(), {.kind = ParameterKind::Sound}, "tone", {}));
    showAndActivate(*picker);
    qputenv("SDL_AUDIODRIVER", "none");
    clickButton(*picker, "audition");
    qputenv("SDL_AUDIODRIVER", "dummy");
    EXPECT_THAT(notice().toStdString(), HasSubstr("No sound device"));
    clickButton(*picker, "audition");
    EXPECT_EQ(playing(), "assets/sounds/tone.wav");
    picker->hide();
    EXPECT_EQ(playing(), "");
}

} // namespace
} // namespace topple
