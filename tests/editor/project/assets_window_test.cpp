#include "tests/editor/project/project_fixture.h"

namespace topple {
namespace {

using testing::HasSubstr;

class AssetsWindow : public ProjectWindow {
protected:
    void SetUp() override {
        open(R"("layouts": [{"name": "One", "eventSheet": "Main"}],
                "eventSheets": [{"name": "Main", "events": [{"then": [{"do": "Audio.play", "sound": "jump"}]}]}])");
    }

    void dropOnTree(const std::map<std::string, std::string>& files) const {
        QList<QUrl> urls;
        for (const auto& [name, bytes] : files)
            urls << QUrl::fromLocalFile(toQt(folder.write("outside/" + name, bytes).string()));
        QMimeData data;
        data.setUrls(urls);
        QDragEnterEvent enter({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(tree().viewport(), &enter);
        ASSERT_TRUE(enter.isAccepted());
        QDropEvent drop({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(tree().viewport(), &drop);
    }

    const std::string& bytesOf(const std::string& path) const { return *project().files->at(path); }
};

TEST_F(AssetsWindow, DroppedFilesGoToTheirFoldersInOneStepAndDamagedOnesAreNamed) {
    dropOnTree({{"jump.wav", "RIFF...."}, {"words.txt", "cat"}, {"broken.ogg", "text"}, {"broken.ttf", "text"}});
    EXPECT_EQ(project().files->size(), 2U);
    EXPECT_EQ(bytesOf("assets/data/words.txt"), "cat");
    EXPECT_EQ(rowWithText(tree(), "jump").parent().data(), "Sounds");
    EXPECT_THAT(notice().toStdString(), testing::AllOf(HasSubstr("broken.ogg"), HasSubstr("broken.ttf")));
    workspace().document().undo();
    EXPECT_TRUE(project().files->empty());
    EXPECT_EQ(subject().kind, Subject::Kind::Project);
}

TEST_F(AssetsWindow, AChosenSoundIsRenamedInEventsStaysSelectedAndListsItsUsesWhenDeleted) {
    const QString file = toQt(folder.write("outside/jump.wav", "RIFF....").string());
    const DialogAnswers answers{[&](QWidget& chooser) {
                                    auto& name = childNamed<QLineEdit>(chooser, "fileNameEdit");
                                    name.setText(file);
                                    QTest::keyClick(&name, Qt::Key_Return);
                                },
                                saying({"hop", "Main, event 1"}, "Delete")};
    clickButton(tree(), "tree.add-sound");
    EXPECT_EQ(textOf("asset.users.label"), "Main, event 1");
    enter("subject.name", "hop");
    EXPECT_EQ(project().sheets[0]->events[0]->actions[0].arguments["sound"].text(), "hop");
    EXPECT_EQ(subject().asset, "assets/sounds/hop.wav");
    runCommand(tree(), "tree.delete");
    EXPECT_TRUE(project().files->empty());
}

TEST_F(AssetsWindow, ADataFileIsTypedInAndFaultyJsonIsPointedOut) {
    const DialogAnswers answers{[](QWidget& dialog) {
        auto& text = childNamed<QPlainTextEdit>(dialog);
        typeInto(text, "[1, 2");
        EXPECT_ANY_THROW(clickButton(dialog, "OK"));
        typeInto(childNamed<QLineEdit>(dialog, "data-file.name"), "levels.json");
        EXPECT_THAT(childNamed<QLabel>(dialog, "data-file.fault").text().toStdString(), HasSubstr("Line 1"));
        typeInto(text, "[1, 2]");
        clickButton(dialog, "OK");
    }};
    runCommand(tree(), "tree.new-file");
    ASSERT_TRUE(window->session().save());
    EXPECT_EQ(folder.read("assets/data/levels.json"), "[1, 2]");
}

TEST_F(AssetsWindow, AnEditedFileKeepsItsLineEndingsAndABinaryOneIsNotOpened) {
    dropOnTree({{"words.txt", "cat\r\ndog"}, {"map.bin", "\xff\xfe\x01"}});
    const DialogAnswers answers{[](QWidget& dialog) {
        QTest::keyClicks(&childNamed<QPlainTextEdit>(dialog), "bob");
        clickButton(dialog, "OK");
    }};
    doubleClickRow(tree(), "words.txt");
    EXPECT_EQ(bytesOf("assets/data/words.txt"), "bobcat\r\ndog");
    doubleClickRow(tree(), "map.bin");
    EXPECT_THAT(notice().toStdString(), HasSubstr("cannot be edited here"));
}

} // namespace
} // namespace topple
