#include "editor/core/qt_text.h"
#include "tests/editor/window/window_fixture.h"

#include <QDesktopServices>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QTcpSocket>
#include <QTest>
#include <QUrl>
#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::HasSubstr;

std::string fetched(const QUrl& address, const QString& path) {
    QTcpSocket socket;
    socket.connectToHost(address.host(), static_cast<quint16>(address.port()));
    socket.write("GET " + path.toUtf8() + " HTTP/1.1\r\n\r\n");
    EXPECT_TRUE(waitUntil([&] { return socket.state() == QAbstractSocket::UnconnectedState; }));
    return socket.readAll().toStdString();
}

using Exporting = WindowTest;

TEST_F(Exporting, MakesAFolderAndAZipOfUnsavedWorkBesideTheProject) {
    openSample();
    workspace().apply("Rename", [](Project& draft) {
        draft.name = "Mine";
        return Status();
    });
    const auto exportByEnter = [&](QWidget& dialog) {
        auto& place = childNamed<QLineEdit>(dialog, "folder");
        const auto& outcome = childNamed<QLabel>(dialog, "outcome");
        EXPECT_EQ(place.text(), pathOf("Mine-web"));
        typeInto(place, pathOf("Sample"));
        EXPECT_THAT(outcome.text().toStdString(), HasSubstr("has other files in it"));
        EXPECT_FALSE(childNamed<QPushButton>(dialog, "export.start").isEnabled());
        typeInto(place, pathOf("Out"));
        QTest::keyClick(&place, Qt::Key_Return);
        EXPECT_TRUE(waitUntil([&] { return outcome.text().contains("Out.zip"); })) << outcome.text().toStdString();
        clickButton(dialog, "Close");
    };
    const auto findFolderRemembered = [&](QWidget& dialog) {
        const auto& place = childNamed<QLineEdit>(dialog, "folder");
        EXPECT_EQ(place.text(), pathOf("Out"));
        clickButton(dialog, "export.linux");
        EXPECT_EQ(place.text(), pathOf("Mine-linux"));
        clickButton(dialog, "Close");
    };
    const DialogAnswers answers{exportByEnter, findFolderRemembered};
    runCommand(*window, "file.export");
    runCommand(*window, "file.export");
    EXPECT_THAT(folder.read("Out/index.html"), HasSubstr("<title>Mine</title>"));
}

TEST_F(Exporting, ListsTheErrorsInPlaceOfTheDialog) {
    openSample(R"({"then": [{"do": "Ball.set-x", "x": "Nope"}, {"do": "Gone.destroy"}]})");
    for (const char* command : {"file.export", "play.in-browser"}) {
        const DialogAnswers answers{saying({"cannot be exported", "Nope", "Gone"}, "Show the first")};
        runCommand(*window, command);
    }
    EXPECT_EQ(frontTab(), "Main");
}

TEST_F(Exporting, SaysWhatToDoWithoutTheWebRuntime) {
    openSample();
    qputenv("TOPPLE_WEB_RUNTIME", pathOf("nowhere").toUtf8());
    const DialogAnswers answers{saying({"scripts/build-web"}, "OK"), [](QWidget& dialog) {
                                    EXPECT_THAT(childNamed<QLabel>(dialog, "outcome").text().toStdString(),
                                                HasSubstr("scripts/build-web"));
                                    clickButton(dialog, "export.linux");
                                    EXPECT_TRUE(childNamed<QPushButton>(dialog, "export.start").isEnabled());
                                    clickButton(dialog, "Close");
                                }};
    runCommand(*window, "play.in-browser");
    runCommand(*window, "file.export");
    qunsetenv("TOPPLE_WEB_RUNTIME");
}

TEST_F(Exporting, PreviewsOnLoopbackAndServesNothingElse) {
    openSample();
    QUrl address;
    {
        // With a handler that does nothing, as on a machine with no browser.
        QObject nobody;
        QDesktopServices::setUrlHandler("http", &nobody, "missing");
        const DialogAnswers answers{[&](QWidget& dialog) {
            address = QRegularExpression("http://[^,]+").match(dynamic_cast<QMessageBox&>(dialog).text()).captured();
            clickButton(dialog, "OK");
        }};
        runCommand(*window, "play.in-browser");
        QDesktopServices::unsetUrlHandler("http");
    }
    EXPECT_EQ(address.host(), "127.0.0.1");
    EXPECT_THAT(fetched(address, address.path()),
                testing::AllOf(HasSubstr("200 OK"), HasSubstr("text/html"), HasSubstr("<canvas")));
    EXPECT_THAT(fetched(address, address.path() + "game.data?1"), HasSubstr("Crate"));
    for (const QString& path :
         QStringList{"/", "/game.data", address.path() + "../game.data", address.path() + "version.txt"})
        EXPECT_THAT(fetched(address, path), testing::StartsWith("HTTP/1.1 404")) << path.toStdString();
}

} // namespace
} // namespace topple
