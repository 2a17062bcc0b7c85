#include "editor/window/project_session.h"
#include "tests/editor/window/window_fixture.h"
#include "tests/support/construct_sketch.h"

#include <QApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QTextEdit>
#include <gmock/gmock.h>

namespace topple {
namespace {

// Presses Escape ahead of anything that the import can post.
class Canceler : public QObject {
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Show && watched->objectName() == "import.progress")
            QCoreApplication::postEvent(watched, new QKeyEvent(QEvent::KeyPress, Qt::Key_Escape, {}),
                                        Qt::HighEventPriority);
        return false;
    }
};

class ImportingWindow : public WindowTest {
protected:
    ImportingWindow() {
        for (const auto& [path, bytes] : Construct3Sketch{.objects = {{"Odd", R"("plugin-id": "<b>x")"}}}.files())
            folder.write("Old/" + path, bytes);
    }
};

TEST_F(ImportingWindow, OpeningAConstructProjectMakesANewOneAndShowsItsReportAsText) {
    ASSERT_TRUE(window->session().open(pathOf("Old")));
    EXPECT_EQ(project().name, "Sketch");
    EXPECT_FALSE(window->session().isOnDisk());
    EXPECT_EQ(tabTitles(), (QStringList{"Level", "Main"}));
    EXPECT_THAT(childNamed<QTextEdit>(childNamed<QDialog>(*window, "import.report")).toPlainText().toStdString(),
                testing::HasSubstr("The plugin “<b>x” has no counterpart."));
    const DialogAnswers answers{byClicking("Don't save")};
    window->session().close();
}

TEST_F(ImportingWindow, CancelingKeepsTheProjectThatIsOpen) {
    openSample();
    Canceler canceler;
    qApp->installEventFilter(&canceler);
    EXPECT_FALSE(window->session().open(pathOf("Old/project.c3proj")));
    EXPECT_EQ(project().name, "Sample");
}

} // namespace
} // namespace topple
